#pragma once

/* The genus of a game G: its nimber, and the misère nimbers of G, G + ∗2, G + ∗2 + ∗2 and so on.
 * The misère nimber is the Nim heap beside which a game is lost in misère play. */

#include "solver/nb-sums.h"

#define NB_LONGEST_GENUS 24

typedef struct
{
  guint64 nimber;
  guint64 length; /* 0 if it is unknown. The last two values alternate for ever. */
  guint64 values[NB_LONGEST_GENUS];
} NbGenus;

/* That of Nim heaps with that nim-sum. @is_large says whether any has more than one chip. */
NbGenus nb_genus_of_nim (guint64 nimber, gboolean is_large);

/* Whether some position of Nim has it. */
gboolean nb_genus_is_tame (const NbGenus *self);

/* "4¹⁴⁶". Values of several digits are kept apart. */
char *nb_genus_to_string (const NbGenus *self);

/* By a search of all that can arise. Fails with G_IO_ERROR_CANCELLED or NB_ERROR_UNSOLVED. */
gboolean nb_genus_search (
    NbMisere *cache, const NbPosition *position, NbGenus *genus, NbEffort *effort, GError **error);
