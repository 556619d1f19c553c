#pragma once

#include "draw/nb-art.h"

/* The numbers as heaps on a tray, and two numbers as a counter on a board. */
extern const NbArt nb_tray_art, nb_counter_art;
