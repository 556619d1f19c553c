#pragma once

/* Chomp. The state is the outline of the bar, from its top left: a zero for each step to the right,
 * and a one for each step down. */

#include "draw/nb-art.h"
#include "games/common/nb-tallies.h"
#include "solver/nb-method.h"

extern const NbGame nb_game_chomp;
extern const NbArt nb_chomp_art;

/* A table of all the bars that fit in a rectangle. The search is better for thin shapes. */
extern const NbMethod nb_chomp_method;

/* The lengths of the rows, from the poisoned one up. Packing leaves out rows that are empty, and
 * fails past the limit. */
NbTallies nb_chomp_get_rows (guint64 state);
gboolean nb_chomp_pack (const NbTallies *rows, guint64 *state);

/* The move that bites at that square, counting from 0. */
static inline guint64
nb_chomp_bite (guint row, guint column)
{
  return (guint64) row << 32 | column;
}
