#pragma once

/* Coins that are turned by a typed rule. The row is listed. The grid is the same game in two
 * dimensions. */

#include "core/nb-game.h"

extern const NbGame nb_game_coin_rule, nb_game_coin_grid;
