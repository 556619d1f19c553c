#pragma once

/* Staircase Nim. The state is the tallies of the chips on each step, from the lowest. */

#include "draw/nb-art.h"
#include "games/common/nb-tallies.h"

extern const NbGame nb_game_stairs;
extern const NbArt nb_stairs_art;

/* The move of @count chips down from that step, counting from 0. */
static inline guint64
nb_stairs_move (guint step, guint count)
{
  return (guint64) step << 32 | count;
}
