#include "session/learn/nb-task.h"

#include "core/nb-signals.h"
#include "session/learn/nb-task-private.h"

G_DEFINE_FINAL_TYPE (NbTask, nb_task, G_TYPE_OBJECT)

typedef struct
{
  NbExercise exercise;
  NbPosition *position;
} Question;

gboolean
nb_task_may_tell (NbTask *self)
{
  g_autofree char *case_id = nb_task_name_case (self, self->state.case_index);

  return nb_classroom_shows_answers (self->classroom, self->state.exercise.chapter)
         || nb_task_is_case_done (self) || nb_logbook_is_done (self->logbook, case_id)
         || nb_logbook_has_passed (self->logbook, self->state.exercise);
}

static void
on_analysis_changed (NbTask *self)
{
  self->state.analysis = nb_live_analysis_get (self->live);
  if (nb_live_analysis_get_state (self->live) != NB_LIVE_ANALYSIS_DONE)
    return;
  if (nb_task_is_solved (self) && self->kind->on_analysed != NULL)
    self->kind->on_analysed (self);
  if (nb_task_is_solved (self) && self->kind->refute != NULL && nb_task_may_tell (self))
    self->kind->refute (self);
  nb_task_announce (self);
}

static void
reset (NbTask *self, NbPosition *position)
{
  NbTaskState *state = &self->state;

  g_free (self->progress);
  self->progress = g_malloc0 (self->kind->progress_size);
  state->passed = state->explained = state->has_next_beat = state->is_picture = FALSE;
  state->beat = NULL;
  g_clear_pointer (&self->beats, g_array_unref);
  memset (&state->exhibit, 0, sizeof state->exhibit);
  state->reveal =
      state->is_scratch ? NB_REVEAL_NOTHING : nb_element_get_reveal (state->exercise.data);
  g_clear_pointer (&state->message, g_free);

  nb_task_show (self, position);
}

void
nb_task_begin (NbTask *self)
{
  reset (self, self->state.solution->analysis->position);
  if (nb_task_is_solved (self))
    self->kind->begin (self);
  else
    {
      nb_task_ask (self, NB_MODE_PLAY, _ ("Not solved"));
      nb_task_begin_beats (self);
    }
}

static gpointer
solve (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;

  return nb_solution_find (solver, question->exercise, question->position, effort);
}

static void
on_solved (gpointer owner, gpointer solution, gboolean finished)
{
  NbTask *self = owner;

  self->state.solution = nb_solution_ref (solution);
  nb_task_begin (self);
  nb_live_analysis_set_paused (self->live, !nb_task_is_solved (self));
  nb_task_announce (self);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  nb_chapter_unref (question->exercise.chapter);
  nb_position_unref (question->position);
  g_free (question);
}

/* Only work that is on screen may occupy the solver. */
static void
schedule (NbTask *self)
{
  static const NbJobKind kind = { solve, on_solved, free_question,
                                  (GDestroyNotify) nb_solution_unref };

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (self->running && self->state.solution == NULL)
    {
      Question question = { self->state.exercise,
                            nb_position_ref (self->state.line->root->position) };

      nb_chapter_ref (question.exercise.chapter);
      self->job =
          nb_worker_submit (self->worker, &kind, g_memdup2 (&question, sizeof question), self);
    }
  nb_live_analysis_set_paused (self->live, !self->running || !nb_task_is_solved (self));
  if (self->state.match != NULL)
    nb_match_set_running (self->state.match, self->running);
}

void
nb_task_set_case (NbTask *self, guint case_index)
{
  g_autoptr (NbPosition) position =
      nb_exercise_get_position (self->state.exercise, case_index, self->state.dials);

  self->state.case_index = case_index;
  memset (self->filled, FALSE, sizeof self->filled);
  g_clear_pointer (&self->state.solution, nb_solution_unref);
  reset (self, position);
  nb_task_ask (self, NB_MODE_WATCH, _ ("Setting up…"));
  schedule (self);
  nb_task_announce (self);
}

void
nb_task_set_running (NbTask *self, gboolean running)
{
  self->running = running;
  schedule (self);
}

/* The first that is not done yet, or else the very first. */
static guint
find_open_case (NbTask *self)
{
  for (guint i = 0; i < nb_exercise_count_cases (self->state.exercise)
                    && !nb_logbook_has_passed (self->logbook, self->state.exercise);
       i++)
    {
      g_autofree char *id = nb_task_name_case (self, i);

      if (!nb_logbook_is_done (self->logbook, id))
        return i;
    }
  return 0;
}

static NbTask *
task_new (NbWorker *worker, NbClassroom *classroom, NbExercise exercise, const NbTaskKind *kind)
{
  NbTask *self = g_object_new (NB_TYPE_TASK, NULL);

  nb_chapter_ref (exercise.chapter);
  self->state.exercise = exercise;
  self->kind = kind;
  self->state.is_scratch = kind == &nb_kind_scratch;
  self->worker = worker;
  self->classroom = classroom;
  self->logbook = nb_classroom_get_logbook (classroom);
  self->live = nb_live_analysis_new (worker);
  nb_live_analysis_set_paused (self->live, TRUE);
  nb_signal_listen (self->live, "changed", on_analysis_changed, self);
  nb_exercise_get_dials (exercise, self->state.dials);
  nb_task_set_case (self, find_open_case (self));
  return self;
}

NbTask *
nb_task_new (NbWorker *worker, NbClassroom *classroom, NbExercise exercise)
{
  return task_new (worker, classroom, exercise, nb_task_kind_of (exercise));
}

NbTask *
nb_task_new_scratch (NbWorker *worker, NbClassroom *classroom, NbExercise exercise)
{
  return task_new (worker, classroom, exercise, &nb_kind_scratch);
}

void
nb_task_set_recording (NbTask *self, gboolean recording)
{
  self->is_unrecorded = !recording;
}

const NbTaskState *
nb_task_get_state (NbTask *self)
{
  return &self->state;
}

NbPosition *
nb_task_get_shown_position (NbTask *self)
{
  const NbMoveTree *tree =
      self->state.match != NULL ? nb_match_get_state (self->state.match)->tree : self->state.line;

  return tree->current->position;
}

static void
nb_task_finalize (GObject *object)
{
  NbTask *self = NB_TASK (object);
  NbTaskState *state = &self->state;

  nb_task_end_match (self);
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_object_unref (self->live);
  g_clear_pointer (&state->solution, nb_solution_unref);
  nb_move_tree_free (state->line);
  g_array_unref (state->lit);
  g_free (self->progress);
  g_clear_pointer (&self->beats, g_array_unref);
  g_string_free (self->game.moves, TRUE);
  g_free (state->status);
  g_free (state->message);
  nb_chapter_unref (state->exercise.chapter);
  G_OBJECT_CLASS (nb_task_parent_class)->finalize (object);
}

static void
nb_task_class_init (NbTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_task_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "found", G_TYPE_POINTER);
  nb_signal_new (klass, "invent", G_TYPE_NONE);
}

static void
nb_task_init (NbTask *self)
{
  self->state.lit = g_array_new (FALSE, FALSE, sizeof (NbMove));
  self->game.moves = g_string_new (NULL);
}
