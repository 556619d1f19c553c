#pragma once

/* What a search found, for people to read. */

#include "study/nb-findings.h"
#include "study/pyranim/nb-state-search.h"

typedef enum
{
  NB_CLAIM_HOLDS,
  NB_CLAIM_PROVED, /* And the check agrees. */
  NB_CLAIM_FAILS,
  NB_CLAIM_OPEN, /* The check settles nothing: it is about a limit, or no state, or claims nothing.
                  */
  NB_CLAIM_STOPPED, /* The solver could not reach the size. */
} NbClaimStatus;

NbClaimStatus nb_search_get_status (const NbSearch *self);

/* The answer in a sentence or two. */
char *nb_search_summarise (const NbSearch *self);

/* A row for each size. */
NbDataTable *nb_search_tabulate_counts (const NbSearch *self);
NbDataTable *nb_search_tabulate_spread (const NbSearch *self);

/* How many matches of each size have each nimber, under the heading @corner. A cell opens one of
 * its states. */
NbDataTable *
nb_tallies_tabulate_spread (const NbTally *tallies, guint last_size, const char *corner);

/* The states that were kept: the first @most as NbCell with their nimbers, and all as a table of
 * their measures. */
GArray *
nb_search_list_states (const NbSearch *self, guint most, NbSolver *solver, NbEffort *effort);
NbDataTable *nb_search_tabulate_states (const NbSearch *self, NbSolver *solver, NbEffort *effort);
