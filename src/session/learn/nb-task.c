#include "session/learn/nb-task.h"

#include "core/nb-signals.h"
#include "session/learn/nb-task-private.h"

G_DEFINE_FINAL_TYPE (NbTask, nb_task, G_TYPE_OBJECT)

typedef struct
{
  NbExercise exercise;
  NbPosition *position;
} Question;

void
nb_task_record (NbTask *self, NbDeed deed)
{
  if (!self->is_unrecorded && !self->state.is_scratch)
    nb_classroom_record (self->classroom, self->state.exercise, deed);
}

static void
mark_done (NbTask *self, const char *id)
{
  if (!self->is_unrecorded)
    nb_classroom_mark_done (self->classroom, id);
}

static char *
name_case (NbTask *self, guint case_index)
{
  g_autofree char *id = nb_exercise_get_id (self->state.exercise);

  return g_strdup_printf ("%s#%u", id, case_index + 1);
}

void
nb_task_ask (NbTask *self, NbMode mode, const char *format, ...)
{
  va_list arguments;

  g_free (self->state.status);
  va_start (arguments, format);
  self->state.status = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->state.mode = mode;
  self->state.n_offers = 0;
  self->state.number_prompt = NULL;
  self->state.wants_conjecture = FALSE;
}

void
nb_task_say (NbTask *self, NbTone tone, const char *format, ...)
{
  va_list arguments;

  g_free (self->state.message);
  va_start (arguments, format);
  self->state.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->state.tone = tone;
  if (tone != NB_TONE_PLAIN)
    nb_task_record (self, tone == NB_TONE_WRONG ? NB_DEED_ATTEMPT : NB_DEED_PROGRESS);
}

void
nb_task_offer (NbTask *self, guint id, const char *label)
{
  g_assert (self->state.n_offers < NB_MOST_OFFERS);
  self->state.offers[self->state.n_offers++] = (NbOffer){ label, id };
}

void
nb_task_light (NbTask *self, NbMove move)
{
  g_array_append_val (self->state.lit, move);
}

void
nb_task_follow_line (NbTask *self)
{
  g_array_set_size (self->state.lit, 0);
  nb_live_analysis_set_position (self->live, nb_task_get_position (self));
}

static void
end_match (NbTask *self)
{
  if (self->state.match != NULL)
    nb_match_set_running (self->state.match, FALSE);
  g_clear_object (&self->state.match);
}

void
nb_task_show (NbTask *self, NbPosition *position)
{
  NbMoveTree *line = nb_move_tree_new (position);

  end_match (self);
  g_clear_pointer (&self->state.line, nb_move_tree_free);
  self->state.line = line;
  nb_task_follow_line (self);
}

void
nb_task_play (NbTask *self, NbMove move)
{
  nb_move_tree_play (self->state.line, move, NULL);
  nb_task_follow_line (self);
}

static void
on_analysis_changed (NbTask *self)
{
  self->state.analysis = nb_live_analysis_get (self->live);
  if (nb_live_analysis_get_state (self->live) != NB_LIVE_ANALYSIS_DONE)
    return;
  if (nb_task_is_solved (self) && self->kind->on_analysed != NULL)
    self->kind->on_analysed (self);
  nb_task_announce (self);
}

static void
on_match_moved (NbTask *self, NbMatch *match)
{
  if (nb_match_is_over (match))
    self->kind->on_match_over (self, nb_match_is_person (match, nb_match_get_winner (match)));
}

void
nb_task_start_match (NbTask *self, NbPosition *position, NbSeat seat)
{
  NbMoveTree *tree = nb_move_tree_new (position);

  end_match (self);
  self->state.match = nb_match_new (self->worker, tree, seat, NB_LEVEL_PERFECT);
  self->state.n_offers = 0;
  self->state.mode = NB_MODE_PLAY;
  nb_signal_listen (self->state.match, "moved", on_match_moved, self);
  nb_signal_listen (self->state.match, "changed", nb_task_announce, self);
  nb_match_set_running (self->state.match, self->running);
}

void
nb_task_settle (NbTask *self, const NbAnalysis *analysis)
{
  g_autofree char *id = nb_position_to_string (analysis->position);

  /* In a list, a position's notation is also its challenge's id, so the scratch table must not
   * mark it. */
  if (!self->state.is_scratch)
    mark_done (self, id);
  if (analysis->outcome == NB_OUTCOME_P && !self->is_unrecorded)
    nb_classroom_note_p_position (self->classroom, analysis->position);
}

void
nb_task_pass (NbTask *self)
{
  g_autofree char *id = nb_exercise_get_id (self->state.exercise);
  g_autofree char *case_id = name_case (self, self->state.case_index);
  gboolean is_last = self->state.case_index + 1 == nb_exercise_count_cases (self->state.exercise);

  nb_task_ask (self, NB_MODE_WATCH, _ ("Well done!"));
  nb_task_begin_beats (self);
  self->state.passed = is_last;
  if (is_last)
    nb_task_record (self, NB_DEED_ATTEMPT);
  mark_done (self, is_last ? id : case_id);
  if (!is_last)
    nb_task_offer (self, NB_OFFER_NEXT_CASE, _ ("Next Position"));
}

gboolean
nb_task_is_case_done (NbTask *self)
{
  return self->state.passed
         || (self->state.n_offers > 0 && self->state.offers[0].id == NB_OFFER_NEXT_CASE);
}

void
nb_task_fail (NbTask *self)
{
  nb_task_ask (self, NB_MODE_WATCH, _ ("Not quite"));
  nb_task_offer (self, NB_OFFER_RESTART, _ ("Try Again"));
}

gboolean
nb_task_check_number (NbTask *self, guint64 number, guint64 wanted)
{
  nb_task_say (self, number == wanted ? NB_TONE_RIGHT : NB_TONE_WRONG,
               number == wanted ? _ ("Yes, it is %" PRIu64 ".")
                                : _ ("No, it is not %" PRIu64 ". Look again."),
               number);
  return number == wanted;
}

static void
reset (NbTask *self, NbPosition *position)
{
  NbTaskState *state = &self->state;

  g_free (self->progress);
  self->progress = g_malloc0 (self->kind->progress_size);
  state->passed = state->explained = state->has_next_beat = state->is_picture = FALSE;
  state->caption = NULL;
  state->reason = NULL;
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
                    && !nb_classroom_has_passed (self->classroom, self->state.exercise);
       i++)
    {
      g_autofree char *id = name_case (self, i);

      if (!nb_classroom_is_done (self->classroom, id))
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

static void
nb_task_finalize (GObject *object)
{
  NbTask *self = NB_TASK (object);
  NbTaskState *state = &self->state;

  end_match (self);
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_object_unref (self->live);
  g_clear_pointer (&state->solution, nb_solution_unref);
  nb_move_tree_free (state->line);
  g_array_unref (state->lit);
  g_free (self->progress);
  g_clear_pointer (&self->beats, g_array_unref);
  g_free (self->reply);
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
  nb_signal_new (klass, "pointed", G_TYPE_NONE);
}

static void
nb_task_init (NbTask *self)
{
  self->state.lit = g_array_new (FALSE, FALSE, sizeof (NbMove));
}
