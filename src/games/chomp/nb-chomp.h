#pragma once

/* Chomp. The state is the outline of the bar, from its top left: a zero for each step to the right,
 * and a one for each step down. */

#include "draw/nb-art.h"
#include "games/common/nb-rectangle.h"
#include "games/common/nb-tallies.h"
#include "solver/nb-method.h"

extern const NbGame nb_game_chomp;
extern const NbArt nb_chomp_art;

/* A table of all the bars that fit in a rectangle. The search is better for thin shapes. */
extern const NbMethod nb_chomp_method;

/* The lengths of the rows, from the poisoned one up. */
static inline NbTallies
nb_chomp_get_rows (guint64 state)
{
  NbTallies steps = nb_tallies_unpack (state), rows = { steps.length };

  for (guint64 i = 0, length = 0; i < steps.length; i++)
    rows.counts[rows.length - 1 - i] = length += steps.counts[i];
  return rows;
}

/* Leaves out rows that are empty, and fails past the limit. */
static inline gboolean
nb_chomp_pack (const NbTallies *rows, guint64 *state)
{
  NbTallies steps = { 0 };

  for (guint row = rows->length; row-- > 0;)
    if (rows->counts[row] > 0)
      steps.counts[steps.length++] =
          rows->counts[row] - (row + 1 < rows->length ? rows->counts[row + 1] : 0);
  return nb_tallies_pack (&steps, state);
}

/* The move that bites at that square, counting from 0. */
static inline guint64
nb_chomp_bite (guint row, guint column)
{
  return (guint64) row << 32 | column;
}

/* For NbTheory. Its stretches run between two squares, which are given as bites. */
gboolean nb_chomp_explain (NbReason *reason, guint term, const GArray *wins);
