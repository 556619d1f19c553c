#pragma once

/* Positions and moves for people who know no notation. The text is translated. */

#include "rules/nb-position.h"

/* "Heap 2". */
char *nb_words_for_term (const NbPosition *position, guint term);

/* "Heap 2: Take 3". */
char *nb_words_for_move (const NbPosition *position, NbMove move);

/* The rule of each game in @position, a line each. */
char *nb_words_for_rules (const NbPosition *position);

/* "Last move wins". */
const char *nb_words_for_goal (const NbPosition *position);
