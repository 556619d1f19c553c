#pragma once

/* How the computer picks its moves. Call it on the solver's thread. */

#include "solver/nb-judge.h"

typedef enum
{
  NB_LEVEL_EASY,   /* It sees only a move that wins on the spot. */
  NB_LEVEL_CLEVER, /* It sees short endings, and slips in long ones. */
  NB_LEVEL_PERFECT,
  NB_N_LEVELS,
} NbLevel;

const char *nb_level_get_name (NbLevel level);

/* The position of @analysis must have a move. Where its outcome is unknown, the move is a guess. */
NbMove nb_opponent_choose (
    NbSolver *solver, const NbAnalysis *analysis, NbLevel level, GRand *rand, NbEffort *effort);
