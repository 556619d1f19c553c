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

/* Finds the pairs and summits of a state. Partners can be counted off in two ways, and each stack
 * gets the way that breaks fewer pairs. On a tie, it prefers the way in which one move leaves none
 * broken. */
NbPairing nb_pairing_find (guint64 word);
