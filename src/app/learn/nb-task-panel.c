#include "app/learn/nb-task-panel.h"

#include "app/learn/nb-rule-builder.h"
#include "app/learn/thinking/nb-why-field.h"
#include "app/stage/nb-hint-button.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-words.h"
#include "paint/figures/nb-figures.h"
#include "session/learn/nb-task-kind.h"

#include <glib/gi18n.h>

/* In em. */
#define GRAPH_HEIGHT 16

struct _NbTaskPanel
{
  GtkBox parent_instance;

  GtkWidget *older;
  GtkLabel *text;
  NbFigureView *figure;
  NbRuleBuilder *builder;
  AdwBin *controls_slot, *help_slot;
  GtkWidget *help_box;
  NbTaskControls *controls;
  GtkLabel *message;
  NbWhyField *why;
  GtkLabel *hints;
  NbHintButton *move_hints;
  GtkLabel *move_hint;
  GtkExpander *algebra_box;
  GtkLabel *algebra;
  GtkExpander *notebook_box;
  GtkLabel *notebook_text;
  NbFigureView *notebook;
  GtkWidget *scratch_button;
  GtkWidget *hint_button;
  GtkWidget *answer_button;

  NbTask *task;
  NbClassroom *classroom;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (NbTaskPanel, nb_task_panel, GTK_TYPE_BOX)

static gboolean
is_unmarked (const NbTaskState *state)
{
  return nb_task_kind_of (state->exercise)->is_unmarked;
}

static void
show_help (NbTaskPanel *self, const NbTaskState *state, gboolean presented)
{
  const NbElement *step = state->exercise.data;
  gboolean may_tell = nb_task_may_tell (self->task);
  gboolean hints_at_moves = may_tell && state->match != NULL && !nb_match_is_over (state->match)
                            && !state->is_scratch && !presented;
  gboolean is_open = !state->explained && !state->is_scratch && !presented;
  gboolean has_hints = is_open && state->n_hints < nb_exercise_count_hints (state->exercise);
  g_autoptr (GString) hints = g_string_new (NULL);
  g_autofree char *algebra = nb_element_to_markup (nb_element_find (step, "algebra"));

  for (guint i = 0; i < state->n_hints; i++)
    {
      g_autofree char *hint = nb_element_to_markup (nb_exercise_get_hint (state->exercise, i));

      g_string_append_printf (hints, "%s%s", i > 0 ? "\n" : "", hint);
    }
  nb_label_show_markup (self->hints,
                        hints->len > 0 && !state->passed && !presented ? hints->str : NULL);
  /* With no hints left, the button stays. Otherwise a second click would land on Show the
   * Answer. */
  gtk_widget_set_visible (self->hint_button,
                          has_hints || (is_open && !hints_at_moves && state->n_hints > 0));
  gtk_widget_set_sensitive (self->hint_button, has_hints);
  gtk_widget_set_visible (
      self->answer_button,
      is_open && may_tell && state->solution != NULL
          && (!is_unmarked (state) || nb_element_find (step, "reason") != NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->move_hints), hints_at_moves && !has_hints);
  nb_hint_button_follow_match (self->move_hints, may_tell ? state->match : NULL);
  nb_label_show_markup (self->algebra, algebra);
  gtk_widget_set_visible (GTK_WIDGET (self->algebra_box),
                          state->explained && may_tell
                              && nb_element_find (step, "algebra") != NULL);
}

static void
show_notebook (NbTaskPanel *self)
{
  g_autoptr (GPtrArray) found =
      nb_logbook_list_p_positions (nb_classroom_get_logbook (self->classroom));
  g_autofree char *title = NULL;

  nb_positions_keep_like (found, nb_task_get_state (self->task)->line->root->position);
  title = g_strdup_printf (
      NB_NGETTEXT ("Notebook: %u P-position", "Notebook: %u P-positions", found->len), found->len);
  gtk_expander_set_label (self->notebook_box, title);
  nb_label_show (
      self->notebook_text,
      found->len == 0
          ? _ ("When you show that the previous player wins a position, it is written down here.")
          : NULL);
  nb_figure_view_set_figure (self->notebook, gtk_expander_get_expanded (self->notebook_box)
                                                 ? nb_positions_figure_new (found, FALSE)
                                                 : NULL);
}

static void
show_figure (NbTaskPanel *self, const NbTaskState *state)
{
  NbFigure *figure = nb_task_figure_new (state);
  gboolean pans = figure != NULL && figure->klass->pans;
  /* Below a narrow table, a grid would push the buttons that fill it in out of sight. */
  gboolean comes_last = self->is_narrow && state->exhibit.kind == NB_EXHIBIT_GRID;

  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->figure),
                               GTK_WIDGET (comes_last ? self->message : self->text));

  gtk_widget_set_size_request (
      GTK_WIDGET (self->figure), -1,
      pans ? (int) (GRAPH_HEIGHT * nb_widget_get_theme (GTK_WIDGET (self)).em) : -1);
  gtk_widget_set_vexpand (GTK_WIDGET (self->figure), pans);
  gtk_widget_set_vexpand (GTK_WIDGET (self->help_slot), !pans);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), figure != NULL);
  nb_figure_view_set_figure (self->figure, figure);
}

