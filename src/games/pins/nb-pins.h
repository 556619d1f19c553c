#pragma once

#include "core/nb-game.h"

#define NB_KAYLES (07 << 3 | 07 << 6)

/* The code in notation: "0.77". */
char *nb_pins_get_code (const NbTerm *row);

/* How many pins a state or an option has standing. */
guint nb_pins_count (guint64 state);
