#include "app/learn/nb-learn-pages.h"

#include "app/learn/editor/nb-editor-parts.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "solver/nb-live-analysis.h"

#define KEEP_AFTER_MILLISECONDS 400

struct _NbSetEditor
{
  NbStage parent_instance;
  GtkEditable *position;
  GtkToggleButton *misere, *build_button, *play_button;
  GtkLabel *problem, *caution, *answer;
  GtkWidget *table_tools;
  GtkStack *tabs;

  NbSetDraft *draft;
  NbLiveAnalysis *live; /* For the marks on the table. */
  NbBeat seen;          /* The selected picture. It has no position until a set is open. */
  NbPictureKind seen_kind;
  guint timeout;
  gboolean is_showing, is_typing, is_narrow;
};

G_DEFINE_FINAL_TYPE (NbSetEditor, nb_set_editor, NB_TYPE_STAGE)

static void
keep (gpointer data)
{
  NbSetEditor *self = data;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->draft != NULL && nb_set_draft_has_changed (self->draft))
    nb_set_draft_keep (self->draft);
}

/* The app's own reason has pictures that cannot be changed. */
static gboolean
is_fixed (NbSetEditor *self)
{
  return self->seen_kind == NB_PICTURE_REASON
         && nb_reason_data_is_the_solvers (
             nb_set_draft_find_owner (self->draft, NB_WORDS_OF_PICTURE));
}

static void
show_table (NbSetEditor *self)
{
  NbBoard *board = nb_stage_get_board (self);
  NbMode mode = gtk_toggle_button_get_active (self->play_button) ? NB_MODE_PLAY : NB_MODE_EDIT;

  if (self->seen.position == NULL || self->is_showing)
    return;
  nb_board_set_reveal (board, self->seen.reveal);
  nb_stage_show (self, nb_live_analysis_get (self->live), is_fixed (self) ? NB_MODE_WATCH : mode);
  nb_board_trace (board, self->seen.shown == NB_MOVE_PLAYED ? self->seen.position : NULL,
                  self->seen.move);
  nb_board_tell (board, self->seen.told, self->seen.sentence);
  if (self->seen.sentence == NULL)
    nb_board_light_move (board, self->seen.shown == NB_MOVE_LIT ? &self->seen.move : NULL);
}

/* A target and an explanation are usually played, and the rest is built. */
static void
look (NbSetEditor *self)
{
  NbStepPicture picture = nb_set_draft_get_picture (self->draft);
  const char *pattern = nb_step_get_pattern (nb_set_draft_get_step (self->draft), picture);
  g_autoptr (NbPosition) position = NULL;
  g_autofree char *text = NULL;

  nb_beat_clear (&self->seen);
  nb_set_draft_look (self->draft, picture, &self->seen);
  position = nb_beat_get_picture (&self->seen);
  text = nb_position_to_string (position);
  self->is_showing = TRUE;
  if (picture.kind != self->seen_kind)
    gtk_toggle_button_set_active (
        picture.kind == NB_PICTURE_TARGET || picture.kind == NB_PICTURE_REASON ? self->play_button
                                                                               : self->build_button,
        TRUE);
  self->seen_kind = picture.kind;
  if (!self->is_typing)
    gtk_editable_set_text (self->position, pattern != NULL ? pattern : text);
  gtk_toggle_button_set_active (self->misere, position->misere);
  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->position)), !is_fixed (self));
  nb_live_analysis_set_position (self->live, position);
  self->is_showing = FALSE;
  show_table (self);
}

static void
show_headings (NbSetEditor *self)
{
  NbExercise exercise = nb_set_draft_get_exercise (self->draft);
  NbStepPicture picture = nb_set_draft_get_picture (self->draft);
  g_autofree char *title = nb_exercise_get_title (exercise);
  const NbElement *question = nb_exercise_find_question (
      exercise, picture.kind == NB_PICTURE_CASE ? picture.index : NB_NO_CASE);
  g_autofree char *slide = nb_exercise_is_bare (exercise) && picture.kind != NB_PICTURE_REASON
                               ? nb_exercise_write_slide (exercise)
                               : NULL;
  g_autofree char *words = NULL;

  if (picture.kind == NB_PICTURE_REASON)
    question = nb_step_find_holder (exercise.data, picture);
  else if (question == NULL)
    question = nb_element_find (exercise.data, "text");
  words = picture.kind == NB_PICTURE_REASON && is_fixed (self) ? g_strdup (self->seen.markup)
                                                               : nb_element_to_markup (question);
  nb_stage_set_status (self, title, nb_chapter_get_title (exercise.chapter), FALSE);
  /* An empty line keeps the table still until there are words. */
  nb_stage_set_prompt (self, slide != NULL ? NULL : (words != NULL ? words : ""));
  nb_stage_show_slide (self, slide);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->position)), slide == NULL);
}

