#pragma once

/* The nimbers of a heap game by size, or of a lone head by its place in a row of coins. */

#include "solver/nb-period.h"
#include "solver/nb-solver.h"
#include "study/nb-findings.h"

typedef struct
{
  NbTerm kind;
  NbPeriod period;       /* Proved. */
  NbProgression pattern; /* A guess. */
  guint count;
  guint32 nimbers[];
} NbSequence;

/* As nb_rules_parse (), and also a rule of "Game" on one number, or the name or rule of a coin
 * game. */
const NbRules *nb_sequence_parse_rules (const char *text, GError **error);
char *nb_sequence_write_rules (const NbRules *rules);
guint nb_sequence_get_limit (const NbRules *rules);

/* In a sentence. The values start at the size @first. */
char *nb_progression_describe (NbProgression self, guint64 first, gboolean of_nimbers);

/* For the sizes from 0 to @last. Fails with NB_ERROR_LIMIT past the limit, or as
 * nb_solver_find_nimber() does. Free it with g_free(). */
NbSequence *nb_sequence_compute (
    NbSolver *solver, const NbRules *rules, guint last, NbEffort *effort, GError **error);

/* A row for each size. */
NbDataTable *nb_sequence_tabulate (const NbSequence *self);

/* The start of it in rows as long as the period, with the values that break the period marked. */
NbDataTable *nb_sequence_fold (const NbSequence *self);
