#pragma once

/* Staircase Nim. The rules hold the number of steps, and the state the chips on each. */

#include "draw/nb-art.h"
#include "games/common/nb-tallies.h"

extern const NbGame nb_game_stairs;
extern const NbArt nb_stairs_art;

/* The chips on each step, from the lowest. */
NbTallies nb_stairs_get_steps (const NbTerm *stairs);

/* Fails, and changes nothing, if they are past the limits. */
gboolean nb_stairs_set_steps (NbTerm *stairs, const NbTallies *steps, GError **error);

/* The move of @count chips down from that step, counting from 0. */
static inline guint64
nb_stairs_move (guint step, guint count)
{
  return (guint64) step << 32 | count;
}