static void
show_verdict (NbSetEditor *self)
{
  const NbSolution *solution = nb_set_draft_get_solution (self->draft);
  g_autofree char *answer = NULL;

  if (solution != NULL)
    answer = *solution->answer != '\0' ? g_strdup_printf (_ ("Answer: %s"), solution->answer)
                                       : g_strdup (_ ("The app does not mark this step."));
  /* Under an explanation's picture, it would seem to be about that position. */
  if (self->seen_kind == NB_PICTURE_REASON)
    nb_label_show (self->answer, "");
  else
    nb_label_show (self->answer, answer != NULL ? answer : _ ("Solving…"));
  nb_label_show (self->caution, nb_set_draft_get_caution (self->draft));
  nb_entry_show_error (self->position, self->problem, nb_set_draft_get_problem (self->draft));
}

static void
on_draft_changed (NbSetEditor *self, NbDraftChange change)
{
  /* The pictures of reasons depend on the solution. */
  if (change >= NB_DRAFT_STEP
      || (change == NB_DRAFT_VERDICT && self->seen_kind == NB_PICTURE_REASON
          && nb_set_draft_get_problem (self->draft) == NULL
          && gtk_widget_get_focus_child (GTK_WIDGET (self->position)) == NULL))
    look (self);
  if (change != NB_DRAFT_VERDICT)
    nb_view_offer_undo (self, NULL, NULL);
  show_headings (self);
  show_verdict (self);
  nb_stage_allow_taking_back (self, nb_set_draft_can_undo (self->draft, FALSE));
  nb_stage_allow_redoing (self, nb_set_draft_can_undo (self->draft, TRUE));
  if (self->timeout == 0 && nb_set_draft_has_changed (self->draft))
    self->timeout = g_timeout_add_once (KEEP_AFTER_MILLISECONDS, keep, self);
}

static void
on_position_typed (NbSetEditor *self)
{
  if (self->is_showing)
    return;
  self->is_typing = TRUE;
  nb_set_draft_set_pattern (self->draft, gtk_editable_get_text (self->position));
  self->is_typing = FALSE;
}

static void
set_position (gpointer self, const NbPosition *position)
{
  nb_set_draft_set_position (NB_SET_EDITOR (self)->draft, position);
}

static void
add_game (gpointer self, const NbPosition *game)
{
  g_autoptr (NbPosition) position = nb_beat_get_picture (&NB_SET_EDITOR (self)->seen);
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) longer =
      nb_position_splice (position, position->n_terms, 0, game->terms, 1, &error);

  if (longer != NULL)
    set_position (self, longer);
  else
    nb_entry_show_error (NB_SET_EDITOR (self)->position, NB_SET_EDITOR (self)->problem, error);
}

static void
on_choose_game (NbSetEditor *self)
{
  nb_game_picker_show (self, set_position);
}

static void
on_add_game (NbSetEditor *self)
{
  nb_game_picker_show (self, add_game);
}

static void
on_misere (NbSetEditor *self)
{
  g_autoptr (NbPosition) position = nb_beat_get_picture (&self->seen);
  g_autoptr (NbPosition) switched =
      nb_position_new (position->terms, position->n_terms, !position->misere, NULL);

  if (!nb_set_draft_set_position (self->draft, switched))
    gtk_toggle_button_set_active (self->misere, position->misere);
}

static void
on_move (NbStage *stage, NbMove move)
{
  nb_set_draft_play (NB_SET_EDITOR (stage)->draft, move);
}

/* Below a narrow table they would push out of sight the tabs that do not need them. */
static void
show_table_tools (NbSetEditor *self)
{
  const char *tab = gtk_stack_get_visible_child_name (self->tabs);

  gtk_widget_set_visible (self->table_tools, !self->is_narrow || g_strcmp0 (tab, "question") == 0
                                                 || g_strcmp0 (tab, "reasons") == 0);
}

static void
arrange (NbStage *stage, gboolean narrow)
{
  NB_SET_EDITOR (stage)->is_narrow = narrow;
  if (NB_SET_EDITOR (stage)->draft != NULL)
    show_table_tools (NB_SET_EDITOR (stage));
}

