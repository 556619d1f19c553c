#pragma once

/* Staircase Nim. The rules hold the number of steps, and the state the chips on each. A move counts
 * chips, and its way is the step that they leave, from 0. */

#include "draw/nb-art.h"
#include "games/common/nb-tallies.h"

extern const NbGame nb_game_stairs;
extern const NbArt nb_stairs_art;

/* The chips on each step, from the lowest. */
NbTallies nb_stairs_get_steps (const NbTerm *stairs);

/* Fails, and changes nothing, if they are past the limits. */
gboolean nb_stairs_set_steps (NbTerm *stairs, const NbTallies *steps, GError **error);

/* The same for the state alone. */
gboolean nb_stairs_pack (const NbTallies *steps, guint64 *state);

guint64 nb_stairs_get_most_on_lowest (const NbTerm *stairs);

/* The limits, marked for translation. */
extern const char nb_stairs_too_large[];
