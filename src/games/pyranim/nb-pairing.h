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

/* The nimber of a connected stack, if a theorem covers it. Returns that theorem in a translated
 * sentence, or NULL. */
const char *nb_pairing_prove_stack (guint64 stack, guint64 *nimber);

/* The move of the pairing strategy, if it has one. @position may hold other games too. */
gboolean nb_pairing_advise (const NbPosition *position, NbMove *move);

/* For NbTheory. */
void nb_pairing_prove (const NbTerm *terms, guint n_terms, gboolean misere, NbProof *proof);
gboolean nb_pairing_explain (NbReason *reason, guint term, const GArray *wins);
extern const NbMeasure nb_pairing_measures[];
