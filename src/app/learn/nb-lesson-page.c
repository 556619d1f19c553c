#include "app/learn/nb-learn-pages.h"

#include "app/learn/nb-caption-bar.h"
#include "app/learn/nb-step-picker.h"
#include "app/learn/nb-task-panel.h"
#include "app/learn/room/nb-room-tools.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-task-kind.h"

struct _NbLessonPage
{
  NbStage parent_instance;
  NbStepPicker *steps;
  GtkWidget *step_bar, *trial_bar, *teacher_box;
  NbCaptionBar *caption;
  AdwBin *controls_slot, *help_slot;
  NbLectern *lectern;
  NbVotes *votes;
  NbSharedList *list;
  NbPenFilm *pen;
  NbTaskPanel *panel;
  NbTask *task;
  NbTask *waiting; /* The step itself, while its scratch table shows. */
  /* From the data of a step to its task, as a presentation left it. Nothing else keeps that work.
   */
  GHashTable *presented;
  NbExercise exercise; /* The task may still have an earlier version of its chapter. */
  gboolean is_narrow;
  /* The panel stays wide through an explanation, so that its buttons do not move. */
  gboolean is_wide;
  const NbPupil *pupil; /* Only to be compared. */
  gboolean shows_answers;
  gboolean is_trial;

  NbClassroom *classroom;
  NbWorker *worker;
};

enum
{
  PROP_SCRATCH = 1,
};

G_DEFINE_FINAL_TYPE (NbLessonPage, nb_lesson_page, NB_TYPE_STAGE)

NbExercise
nb_lesson_page_get_exercise (NbLessonPage *self)
{
  return self->exercise;
}

static void
list_steps (NbLessonPage *self)
{
  nb_step_picker_show (self->steps, self->exercise, nb_classroom_get_logbook (self->classroom));
}

static gboolean
is_slide (const NbTaskState *state)
{
  return nb_task_kind_of (state->exercise) == &nb_kind_slide && !state->is_scratch;
}

static void
show_line (NbLessonPage *self, const NbTaskState *state)
{
  NbBoard *board = nb_stage_get_board (self);
  const NbStep *step = state->line->current;
  const NbSentence *sentence = state->beat != NULL ? state->beat->sentence : NULL;
  guint n_cases = nb_exercise_count_cases (state->exercise);
  g_autofree char *title = nb_exercise_get_title (state->exercise);
  g_autofree char *place =
      n_cases > 1 && !state->is_scratch
          ? g_strdup_printf (_ ("%s, position %u of %u"), title, state->case_index + 1, n_cases)
          : NULL;

  if (sentence != NULL && state->beat->told == state->solution->reason)
    nb_board_set_mode (board, NB_MODE_WATCH);
  else
    nb_stage_show_step (self, step, state->analysis, state->mode);
  nb_board_tell (board, sentence != NULL ? state->beat->told : NULL, sentence);
  if (is_slide (state) && state->solution != NULL)
    nb_stage_set_status (self, place != NULL ? place : title,
                         nb_chapter_get_title (state->exercise.chapter), FALSE);
  else
    nb_stage_set_status (self, state->status, place != NULL ? place : title,
                         state->solution == NULL);
  if (sentence == NULL)
    nb_board_light_moves (board, state->lit);
}

static gboolean
has_figure (const NbTaskState *state)
{
  return state->exhibit.kind != NB_EXHIBIT_NONE
         || (state->match != NULL && state->reveal & NB_REVEAL_NIMBERS);
}

/* The picture that a presentation explains has the screen to itself. */
static void
show_panel (NbLessonPage *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);
  gboolean presented = nb_view_is_for (self, NB_AUDIENCE_ROOM);
  gboolean shows_task = !presented || (has_figure (state) && !state->is_picture);
  gboolean has_tools = gtk_widget_get_visible (GTK_WIDGET (self->votes))
                       || gtk_widget_get_visible (GTK_WIDGET (self->list));

  self->is_wide = has_figure (state) || (self->is_wide && state->explained);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), shows_task);
  gtk_widget_set_vexpand (GTK_WIDGET (self->panel),
                          !has_tools || state->exhibit.kind == NB_EXHIBIT_GRAPH);
  nb_stage_set_panel (self, !shows_task && !has_tools
                                ? NB_PANEL_NONE
                                : (self->is_wide || presented ? NB_PANEL_WIDE : NB_PANEL_USUAL));
  nb_task_panel_lend_controls (self->panel, presented ? self->controls_slot : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->controls_slot),
                          presented && !state->is_picture
                              && !(state->passed && state->n_offers == 0));
}