/* An answer in words comes before the button that hands it in. */
static void
show_why (NbTaskPanel *self, const NbTaskState *state, gboolean may_write)
{
  gboolean is_the_answer = nb_task_kind_of (state->exercise) == &nb_kind_open;

  gtk_widget_set_visible (GTK_WIDGET (self->why),
                          may_write && (is_the_answer || nb_exercise_has (state->exercise, "why")));
  nb_why_field_set_heading (self->why, is_the_answer ? _ ("Your answer") : _ ("Why?"));
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->why),
                               is_the_answer ? GTK_WIDGET (self->builder)
                                             : GTK_WIDGET (self->move_hint));
}

void
nb_task_panel_update (NbTaskPanel *self, gboolean presented)
{
  const NbTaskState *state = nb_task_get_state (self->task);
  g_autofree char *text = nb_element_to_markup (nb_element_find (state->exercise.data, "text"));
  g_autofree char *rules = text == NULL && state->exercise.chapter->is_own && !is_unmarked (state)
                               ? nb_words_for_rules (state->line->root->position)
                               : NULL;
  gboolean is_challenge = nb_exercise_get_question (state->exercise) != NULL && !presented;

  gtk_widget_set_visible (self->older, nb_exercise_has (state->exercise, "older"));
  if (rules != NULL)
    text = g_markup_escape_text (rules, -1);
  nb_label_show_markup (
      self->text,
      presented || state->is_scratch || nb_task_shows_only_words (self->task) ? NULL : text);
  nb_label_show (self->message, presented || (state->wants_conjecture && !self->is_narrow)
                                    ? NULL
                                    : state->message);
  nb_widget_set_css_class (self->message, "success", state->tone == NB_TONE_RIGHT);
  nb_widget_set_css_class (self->message, "error", state->tone == NB_TONE_WRONG);
  gtk_widget_set_visible (GTK_WIDGET (self->builder), state->wants_conjecture);
  if (state->wants_conjecture)
    nb_rule_builder_show (self->builder, state->solution->phrases, &state->guess);
  show_why (self, state, !presented && !state->is_scratch);
  gtk_widget_set_visible (self->scratch_button, is_challenge);
  gtk_button_set_label (GTK_BUTTON (self->scratch_button),
                        state->is_scratch ? _ ("Back to the Step") : _ ("Scratch Table"));
  gtk_widget_set_visible (GTK_WIDGET (self->notebook_box), is_challenge);
  show_figure (self, state);
  show_help (self, state, presented);
  show_notebook (self);
  nb_task_controls_update (self->controls, self->task, presented);
}

void
nb_task_panel_set_narrow (NbTaskPanel *self, gboolean narrow)
{
  self->is_narrow = narrow;
}

void
nb_task_panel_lend_controls (NbTaskPanel *self, AdwBin *bin)
{
  nb_bin_adopt (bin != NULL ? bin : self->controls_slot, self->controls);
}

void
nb_task_panel_lend_help (NbTaskPanel *self, AdwBin *bin)
{
  nb_bin_adopt (bin != NULL ? bin : self->help_slot, self->help_box);
}

void
nb_task_panel_set_task (
    NbTaskPanel *self, NbTask *task, NbClassroom *classroom, NbWorker *worker, NbBoard *board)
{
  const NbTaskState *state = nb_task_get_state (task);

  self->task = task;
  self->classroom = classroom;
  nb_why_field_set_task (self->why, task, worker);
  gtk_expander_set_expanded (self->algebra_box, FALSE);
  gtk_expander_set_expanded (self->notebook_box,
                             state->is_scratch || gtk_expander_get_expanded (self->notebook_box));
  nb_hint_button_attach (self->move_hints, board, worker,
                         nb_exercise_get_reasons (state->exercise));
}

static void
on_pick (NbTaskPanel *self, int spot)
{
  nb_task_pick (self->task, spot);
}

static void
on_guess_changed (NbTaskPanel *self)
{
  nb_task_set_guess (self->task, nb_rule_builder_get_guess (self->builder));
}

static void
on_try (NbTaskPanel *self)
{
  nb_task_test_guess (self->task);
}

static void
on_scratch (NbTaskPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lesson.scratch", NULL);
}

static void
on_hint (NbTaskPanel *self)
{
  nb_task_give_hint (self->task);
  nb_widget_catch_focus (self->answer_button);
}

static void
on_answer (NbTaskPanel *self)
{
  nb_task_explain (self->task);
}

static void
show_move_hint (NbTaskPanel *self)
{
  nb_hint_button_caption (self->move_hints, self->move_hint, NULL);
}

static void
on_move_hint (NbTaskPanel *self)
{
  nb_task_record_hint (self->task);
}

static void
nb_task_panel_class_init (NbTaskPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_HINT_BUTTON);
  g_type_ensure (NB_TYPE_RULE_BUILDER);
  g_type_ensure (NB_TYPE_TASK_CONTROLS);
  g_type_ensure (NB_TYPE_WHY_FIELD);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/task-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, older);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, text);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, figure);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, builder);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, controls_slot);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, help_slot);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, help_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, message);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, why);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, hints);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, move_hints);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, move_hint);
  gtk_widget_class_bind_template_callback (widget_class, show_move_hint);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, algebra_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, algebra);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, notebook_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, notebook_text);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, notebook);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, scratch_button);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, hint_button);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, answer_button);
  gtk_widget_class_bind_template_callback (widget_class, on_pick);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
  gtk_widget_class_bind_template_callback (widget_class, on_guess_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scratch);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_move_hint);
  gtk_widget_class_bind_template_callback (widget_class, show_notebook);
}

static void
nb_task_panel_init (NbTaskPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
