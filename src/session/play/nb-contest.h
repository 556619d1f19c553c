#pragma once

/* Starting positions that make a real contest. A pattern is notation with gaps that are filled at
 * random: {3-9} is a number, {a=3-9} is one that a later {a} repeats, and {HT:6} is six of those
 * letters. A bar parts patterns, of which one is taken. */

#include "session/play/nb-opponent.h"
#include "solver/nb-judge.h"

/* How a game goes for a person who has the winning side and keeps it. */
typedef struct
{
  guint n_moves;     /* Of both players. */
  guint n_decisions; /* The person's turns at which at least half of the moves lose. */
} NbContest;

static inline gboolean
nb_contest_is_real (NbContest self)
{
  return self.n_moves >= 6 && self.n_decisions >= 3;
}

/* NULL if what comes out is no position. */
NbPosition *nb_contest_fill (const char *pattern, GRand *rand);

/* These two are for the solver's thread. The first gives the least that a few games came to. */
NbContest nb_contest_measure (
    NbSolver *solver, NbPosition *position, NbOpponent opponent, GRand *rand, NbEffort *effort);

/* The first that is a real contest, or else the nearest to one. */
NbPosition *nb_contest_draw (
    NbSolver *solver, const char *pattern, NbOpponent opponent, GRand *rand, NbEffort *effort);
