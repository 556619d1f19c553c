#pragma once

/* Counting the Pyranim states of each number of tiers, and their isomorphism classes. */

#include "solver/nb-effort.h"
#include "study/nb-findings.h"

#define NB_MAX_CENSUS_TIERS 60
#define NB_MAX_CHECKED_TIERS 12

__extension__ typedef unsigned __int128 NbCount;

char *nb_count_to_string (NbCount count);

typedef struct
{
  NbCount states, symmetric;
  NbCount classes; /* K(n). */
  NbCount peak;    /* M(n), which M(n,k) first reaches at k = L(n). */
  guint peak_at;
  guint most_chips;
  NbCount *by_chips;           /* M(n,k). */
  double mean, variance, skew; /* Of the chips of a class. */
} NbCensusRow;

/* Immutable. It has a row for each number of tiers from 0. */
typedef struct
{
  guint tiers;
  NbCensusRow rows[];
} NbCensus;

/* By a generating function. Returns NULL only when cancelled, like the next. */
NbCensus *nb_census_count (guint tiers, NbEffort *effort);

/* By going through every state, and pairing off moves as the definition says. */
NbCensus *nb_census_count_by_definition (guint tiers, NbEffort *effort);

NbCensus *nb_census_ref (NbCensus *self);
void nb_census_unref (NbCensus *self);

/* @checked, which may be NULL, is a count by the definition, and each row says whether that agrees.
 */
NbDataTable *nb_census_tabulate (const NbCensus *self, const NbCensus *checked);

/* The conjectured M(n,k), with @tiers for n. */
double nb_census_bell (const NbCensus *self, guint tiers, double chips);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbCensus, nb_census_unref)
