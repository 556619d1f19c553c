#pragma once

#include "draw/nb-art.h"

extern const NbArt nb_coin_row_art, nb_coin_grid_art;
