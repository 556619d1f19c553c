#pragma once

#include "games/pyranim/nb-dyck.h"

/* The pairing theorem and the three-tier theorem. docs/pyranim.md states and proves them. */

/* Sets of chips, with a bit for each chip of a tier. */
typedef struct
{
  guint32 pairs[NB_MAX_TIERS];  /* The left one of each. */
  guint32 broken[NB_MAX_TIERS]; /* Those whose partner is gone. */
  guint32 summits[NB_MAX_TIERS];
  guint n_pairs, n_broken, n_summits;
} NbPairing;

/* Where a stack is not paired, its partners are taken to be those of the paired stack that one move
 * would have left it from, if there is one. */
NbPairing nb_pairing_find (guint64 word);
