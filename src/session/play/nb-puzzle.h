#pragma once

/* "Find a winning move": any one is accepted, and any other is refuted move by move. It emits
 * "changed" whenever its state does. */

#include "session/play/nb-puzzle-source.h"
#include "solver/nb-worker.h"

#define NB_TYPE_PUZZLE (nb_puzzle_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzle, nb_puzzle, NB, PUZZLE, GObject)

typedef struct
{
  NbAnalysis *question; /* NULL until the solver has checked it, like the next. */
  NbMoveTree *line;     /* The attempt, and as much of its refutation as has been played. */
  NbAnalysis *result;   /* Of what a winning attempt leaves, or NULL until that is known. */
  gboolean solved;
  gboolean is_refuting; /* More moves are to come. */
} NbPuzzleState;

NbPuzzle *nb_puzzle_new (NbWorker *worker, NbPosition *position);
NbPuzzle *nb_puzzle_new_from_source (NbWorker *worker, NbPuzzleSource source);
const NbPuzzleState *nb_puzzle_get_state (NbPuzzle *self);

/* The step of the attempt, or NULL before there is one. */
const NbStep *nb_puzzle_get_attempt (NbPuzzle *self);
void nb_puzzle_attempt (NbPuzzle *self, NbMove move);
void nb_puzzle_retry (NbPuzzle *self);

/* What to tell of the attempt: why it wins, or how it is being beaten. */
char *nb_puzzle_explain (NbPuzzle *self, NbReasons reasons);

/* Why the attempt wins, or NULL. */
NbReason *nb_puzzle_get_reason (NbPuzzle *self, NbReasons reasons);
