#pragma once

/* Puts a question to every state, one size after another, in memory that does not grow. */

#include "solver/nb-solver.h"
#include "study/pyranim/nb-state-questions.h"

/* A state has fewer moves than this, and so a lower nimber. */
#define NB_NIMBER_LIMIT 64

typedef struct
{
  guint first_size; /* With several sizes, only one state of each isomorphism class is kept. */
  guint most_kept;
  gboolean wants_spread;
  gboolean stops_at_failure; /* After the first size that has a counterexample. */
  guint n_threads;           /* 0 for one on each core. */
} NbSearchPlan;

typedef struct
{
  guint64 states, matches, counterexamples;
  guint64 by_nimber[NB_NIMBER_LIMIT]; /* Of the matches. */
  guint64 examples[NB_NIMBER_LIMIT];  /* One of the matches that has that nimber. */
} NbTally;

static inline void
nb_tally_add_nimber (NbTally *self, NbProbe *state)
{
  guint64 nimber = nb_probe_get_value (state).nimber;

  if (nimber == NB_UNKNOWN)
    return;
  self->by_nimber[nimber]++;
  self->examples[nimber] = MAX (self->examples[nimber], state->position->terms[0].state);
}

typedef struct
{
  gboolean has_claim;
  guint last_size;                             /* The last that was finished, or 0. */
  NbTally tallies[NB_MOST_SEARCHED_TIERS + 1]; /* By size. */
  GArray *kept;  /* Of guint64: the counterexamples, or without a claim the matches, fewest chips
                    first. */
  GError *error; /* Why it ended early: a fault in a formula, the solver's limit, or cancelling. */
  gboolean blames_claim; /* That fault is in the claim. */
} NbSearch;

/* Every nimber is computed without the theorems, so that they can be put to the test. */
NbSearch *
nb_search_run (const NbQuestion *question, NbSearchPlan plan, NbSolver *solver, NbEffort *effort);
void nb_search_free (NbSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSearch, nb_search_free)
