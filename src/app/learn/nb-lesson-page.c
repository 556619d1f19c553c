#include "app/learn/nb-lesson-page.h"

#include "app/learn/nb-task-panel.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-toast.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

struct _NbLessonPage
{
  NbStage parent_instance;
  GtkDropDown *steps;
  GtkWidget *set_button;
  NbTaskPanel *panel;
  NbTask *task;
  NbChapter *listed;
  gboolean listing;
  gboolean presenting;
  NbClassroom *classroom;
  NbWorker *worker;
};

G_DEFINE_FINAL_TYPE (NbLessonPage, nb_lesson_page, NB_TYPE_STAGE)

/* Longer sets are listed without their ticks, to keep the list quick. */
#define MOST_STEPS_TICKED 200

NbExercise
nb_lesson_page_get_exercise (NbLessonPage *self)
{
  return nb_task_get_state (self->task)->exercise;
}

static void
list_steps (NbLessonPage *self)
{
  NbExercise current = nb_lesson_page_get_exercise (self);
  guint length = nb_chapter_get_length (current.chapter);
  g_autoptr (GtkStringList) titles = NULL;

  self->listing = TRUE;
  if (self->listed != current.chapter || length <= MOST_STEPS_TICKED)
    {
      titles = gtk_string_list_new (NULL);
      for (guint i = 0; i < length; i++)
        {
          NbExercise exercise = nb_chapter_get_exercise (current.chapter, i);
          g_autofree char *title = nb_exercise_get_title (exercise);

          gtk_string_list_take (
              titles, g_strconcat (title,
                                   length <= MOST_STEPS_TICKED
                                           && nb_classroom_has_passed (self->classroom, exercise)
                                       ? " ✓"
                                       : "",
                                   NULL));
        }
      gtk_drop_down_set_model (self->steps, G_LIST_MODEL (titles));
      g_clear_pointer (&self->listed, nb_chapter_unref);
      self->listed = nb_chapter_ref (current.chapter);
    }
  gtk_drop_down_set_selected (self->steps, current.index);
  self->listing = FALSE;
}

static void
show_line (NbLessonPage *self, const NbTaskState *state)
{
  const NbStep *step = state->line->current;
  guint n_cases = nb_exercise_count_cases (state->exercise);
  g_autofree char *place =
      n_cases > 1 ? g_strdup_printf (_ ("Position %u of %u"), state->case_index + 1, n_cases)
                  : NULL;

  nb_stage_show (self, state->analysis, state->mode);
  nb_stage_set_status (self, state->status,
                       place != NULL ? place : nb_chapter_get_title (state->exercise.chapter),
                       state->solution == NULL);
  nb_stage_trace (self, step->ply > 0 ? step->parent->position : NULL, step->move);
  nb_board_light_moves (nb_stage_get_board (self), state->lit);
}

static void
update (NbLessonPage *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);

  nb_board_set_reveal (
      nb_stage_get_board (self),
      state->reveal
          | (state->explained ? nb_exercise_get_reveal (state->exercise, "then-show") : 0));

  if (state->match != NULL)
    nb_stage_show_match (self, state->match);
  else
    show_line (self, state);
  nb_task_panel_update (self->panel);
  nb_stage_allow_taking_back (self, nb_task_can_undo (self->task));
  nb_widget_catch_focus (self);
}

static void
on_progress (NbLessonPage *self)
{
  if (self->task != NULL && nb_chapter_get_length (self->listed) <= MOST_STEPS_TICKED)
    list_steps (self);
}

static void
follow_visibility (NbLessonPage *self)
{
  gboolean mapped = gtk_widget_get_mapped (GTK_WIDGET (self));

  if (self->task != NULL)
    nb_task_set_running (self->task, mapped);
  if (!mapped)
    nb_lesson_page_set_presenting (self, FALSE);
}

static void
start (NbLessonPage *self, NbExercise exercise)
{
  g_autoptr (NbTask) old = self->task;

  if (old != NULL)
    nb_task_set_running (old, FALSE);
  self->task = nb_task_new (self->worker, self->classroom, exercise);
  nb_signal_listen (self->task, "changed", update, self);
  nb_task_panel_set_task (self->panel, self->task, nb_stage_get_board (self));
  gtk_widget_set_visible (self->set_button, exercise.chapter->positions != NULL);
  nb_task_set_running (self->task, gtk_widget_get_mapped (GTK_WIDGET (self)));
  nb_stage_scroll_to_top (self);
  update (self);
}

void
nb_lesson_page_open (NbLessonPage *self, NbExercise exercise)
{
  start (self, exercise);
  list_steps (self);
}

static void
on_step_selected (NbLessonPage *self)
{
  if (!self->listing && self->listed != NULL)
    start (self, nb_chapter_get_exercise (self->listed, gtk_drop_down_get_selected (self->steps)));
}

void
nb_lesson_page_set_presenting (NbLessonPage *self, gboolean presenting)
{
  if (self->presenting == presenting)
    return;
  self->presenting = presenting;
  nb_widget_set_css_class (self, "presenting", presenting);
  g_object_set (gtk_widget_get_root (GTK_WIDGET (self)), "fullscreened", presenting, NULL);
  if (presenting)
    nb_widget_toast (self, _ ("Page Down shows the answer, and then moves on. Escape leaves."));
}

gboolean
nb_lesson_page_is_presenting (NbLessonPage *self)
{
  return self->presenting;
}

static void
page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLessonPage *self = NB_LESSON_PAGE (widget);
  const NbTaskState *state = nb_task_get_state (self->task);
  int by = g_variant_get_int32 (parameter);

  if (self->presenting && by > 0 && !state->explained)
    nb_task_explain (self->task);
  else if (self->presenting && state->case_index + by < nb_exercise_count_cases (state->exercise))
    nb_task_set_case (self->task, state->case_index + by);
  else
    gtk_widget_activate_action (widget, "learn.turn", "i", by);
}

static void
on_move (NbLessonPage *self, const NbMove *move)
{
  nb_task_move (self->task, *move);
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
nb_lesson_page_finalize (GObject *object)
{
  NbLessonPage *self = NB_LESSON_PAGE (object);

  g_clear_object (&self->task);
  g_clear_pointer (&self->listed, nb_chapter_unref);
  G_OBJECT_CLASS (nb_lesson_page_parent_class)->finalize (object);
}

static void
nb_lesson_page_class_init (NbLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_lesson_page_finalize;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  g_type_ensure (NB_TYPE_TASK_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/lesson-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, steps);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, set_button);
  gtk_widget_class_bind_template_child (widget_class, NbLessonPage, panel);
  gtk_widget_class_bind_template_callback (widget_class, on_step_selected);
  gtk_widget_class_install_action (widget_class, "lesson.page", "i", page);
}

static void
nb_lesson_page_init (NbLessonPage *self)
{
  NbBoard *board = nb_stage_get_board (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  nb_stage_widen_panel (self);
  nb_drop_down_ellipsize (self->steps);
  nb_signal_listen (board, "move", on_move, self);
  nb_signal_listen (board, "edit", on_edit, self);

  nb_widget_watch_mapped (self, G_CALLBACK (follow_visibility));
}

void
nb_lesson_page_attach (NbLessonPage *self, NbClassroom *classroom, NbWorker *worker)
{
  self->classroom = classroom;
  self->worker = worker;
  nb_signal_listen (classroom, "changed", on_progress, self);
}
