#pragma once

#include "core/nb-term.h"

extern const NbGame nb_game_nim;

NbTerm nb_nim_heap (guint64 chips);
