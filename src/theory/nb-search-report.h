#pragma once

/* What a search found, for people to read. */

#include "theory/nb-findings.h"
#include "theory/nb-state-search.h"

/* The answer in a sentence or two. */
char *nb_search_summarise (const NbSearch *self);

/* A row for each size. */
NbDataTable *nb_search_tabulate_counts (const NbSearch *self);
NbDataTable *nb_search_tabulate_spread (const NbSearch *self);

/* The states that were kept: as NbCell with their nimbers, and as a table of their measures. */
GArray *nb_search_list_states (const NbSearch *self, NbSolver *solver, NbEffort *effort);
NbDataTable *nb_search_tabulate_states (const NbSearch *self, NbSolver *solver, NbEffort *effort);
