#include "session/play/nb-puzzle.h"

#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-hint.h"
#include "session/play/nb-presets.h"
#include "solver/nb-judge.h"

#define MOST_TERMS 5
#define LARGEST_SIZE 22
#define MISERE_FROM_STREAK 8

struct _NbPuzzle
{
  GObject parent_instance;
  NbPuzzleState state;
  NbWorker *worker;
  NbJob *job;
};

G_DEFINE_FINAL_TYPE (NbPuzzle, nb_puzzle, G_TYPE_OBJECT)

NbAnalysis *
nb_puzzle_generate (NbSolver *solver, guint streak, GRand *rand, NbEffort *effort)
{
  guint size = MIN (4 + streak, LARGEST_SIZE);
  guint moves_for_each_win = MIN (2 + streak / 2, 8);

  while (!g_cancellable_is_cancelled (effort->cancellable))
    {
      guint n_terms = MIN ((streak + g_rand_int_range (rand, 5, 9)) / 4, MOST_TERMS);
      gboolean misere = streak >= MISERE_FROM_STREAK && g_rand_int_range (rand, 0, 4) == 0;
      /* A misère sum may have to be searched whole. */
      g_autoptr (NbPosition) position = nb_position_new_random (
          misere ? MIN (n_terms, 3) : n_terms, misere ? MIN (size, 10) : size, misere, rand);
      g_autoptr (NbAnalysis) analysis =
          nb_judge_by (solver, position, nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS), effort);
      g_autoptr (GArray) moves = nb_position_list_moves (position);

      if (analysis->wins->len > 0 && analysis->wins->len * moves_for_each_win <= moves->len)
        return g_steal_pointer (&analysis);
    }
  return NULL;
}

static gpointer
generate (NbSolver *solver, gpointer streak, NbEffort *effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());

  return nb_puzzle_generate (solver, GPOINTER_TO_UINT (streak), rand, effort);
}

static gpointer
analyse (NbSolver *solver, gpointer position, NbEffort *effort)
{
  return nb_judge (solver, position, effort);
}

static void
deliver (gpointer owner, gpointer analysis, gboolean finished)
{
  NbPuzzleState *state = &NB_PUZZLE (owner)->state;
  NbAnalysis **slot = state->question == NULL ? &state->question : &state->answer;

  if (!finished)
    return;
  g_clear_pointer (slot, nb_analysis_unref);
  *slot = nb_analysis_ref (analysis);
  g_signal_emit_by_name (owner, "changed");
}

static void
start_analysing (NbPuzzle *self, NbPosition *position)
{
  static const NbJobKind kind = { analyse, deliver, (GDestroyNotify) nb_position_unref,
                                  (GDestroyNotify) nb_analysis_unref };

  g_clear_pointer (&self->job, nb_job_dismiss);
  self->job = nb_worker_submit (self->worker, &kind, nb_position_ref (position), self);
}

NbPuzzle *
nb_puzzle_new (NbWorker *worker, NbPosition *position)
{
  NbPuzzle *self = g_object_new (NB_TYPE_PUZZLE, NULL);

  self->worker = worker;
  start_analysing (self, position);
  return self;
}

NbPuzzle *
nb_puzzle_new_random (NbWorker *worker, guint streak)
{
  static const NbJobKind kind = { generate, deliver, NULL, (GDestroyNotify) nb_analysis_unref };
  NbPuzzle *self = g_object_new (NB_TYPE_PUZZLE, NULL);

  self->worker = worker;
  self->job = nb_worker_submit (worker, &kind, GUINT_TO_POINTER (streak), self);
  return self;
}

const NbPuzzleState *
nb_puzzle_get_state (NbPuzzle *self)
{
  return &self->state;
}

void
nb_puzzle_attempt (NbPuzzle *self, NbMove move)
{
  NbPuzzleState *state = &self->state;
  g_autoptr (NbPosition) after = state->question != NULL && state->answer == NULL
                                     ? nb_position_play (state->question->position, move, NULL)
                                     : NULL;

  if (after == NULL)
    return;
  state->attempt = move;
  state->solved = nb_analysis_get_outcome_after (state->question, move) == NB_OUTCOME_P;
  state->answer = nb_analysis_new (after);
  start_analysing (self, after);
  g_signal_emit_by_name (self, "changed");
}

void
nb_puzzle_retry (NbPuzzle *self)
{
  if (self->state.answer == NULL)
    return;
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->state.answer, nb_analysis_unref);
  self->state.solved = FALSE;
  g_signal_emit_by_name (self, "changed");
}

char *
nb_puzzle_explain (NbPuzzle *self, gboolean theory)
{
  const NbAnalysis *answer = self->state.answer;
  g_autofree char *reply = NULL;

  if (self->state.solved)
    return nb_reason_describe (self->state.question, self->state.attempt, theory);
  if (answer->wins->len == 0)
    return g_strdup (nb_position_can_move (answer->position)
                         ? ""
                         : _ ("You made the last move, and here that loses."));
  reply = nb_words_for_move (answer->position, nb_analysis_get_win (answer, 0));
  /* Translators: %s is a move, such as "Heap 2: Take 3". */
  return g_strdup_printf (_ ("Your opponent would win with “%s”."), reply);
}

static void
nb_puzzle_finalize (GObject *object)
{
  NbPuzzle *self = NB_PUZZLE (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->state.question, nb_analysis_unref);
  g_clear_pointer (&self->state.answer, nb_analysis_unref);
  G_OBJECT_CLASS (nb_puzzle_parent_class)->finalize (object);
}

static void
nb_puzzle_class_init (NbPuzzleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_puzzle_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_puzzle_init (NbPuzzle *self)
{
}
