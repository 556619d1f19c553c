#include "session/play/nb-puzzle.h"

#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-hint.h"
#include "solver/nb-live-analysis.h"
#include "solver/reason/nb-explain.h"

#include <glib/gi18n.h>

#define PAUSE_MILLISECONDS 1600
#define LONGEST_REFUTATION 14

struct _NbPuzzle
{
  GObject parent_instance;

  NbPuzzleState state;
  NbLiveAnalysis *live; /* Of the question, and then of what a winning attempt leaves. */
  NbJob *job;
  GArray *refutation; /* Of NbMove, from the reply on. */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (NbPuzzle, nb_puzzle, G_TYPE_OBJECT)

static gpointer
generate (NbSolver *solver, gpointer source, NbEffort *effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  g_autoptr (NbAnalysis) found =
      nb_puzzle_source_generate (*(NbPuzzleSource *) source, solver, rand, effort);

  return found != NULL ? nb_explain (solver, found, NB_REASON_ENDING, effort) : NULL;
}

static void
ask (gpointer owner, gpointer analysis, gboolean finished)
{
  NbPuzzleState *state = &NB_PUZZLE (owner)->state;

  if (!finished)
    return;
  state->question = nb_analysis_ref (analysis);
  state->line = nb_move_tree_new (state->question->position);
  g_signal_emit_by_name (owner, "changed");
}

static void
on_analysed (NbPuzzle *self)
{
  NbAnalysis *analysis = nb_live_analysis_get (self->live);

  if (nb_live_analysis_get_state (self->live) != NB_LIVE_ANALYSIS_DONE)
    return;
  if (self->state.question == NULL)
    {
      ask (self, analysis, TRUE);
      return;
    }
  self->state.result = nb_analysis_ref (analysis);
  g_signal_emit_by_name (self, "changed");
}

static NbPuzzle *
puzzle_new (NbWorker *worker)
{
  NbPuzzle *self = g_object_new (NB_TYPE_PUZZLE, NULL);

  self->live = nb_live_analysis_new (worker);
  nb_signal_listen (self->live, "changed", on_analysed, self);
  return self;
}

NbPuzzle *
nb_puzzle_new (NbWorker *worker, NbPosition *position)
{
  NbPuzzle *self = puzzle_new (worker);

  nb_live_analysis_set_position (self->live, position);
  return self;
}

NbPuzzle *
nb_puzzle_new_from_source (NbWorker *worker, NbPuzzleSource source)
{
  static const NbJobKind kind = { generate, ask, g_free, (GDestroyNotify) nb_analysis_unref };
  NbPuzzle *self = puzzle_new (worker);

  self->job = nb_worker_submit (worker, &kind, g_memdup2 (&source, sizeof source), self);
  return self;
}

const NbPuzzleState *
nb_puzzle_get_state (NbPuzzle *self)
{
  return &self->state;
}

const NbStep *
nb_puzzle_get_attempt (NbPuzzle *self)
{
  return self->state.line != NULL ? self->state.line->root->first_child : NULL;
}

/* The winner plays perfectly. The loser tries anything that does not lose on the spot. */
static gpointer
find_refutation (NbSolver *solver, gpointer after, NbEffort *effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (nb_position_hash (after));
  g_autoptr (NbMoveTree) line = nb_move_tree_new (after);
  gint64 deadline = nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  while (moves->len < LONGEST_REFUTATION && nb_position_can_move (line->current->position))
    {
      g_autoptr (NbAnalysis) analysis =
          nb_judge_quickly (solver, line->current->position, deadline, effort);
      gboolean is_winner = moves->len % 2 == 0;
      NbMove move;

      if (is_winner && analysis->wins->len == 0)
        break;
      move = is_winner ? nb_hint_get_win (analysis)
                       : nb_opponent_choose (solver, analysis, NB_LEVEL_EASY, rand, effort);
      nb_move_tree_play (line, move, NULL);
      g_array_append_val (moves, move);
    }
  return moves;
}

static gboolean
play_on (gpointer data)
{
  NbPuzzle *self = data;
  guint next = self->state.line->current->ply - 1;
  gboolean goes_on = next + 1 < self->refutation->len;

  if (next < self->refutation->len)
    nb_move_tree_play (self->state.line, g_array_index (self->refutation, NbMove, next), NULL);
  self->state.is_refuting = goes_on;
  self->timeout = goes_on ? self->timeout : 0;
  g_signal_emit_by_name (self, "changed");
  return goes_on;
}

static void
on_refuted (gpointer owner, gpointer moves, gboolean finished)
{
  NbPuzzle *self = owner;

  self->refutation = g_array_ref (moves);
  self->timeout = g_timeout_add (PAUSE_MILLISECONDS, play_on, self);
}

static void
halt (NbPuzzle *self)
{
  nb_live_analysis_stop (self->live);
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->refutation, g_array_unref);
  g_clear_pointer (&self->state.result, nb_analysis_unref);
}

