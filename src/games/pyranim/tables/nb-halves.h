#pragma once

/* Cut the outline of a connected stack in two. The left half, and the mirror image of the right
 * one, both start with UU and stay at height 2 or more. Here such halves are numbered, and the
 * moves in them are listed. */

#include "games/pyranim/nb-dyck.h"
#include "games/pyranim/tables/nb-tile.h"
#include "solver/nb-method.h"

#define NB_MAX_HEIGHT (NB_MAX_TIERS + 1)

/* A half's letters, with a bit set after the last one. 0 is padding. */
typedef guint32 NbHalf;

/* The halves with at most @length letters, and with as many as that modulo 2. */
typedef struct
{
  guint length;
  guint32 *indices; /* By half, without its first two letters. */
  gpointer small;   /* A cache of nb_method_search that knows all stacks that can come off. */
} NbHalves;

/* How many indices the halves that end at each height take up, padding included. */
void nb_halves_count (guint length, gsize sizes[NB_MAX_HEIGHT + 1]);

static inline gsize
nb_halves_count_indices (guint length)
{
  return (gsize) 1 << (length - 1);
}

/* Numbers the halves that end at @height, and lists them in @list, which must be zeroed. Each
 * block gets halves with equally many chips, so no move leads from one of them to another. */
void nb_halves_number (NbHalves *self, guint height, NbHalf *list);

/* Takes the finished stacks off the first @length letters of @word. */
NbLink nb_halves_link (const NbHalves *self, guint64 word, guint length);

/* Lists the moves of one block. @below is NULL at the lowest height. */
void nb_halves_list_moves (const NbHalves *self,
                           const NbHalf halves[NB_BLOCK],
                           const NbMatrix *below,
                           NbBlock *block);