/* It opens below the step's figure, which so stays where it is if both fit. */
static void
on_tool_toggled (NbLessonPage *self, GParamSpec *spec, GtkWidget *tool)
{
  GtkWidget *other =
      tool == GTK_WIDGET (self->votes) ? GTK_WIDGET (self->list) : GTK_WIDGET (self->votes);

  show_panel (self);
  /* The panel has come or gone, so the table has moved from under the drawing. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self->panel)) && !gtk_widget_get_visible (other))
    nb_pen_film_wipe (self->pen);
  if (gtk_widget_get_visible (tool))
    nb_widget_scroll_into_sight (tool);
}

static void
show_words (NbLessonPage *self, const NbTaskState *state)
{
  gboolean presented = nb_view_is_for (self, NB_AUDIENCE_ROOM);
  const NbElement *question = nb_exercise_find_question (state->exercise, state->case_index);
  g_autofree char *slide =
      nb_task_shows_only_words (self->task) ? nb_exercise_write_slide (state->exercise) : NULL;
  g_autofree char *prompt = NULL;

  if (question == NULL && presented)
    question = nb_element_find (state->exercise.data, "text");
  prompt = state->is_scratch ? g_markup_escape_text (_ ("Try small cases of your own."), -1)
                             : nb_element_to_markup (question);
  nb_stage_set_prompt (self, slide != NULL || (presented && state->is_picture) ? NULL : prompt);
  nb_stage_dim_prompt (self, state->is_picture);
  nb_stage_show_slide (self, slide);
  nb_lectern_follow (self->lectern, self->task);
  show_panel (self);
  nb_task_panel_update (self->panel, presented);
  nb_caption_bar_follow (self->caption, self->task, self->is_narrow);
  gtk_widget_set_visible (self->trial_bar, self->is_trial && !presented);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lesson.hint",
                                 !state->explained && nb_exercise_count_hints (state->exercise) > 0
                                     && !state->is_scratch);
}

static gboolean
shows_answers (NbLessonPage *self)
{
  return nb_classroom_shows_answers (self->classroom, nb_lesson_page_get_exercise (self).chapter);
}

static void
update (NbLessonPage *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);

  self->shows_answers = shows_answers (self);
  nb_board_set_reveal (nb_stage_get_board (self), state->reveal);
  nb_board_set_compact (nb_stage_get_board (self), state->is_picture || is_slide (state));
  if (state->match != NULL)
    {
      nb_board_tell (nb_stage_get_board (self), NULL, NULL);
      nb_stage_show_match (self, state->match);
    }
  else
    show_line (self, state);
  show_words (self, state);
  nb_stage_allow_taking_back (self, nb_task_can_undo (self->task));
  nb_widget_catch_focus (self);
}

static void
set_running (NbStage *stage, gboolean running)
{
  if (NB_LESSON_PAGE (stage)->task != NULL)
    nb_task_set_running (NB_LESSON_PAGE (stage)->task, running);
}

/* A presentation goes on no record, unless it would let a pupil of a class see answers unnoticed.
 */
static gboolean
is_recorded (NbLessonPage *self)
{
  return !self->is_trial
         && (!nb_view_is_for (self, NB_AUDIENCE_ROOM) || nb_view_is_for (self, NB_AUDIENCE_CLASS));
}

static void
on_found (NbLessonPage *self, const NbPosition *position)
{
  if (nb_view_is_for (self, NB_AUDIENCE_ROOM))
    nb_shared_list_add (self->list, position);
}

/* Takes over @task, and returns the one that was showing. */
static NbTask *
swap_task (NbLessonPage *self, NbTask *task)
{
  NbTask *old = self->task;

  if (old != NULL)
    {
      g_signal_handlers_disconnect_by_data (old, self);
      nb_task_set_running (old, FALSE);
    }
  self->task = task;
  nb_signal_listen (task, "changed", update, self);
  nb_signal_listen (task, "found", on_found, self);
  nb_task_set_recording (task, is_recorded (self));
  nb_task_panel_set_task (self->panel, task, self->classroom, self->worker,
                          nb_stage_get_board (self));
  nb_stage_follow_visibility (self);
  nb_stage_scroll_to_top (self);
  /* A task that is taken up again in the middle of a reason would keep the last one's ending. */
  nb_stage_show_step (self, nb_task_get_state (task)->line->current, NULL, NB_MODE_WATCH);
  update (self);
  return old;
}

static void
set_exercise (NbLessonPage *self, NbExercise exercise)
{
  nb_chapter_ref (exercise.chapter);
  g_clear_pointer (&self->exercise.chapter, nb_chapter_unref);
  self->exercise = exercise;
}

static void
start (NbLessonPage *self, NbExercise exercise)
{
  G_GNUC_UNUSED g_autoptr (NbTask) old = NULL;
  NbTask *left = g_hash_table_lookup (self->presented, exercise.data);

  nb_view_set_cover (NB_VIEW (self), NULL);
  set_exercise (self, exercise);
  old = swap_task (self, left != NULL ? g_object_ref (left)
                                      : nb_task_new (self->worker, self->classroom, exercise));
  g_clear_object (&self->waiting);
  g_object_notify (G_OBJECT (self), "scratch");
}

static gboolean
has_told (NbLessonPage *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);

  return state->explained && state->solution->analysis->outcome != NB_OUTCOME_UNKNOWN;
}