void
nb_puzzle_attempt (NbPuzzle *self, NbMove move)
{
  static const NbJobKind refute = { find_refutation, on_refuted, (GDestroyNotify) nb_position_unref,
                                    (GDestroyNotify) g_array_unref };
  NbPuzzleState *state = &self->state;

  if (state->line == NULL || nb_puzzle_get_attempt (self) != NULL
      || !nb_move_tree_play (state->line, move, NULL))
    return;
  halt (self);
  state->solved = nb_analysis_get_outcome_after (state->question, move) == NB_OUTCOME_P;
  state->is_refuting = !state->solved && nb_position_can_move (state->line->current->position);
  if (state->solved)
    nb_live_analysis_set_position (self->live, state->line->current->position);
  if (state->is_refuting)
    self->job = nb_worker_submit (nb_live_analysis_get_worker (self->live), &refute,
                                  nb_position_ref (state->line->current->position), self);
  g_signal_emit_by_name (self, "changed");
}

void
nb_puzzle_retry (NbPuzzle *self)
{
  if (nb_puzzle_get_attempt (self) == NULL)
    return;
  halt (self);
  while (self->state.line->current->ply > 0)
    nb_move_tree_delete_current (self->state.line);
  self->state.solved = self->state.is_refuting = FALSE;
  g_signal_emit_by_name (self, "changed");
}

NbReason *
nb_puzzle_get_reason (NbPuzzle *self, NbReasons reasons)
{
  NbReason *advised =
      self->state.solved ? nb_analysis_get_reason (self->state.question, reasons) : NULL;

  if (advised != NULL && nb_move_equal (advised->move, nb_puzzle_get_attempt (self)->move))
    return advised;
  return self->state.result != NULL ? nb_analysis_get_reason (self->state.result, reasons) : NULL;
}

char *
nb_puzzle_explain (NbPuzzle *self, NbReasons reasons)
{
  const NbStep *step = self->state.line->current;
  g_autofree char *move = nb_words_for_move (step->parent->position, step->move);
  const NbReason *reason = nb_puzzle_get_reason (self, reasons);

  if (self->state.solved)
    return g_strdup (reason != NULL ? nb_reason_get_gist (reason) : "");
  if (!nb_position_can_move (step->position))
    return g_strdup (step->position->misere
                         ? _ ("You are left with the last move, and here that loses.")
                         : _ ("Your opponent makes the last move, and wins."));
  if (!self->state.is_refuting)
    return g_strdup (_ ("It goes on like this: your opponent has a reply to every move."));
  if (step->ply == 1)
    return g_strdup (_ ("Watch how your opponent would win from here."));
  /* Translators: %s is a move, such as "B: take 3". */
  return g_strdup_printf (step->ply % 2 == 0 ? _ ("Your opponent answers “%s”.")
                                             : _ ("Suppose that you then play “%s”."),
                          move);
}

static void
nb_puzzle_finalize (GObject *object)
{
  NbPuzzle *self = NB_PUZZLE (object);

  halt (self);
  g_object_unref (self->live);
  g_clear_pointer (&self->state.question, nb_analysis_unref);
  g_clear_pointer (&self->state.line, nb_move_tree_free);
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
