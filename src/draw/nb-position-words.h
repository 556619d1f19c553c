#pragma once

#include "core/nb-position.h"

/* A position by the captions of its terms, for where there is no room for a picture. */

/* "5 chips", or "○●●○". */
char *nb_words_for_remains (const NbRemains *remains);

/* "3 chips + 5 chips (Take-away 1-4) · Last move loses". */
char *nb_words_for_position (const NbPosition *position);