/* The next pupil must not finish, or see, what the last one began. Nor may an explanation go on
 * once the teacher has hidden it. */
static void
on_progress (NbLessonPage *self)
{
  const NbPupil *pupil = nb_logbook_get_pupil (nb_classroom_get_logbook (self->classroom));
  gboolean is_another = pupil != self->pupil;

  self->pupil = pupil;
  if (self->task == NULL)
    return;
  if (is_another || (has_told (self) && !nb_task_may_tell (self->task)))
    {
      g_hash_table_remove_all (self->presented);
      start (self, nb_lesson_page_get_exercise (self));
    }
  else if (self->shows_answers != shows_answers (self))
    {
      nb_view_set_cover (NB_VIEW (self), NULL);
      update (self);
    }
  list_steps (self);
}

/* Not for a new pupil, whose own last step is another. */
static void
go_to (NbLessonPage *self, NbExercise exercise)
{
  NbTask *left = self->waiting != NULL ? self->waiting : self->task;

  if (left != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->lectern))
      && !nb_task_is_recorded (left))
    g_hash_table_insert (self->presented, (gpointer) nb_task_get_state (left)->exercise.data,
                         g_object_ref (left));
  start (self, exercise);
  if (nb_task_is_recorded (self->task))
    nb_logbook_set_last_step (nb_classroom_get_logbook (self->classroom), exercise);
}

void
nb_lesson_page_set_trial (NbLessonPage *self, gboolean is_trial)
{
  self->is_trial = is_trial;
}

void
nb_lesson_page_open (NbLessonPage *self, NbExercise exercise)
{
  go_to (self, exercise);
  list_steps (self);
}

void
nb_lesson_page_follow_edit (NbLessonPage *self, NbChapter *chapter)
{
  g_autofree char *id = nb_exercise_get_id (self->exercise);
  NbExercise same = nb_chapter_find_exercise (chapter, id);
  g_autofree char *before = nb_element_print (self->exercise.data);
  g_autofree char *after = same.chapter != NULL ? nb_element_print (same.data) : NULL;

  if (same.chapter == NULL)
    same = nb_chapter_get_exercise (
        chapter, MIN (self->exercise.index, nb_chapter_get_length (chapter) - 1));
  if (g_strcmp0 (before, after) == 0)
    set_exercise (self, same);
  else
    go_to (self, same);
  list_steps (self);
}

static void
on_step_chosen (NbLessonPage *self, guint index)
{
  nb_lesson_page_open (self, nb_chapter_get_exercise (self->exercise.chapter, index));
}

/* Below a narrow table there is no room to keep the help in sight. */
static void
pin_help (NbLessonPage *self)
{
  nb_task_panel_lend_help (self->panel, self->is_narrow || nb_view_is_for (self, NB_AUDIENCE_ROOM)
                                            ? NULL
                                            : self->help_slot);
}

static void
follow_audience (NbView *view)
{
  NbLessonPage *self = NB_LESSON_PAGE (view);
  gboolean presented = nb_view_is_for (self, NB_AUDIENCE_ROOM);

  NB_VIEW_CLASS (nb_lesson_page_parent_class)->follow_audience (view);
  gtk_widget_set_visible (self->teacher_box, !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  gtk_widget_set_visible (self->step_bar, !presented);
  gtk_widget_set_visible (GTK_WIDGET (self->lectern), presented);
  pin_help (self);
  g_hash_table_remove_all (self->presented);
  if (self->task == NULL)
    return;
  g_object_set (self, "scratch", FALSE, NULL);
  nb_task_set_recording (self->task, is_recorded (self));
  update (self);
}

/* Below a narrow table, the question's own controls come first. */
static void
arrange (NbStage *stage, gboolean narrow)
{
  NbLessonPage *self = NB_LESSON_PAGE (stage);
  gboolean was_narrow = self->is_narrow;

  if (self->step_bar == NULL)
    return;
  self->is_narrow = narrow;
  pin_help (self);
  nb_task_panel_set_narrow (self->panel, narrow);
  if (self->task != NULL && was_narrow != narrow)
    {
      nb_caption_bar_follow (self->caption, self->task, narrow);
      nb_task_panel_update (self->panel, nb_view_is_for (self, NB_AUDIENCE_ROOM));
    }
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->step_bar)), self->step_bar,
                               narrow ? GTK_WIDGET (self->panel) : NULL);
}