/* Each tab works on its own pictures. */
static void
on_tab_shown (NbSetEditor *self)
{
  gboolean is_explaining =
      g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), "reasons") == 0;

  if (self->seen.position == NULL || self->draft == NULL)
    return;
  nb_stage_scroll_to_top (self);
  show_table_tools (self);
  if (is_explaining == (self->seen_kind == NB_PICTURE_REASON))
    return;
  if (is_explaining)
    nb_set_draft_select_picture (self->draft, (NbStepPicture){ NB_PICTURE_REASON });
  else
    nb_set_draft_select (self->draft, nb_set_draft_get_exercise (self->draft).index);
}

static void
on_step_added (NbSetEditor *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "question");
  gtk_widget_grab_focus (GTK_WIDGET (self->position));
}

static void
on_step_removed (NbSetEditor *self)
{
  nb_view_offer_undo (self, _ ("The step was removed."), "history.undo");
}

static void
take_back (NbStage *stage)
{
  nb_set_draft_undo (NB_SET_EDITOR (stage)->draft, FALSE);
}

static void
redo (NbView *view)
{
  nb_set_draft_undo (NB_SET_EDITOR (view)->draft, TRUE);
}

static void
set_running (NbStage *stage, gboolean running)
{
  if (NB_SET_EDITOR (stage)->live != NULL)
    nb_live_analysis_set_paused (NB_SET_EDITOR (stage)->live, !running);
}

gboolean
nb_set_editor_open (NbSetEditor *self, NbExercise source, gboolean replaces, GError **error)
{
  keep (self);
  gtk_stack_set_visible_child_name (self->tabs, source.chapter != NULL ? "steps" : "question");
  show_table_tools (self);
  return nb_set_draft_open (self->draft, source, replaces, error);
}

NbExercise
nb_set_editor_finish (NbSetEditor *self)
{
  return nb_set_draft_keep (self->draft);
}

static void
nb_set_editor_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nb_set_editor_parent_class)->unmap (widget);
  nb_view_offer_undo (widget, NULL, NULL);
  keep (widget);
}

static void
nb_set_editor_dispose (GObject *object)
{
  NbSetEditor *self = NB_SET_EDITOR (object);
  G_GNUC_UNUSED g_autoptr (NbSetDraft) draft = g_steal_pointer (&self->draft);

  self->is_showing = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_object (&self->live);
  nb_beat_clear (&self->seen);
  G_OBJECT_CLASS (nb_set_editor_parent_class)->dispose (object);
}

static void
nb_set_editor_class_init (NbSetEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_set_editor_dispose;
  widget_class->unmap = nb_set_editor_unmap;
  NB_VIEW_CLASS (klass)->redo = redo;
  NB_STAGE_CLASS (klass)->arrange = arrange;
  NB_STAGE_CLASS (klass)->move = on_move;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  NB_STAGE_CLASS (klass)->set_running = set_running;
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/set-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, position);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, misere);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, build_button);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, play_button);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, caution);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, answer);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, table_tools);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, tabs);
  gtk_widget_class_bind_template_callback (widget_class, on_position_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_game);
  gtk_widget_class_bind_template_callback (widget_class, on_add_game);
  gtk_widget_class_bind_template_callback (widget_class, on_misere);
  gtk_widget_class_bind_template_callback (widget_class, show_table);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_shown);
}

static void
nb_set_editor_init (NbSetEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_stage_set_panel (self, NB_PANEL_WIDE);
  nb_signal_listen (nb_stage_get_board (self), "edit", set_position, self);
}

static void
add_tab (NbSetEditor *self, GtkWidget *tab, const char *name, const char *title)
{
  gtk_stack_add_titled (self->tabs, g_object_new (NB_TYPE_BLOCK, "child", tab, NULL), name, title);
}

NbSetEditor *
nb_set_editor_new (NbClassroom *classroom, NbWorker *worker)
{
  NbSetEditor *self = g_object_new (NB_TYPE_SET_EDITOR, NULL);
  GtkWidget *steps;

  self->draft = nb_set_draft_new (classroom, worker);
  self->live = nb_live_analysis_new (worker);
  nb_signal_listen (self->draft, "changed", on_draft_changed, self);
  nb_signal_listen (self->live, "changed", show_table, self);
  steps = nb_steps_tab_new (self->draft);
  nb_signal_listen (steps, "added", on_step_added, self);
  nb_signal_listen (steps, "removed", on_step_removed, self);
  add_tab (self, steps, "steps", _ ("Steps"));
  add_tab (self, nb_question_tab_new (self->draft), "question", _ ("Task"));
  add_tab (self, nb_words_tab_new (self->draft), "words", _ ("Words"));
  add_tab (self, nb_reasons_tab_new (self->draft), "reasons", _ ("Explain"));
  return self;
}
