#pragma once

/* The nimbers of a take-away or octal game, by size. */

#include "solver/nb-period.h"
#include "solver/nb-solver.h"
#include "study/nb-findings.h"

#define NB_MAX_SEQUENCE 100000

typedef struct
{
  NbTerm kind;
  NbPeriod period;
  guint count;
  guint32 nimbers[];
} NbSequence;

/* For the sizes from 0 to @last. Fails as nb_solver_find_nimber() does. Free it with g_free(). */
NbSequence *nb_sequence_compute (
    NbSolver *solver, const NbRules *rules, guint last, NbEffort *effort, GError **error);

/* A row for each size. */
NbDataTable *nb_sequence_tabulate (const NbSequence *self);

/* The start of it in rows as long as the period, with the values that break the period marked. */
NbDataTable *nb_sequence_fold (const NbSequence *self);
