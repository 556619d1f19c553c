#pragma once

/* Turning coins, by one of three rules. */

#include "games/common/nb-coin-row.h"

extern const NbArt nb_turtles_art, nb_mock_turtles_art, nb_ruler_art;

/* Two of the games are played with turtles. An upright one is heads, and one on its back tails. */
extern const NbShape nb_turtle, nb_mock_turtle;
