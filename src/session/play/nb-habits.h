#pragma once

/* How each opponent picks its moves. Call it on the solver's thread. */

#include "session/play/nb-opponent.h"
#include "solver/nb-judge.h"

typedef struct
{
  NbSolver *solver;
  NbEffort *effort;
  GRand *rand;
  const NbAnalysis *analysis; /* It must have a move. */
  const NbPosition *before;   /* The position that @last was made in, or NULL at the start. */
  NbMove last;
} NbTurn;

/* Every opponent takes a win on the spot, and gives none if it can help it. Where the outcome is
 * unknown, the move is a guess. */
NbMove nb_opponent_choose (NbOpponent self, const NbTurn *turn);
