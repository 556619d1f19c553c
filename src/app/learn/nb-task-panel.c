#include "app/learn/nb-task-panel.h"

#include "app/stage/nb-hint-box.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-words.h"
#include "paint/figures/nb-task-figure.h"

/* In em. */
#define GRAPH_HEIGHT 28

struct _NbTaskPanel
{
  GtkBox parent_instance;
  GtkLabel *text;
  GtkLabel *question;
  NbWrapBox *dial_box;
  NbFigureView *figure;
  GtkLabel *message;
  NbWrapBox *offer_box;
  GtkWidget *number_box;
  GtkEntry *number_entry;
  GtkWidget *answer_box;
  GtkLabel *answer;
  GtkLabel *reason;
  GtkLabel *evidence;
  GtkWidget *continue_button;
  GtkLabel *hints;
  GtkWidget *hint_button;
  GtkWidget *answer_button;
  NbHintBox *move_hints;

  GtkSpinButton *dials[NB_N_DIALS];
  GtkButton *offers[NB_MOST_OFFERS];
  NbTask *task;
  GtkWidget *led_to;
  guint n_hints;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (NbTaskPanel, nb_task_panel, GTK_TYPE_BOX)

static void
show_dials (NbTaskPanel *self, const NbTaskState *state)
{
  gboolean any = FALSE;

  self->updating = TRUE;
  for (guint i = 0; i < NB_N_DIALS; i++)
    {
      gboolean used = nb_exercise_has_dial (state->exercise, state->case_index, i);

      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->dials[i])), used);
      any |= used;
      gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->dials[i]), state->dials[i],
                                nb_element_get_number (state->exercise.data, "from", 0),
                                nb_element_get_number (state->exercise.data, "to", 0), 1, 1, 0);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->dial_box), any);
  self->updating = FALSE;
}

static void
show_input (NbTaskPanel *self, const NbTaskState *state)
{
  gboolean asks_afresh = state->number_prompt != NULL && !gtk_widget_get_visible (self->number_box);

  for (guint i = 0; i < NB_MOST_OFFERS; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->offers[i]), i < state->n_offers);
      if (i >= state->n_offers)
        continue;
      nb_label_show (GTK_LABEL (gtk_button_get_child (self->offers[i])), state->offers[i].label);
      nb_widget_set_accessible_name (self->offers[i], state->offers[i].label);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->offers[i]), "u", state->offers[i].id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offers[i]), "task.choose");
      nb_widget_set_css_class (self->offers[i], "suggested-action",
                               state->n_offers == 1 && state->mode == NB_MODE_WATCH);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->offer_box), state->n_offers > 0);
  gtk_widget_set_visible (self->number_box, state->number_prompt != NULL);
  gtk_widget_set_visible (self->continue_button, state->passed);
  if (state->number_prompt != NULL)
    {
      gtk_entry_set_placeholder_text (self->number_entry, state->number_prompt);
      nb_widget_set_accessible_name (self->number_entry, state->number_prompt);
    }
  if (asks_afresh)
    gtk_editable_set_text (GTK_EDITABLE (self->number_entry), "");
}

/* When the board has nothing more to ask, the keyboard goes to whatever comes next. */
static void
lead_focus (NbTaskPanel *self, const NbTaskState *state)
{
  GtkWidget *next = NULL;

  if (state->passed)
    next = self->continue_button;
  else if (state->mode == NB_MODE_WATCH && state->number_prompt != NULL)
    next = GTK_WIDGET (self->number_entry);
  else if (state->mode == NB_MODE_WATCH && state->n_offers > 0)
    next = GTK_WIDGET (self->offers[0]);
  if (next != NULL && next != self->led_to && gtk_widget_get_mapped (next)
      && gtk_widget_get_focus_child (GTK_WIDGET (self->dial_box)) == NULL)
    gtk_widget_grab_focus (next);
  self->led_to = next;
}

static void
show_help (NbTaskPanel *self, const NbTaskState *state)
{
  const NbElement *step = state->exercise.data;
  gboolean playing = state->match != NULL && !nb_match_is_over (state->match);
  g_autoptr (GString) hints = g_string_new (NULL);
  gboolean has_hints = !state->explained && self->n_hints < nb_element_count (step, "hint");
  gboolean is_last_case = state->case_index + 1 == nb_exercise_count_cases (state->exercise);

  for (guint i = 0; i < self->n_hints; i++)
    g_string_append_printf (hints, "%s%s", i > 0 ? "\n" : "",
                            nb_element_get_text (nb_element_find_nth (step, "hint", i), NULL));
  nb_label_show (self->hints, hints->len > 0 && !state->passed ? hints->str : NULL);
  gtk_widget_set_visible (self->hint_button, has_hints);
  gtk_widget_set_visible (self->answer_button, !state->explained && state->solution != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->move_hints), playing && !has_hints);
  nb_hint_box_follow_match (self->move_hints, state->match);
  gtk_widget_set_visible (self->answer_box, state->explained);
  nb_label_show (self->answer, state->explained ? state->solution->answer : NULL);
  nb_label_show (self->reason,
                 state->explained && is_last_case ? nb_element_get_text (step, "reason") : NULL);
  nb_label_show (self->evidence,
                 state->explained && !nb_chapter_allows_theory (state->exercise.chapter)
                     ? state->solution->evidence
                     : NULL);
}

