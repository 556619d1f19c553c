#pragma once

/* One heap of chips, for any game whose state and moves are as in nb-heap.h. */

#include "draw/nb-art.h"

extern const NbArt nb_yellow_heap_art;
extern const NbArt nb_green_heap_art;