static void
page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (nb_view_is_for (widget, NB_AUDIENCE_ROOM))
    nb_lectern_turn (NB_LESSON_PAGE (widget)->lectern, g_variant_get_int32 (parameter));
  else
    gtk_widget_activate_action_variant (widget, "learn.turn", parameter);
}

static void
give_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_caption_bar_give_hint (NB_LESSON_PAGE (widget)->caption);
}

static void
on_move (NbStage *stage, NbMove move)
{
  nb_task_move (NB_LESSON_PAGE (stage)->task, move);
}

static void
on_edit (NbLessonPage *self, NbPosition *position)
{
  nb_task_edit (self->task, position);
}

static void
take_back (NbStage *stage)
{
  nb_task_undo (NB_LESSON_PAGE (stage)->task);
}

static void
nb_lesson_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, NB_LESSON_PAGE (object)->waiting != NULL);
}

static void
nb_lesson_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NbLessonPage *self = NB_LESSON_PAGE (object);

  if (g_value_get_boolean (value) && self->waiting == NULL)
    self->waiting = swap_task (self, nb_task_new_scratch (self->worker, self->classroom,
                                                          nb_lesson_page_get_exercise (self)));
  else if (!g_value_get_boolean (value) && self->waiting != NULL)
    g_object_unref (swap_task (self, g_steal_pointer (&self->waiting)));
}

static void
nb_lesson_page_finalize (GObject *object)
{
  NbLessonPage *self = NB_LESSON_PAGE (object);

  g_clear_object (&self->task);
  g_clear_object (&self->waiting);
  g_hash_table_unref (self->presented);
  g_clear_pointer (&self->exercise.chapter, nb_chapter_unref);
  G_OBJECT_CLASS (nb_lesson_page_parent_class)->finalize (object);
}

static void
nb_lesson_page_class_init (NbLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_lesson_page_finalize;
  G_OBJECT_CLASS (klass)->get_property = nb_lesson_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = nb_lesson_page_set_property;
  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  NB_STAGE_CLASS (klass)->move = on_move;
  NB_STAGE_CLASS (klass)->set_running = set_running;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  NB_STAGE_CLASS (klass)->arrange = arrange;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SCRATCH,
      g_param_spec_boolean ("scratch", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_type_ensure (NB_TYPE_CAPTION_BAR);
  g_type_ensure (NB_TYPE_LECTERN);
  g_type_ensure (NB_TYPE_PEN_FILM);
  g_type_ensure (NB_TYPE_SHARED_LIST);
  g_type_ensure (NB_TYPE_STEP_PICKER);
  g_type_ensure (NB_TYPE_TASK_PANEL);
  g_type_ensure (NB_TYPE_VOTES);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/lesson-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, steps);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, teacher_box);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, step_bar);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, caption);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, help_slot);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, lectern);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, votes);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, list);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, pen);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, trial_bar);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, controls_slot);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, panel);
  gtk_widget_class_bind_template_callback (widget_class, on_step_chosen);
  gtk_widget_class_install_action (widget_class, "lesson.page", "i", page);
  gtk_widget_class_install_action (widget_class, "lesson.hint", NULL, give_hint);
  gtk_widget_class_install_property_action (widget_class, "lesson.scratch", "scratch");
}

static void
nb_lesson_page_init (NbLessonPage *self)
{
  NbBoard *board = nb_stage_get_board (self);

  self->presented = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_lectern_attach (self->lectern, self->votes, self->list, self->pen);
  nb_signal_listen (self->votes, "notify::visible", on_tool_toggled, self);
  nb_signal_listen (self->list, "notify::visible", on_tool_toggled, self);
  nb_signal_listen (board, "edit", on_edit, self);
}

void
nb_lesson_page_attach (NbLessonPage *self,
                       NbClassroom *classroom,
                       NbWorker *worker,
                       GSettings *settings)
{
  self->classroom = classroom;
  self->worker = worker;
  nb_caption_bar_attach (self->caption, NB_STAGE (self), worker);
  nb_shared_list_attach (self->list, settings);
  self->pupil = nb_logbook_get_pupil (nb_classroom_get_logbook (classroom));
  nb_signal_listen (classroom, "changed", on_progress, self);
}
