#pragma once

/* The variant of a take-away heap stands for its set of takes. Equal sets share one variant. */

#include "core/nb-game.h"

#define NB_MAX_TAKE 1000

/* The set in notation, without its brackets: "1-4,7". The text lives for ever. */
const char *nb_take_away_get_set (const NbTerm *heap);
