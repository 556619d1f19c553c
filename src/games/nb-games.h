#pragma once

#include "core/nb-term.h"

/* Every game, in menu order, and then NULL. */
extern const NbGame *const nb_games[];