void
nb_task_panel_update (NbTaskPanel *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);
  NbFigure *figure = nb_task_figure_new (state);
  g_autofree char *rules = state->exercise.chapter->positions != NULL
                               ? nb_words_for_rules (state->line->root->position)
                               : NULL;

  nb_label_show (self->text,
                 rules != NULL ? rules : nb_element_get_text (state->exercise.data, "text"));
  nb_label_show (self->question, nb_element_get_text (state->exercise.data, "question"));
  nb_label_show (self->message, state->message);
  nb_widget_set_css_class (self->message, "success", state->tone == NB_TONE_RIGHT);
  nb_widget_set_css_class (self->message, "error", state->tone == NB_TONE_WRONG);
  gtk_widget_set_size_request (GTK_WIDGET (self->figure), -1,
                               figure != NULL && figure->klass->pans ? (
                                   int) (GRAPH_HEIGHT * nb_widget_get_theme (GTK_WIDGET (self)).em)
                                                                     : -1);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), figure != NULL);
  nb_figure_view_set_figure (self->figure, figure);
  show_dials (self, state);
  show_input (self, state);
  show_help (self, state);
  lead_focus (self, state);
}

void
nb_task_panel_set_task (NbTaskPanel *self, NbTask *task, NbBoard *board)
{
  self->task = task;
  self->n_hints = 0;
  nb_hint_box_attach (self->move_hints, board,
                      nb_chapter_allows_theory (nb_task_get_state (task)->exercise.chapter));
}

static void
choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_task_choose (NB_TASK_PANEL (widget)->task, g_variant_get_uint32 (parameter));
}

static void
on_number (NbTaskPanel *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->number_entry)));

  nb_task_enter_number (self->task, text);
  if (nb_task_get_state (self->task)->tone == NB_TONE_WRONG)
    gtk_editable_select_region (GTK_EDITABLE (self->number_entry), 0, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->number_entry), "");
}

static void
on_pick (NbTaskPanel *self, int spot)
{
  nb_task_pick (self->task, spot);
}

static void
on_hint (NbTaskPanel *self)
{
  self->n_hints++;
  nb_task_panel_update (self);
  nb_widget_catch_focus (self->answer_button);
}

static void
on_answer (NbTaskPanel *self)
{
  nb_task_explain (self->task);
}

static void
on_dial_turned (NbTaskPanel *self, GtkSpinButton *dial)
{
  for (guint i = 0; i < NB_N_DIALS && !self->updating; i++)
    if (self->dials[i] == dial)
      nb_task_turn_dial (self->task, i, gtk_spin_button_get_value_as_int (dial));
}

static void
nb_task_panel_class_init (NbTaskPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_HINT_BOX);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/task-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, text);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, question);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, dial_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, figure);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, message);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, offer_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, number_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, number_entry);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, answer_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, answer);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, reason);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, evidence);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, continue_button);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, hints);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, hint_button);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, answer_button);
  gtk_widget_class_bind_template_child (widget_class, NbTaskPanel, move_hints);
  gtk_widget_class_bind_template_callback (widget_class, on_number);
  gtk_widget_class_bind_template_callback (widget_class, on_pick);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_install_action (widget_class, "task.choose", "u", choose);
}

static void
add_dial (NbTaskPanel *self, guint index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *letter = g_strdup_printf ("%c", NB_DIAL_NAMES[index]);
  g_autofree char *name = g_strdup_printf (_ ("The size %s"), letter);

  self->dials[index] = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, 1, 1));
  nb_widget_set_accessible_name (self->dials[index], name);
  g_signal_connect_swapped (self->dials[index], "value-changed", G_CALLBACK (on_dial_turned), self);
  gtk_box_append (GTK_BOX (box), gtk_label_new (letter));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->dials[index]));
  gtk_widget_set_margin_end (box, 8);
  nb_wrap_box_append (self->dial_box, box);
}

static void
nb_task_panel_init (NbTaskPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < NB_N_DIALS; i++)
    add_dial (self, i);
  for (guint i = 0; i < NB_MOST_OFFERS; i++)
    {
      self->offers[i] = g_object_new (
          GTK_TYPE_BUTTON, "hexpand", TRUE, "child",
          g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL), NULL);
      nb_wrap_box_append (self->offer_box, GTK_WIDGET (self->offers[i]));
    }
}
