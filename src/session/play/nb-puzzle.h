#pragma once

/* "Find a winning move": any one is accepted. It emits "changed" whenever its state does. */

#include "solver/nb-analysis.h"
#include "solver/nb-worker.h"

typedef struct
{
  NbAnalysis *question; /* NULL until the solver has checked it. */
  NbAnalysis *answer;   /* Of the position after @attempt, or NULL before there is one. */
  NbMove attempt;
  gboolean solved;
} NbPuzzleState;

#define NB_TYPE_PUZZLE (nb_puzzle_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzle, nb_puzzle, NB, PUZZLE, GObject)

NbPuzzle *nb_puzzle_new (NbWorker *worker, NbPosition *position);
NbPuzzle *nb_puzzle_new_random (NbWorker *worker, guint streak);
const NbPuzzleState *nb_puzzle_get_state (NbPuzzle *self);
void nb_puzzle_attempt (NbPuzzle *self, NbMove move);
void nb_puzzle_retry (NbPuzzle *self);

/* What to tell of the attempt: why it wins, or the reply that beats it. */
char *nb_puzzle_explain (NbPuzzle *self, gboolean theory);

/* A position that is won, by few of its moves, and larger the longer the streak is. On the solver's
 * thread; NULL only when cancelled. */
NbAnalysis *nb_puzzle_generate (NbSolver *solver, guint streak, GRand *rand, NbEffort *effort);
