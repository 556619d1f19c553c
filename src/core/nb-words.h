#pragma once

/* Positions and moves for people who know no notation. The text is translated. */

#include "core/nb-position.h"

/* "Heap 2". */
char *nb_words_for_term (const NbPosition *position, guint term);

/* "Heap 2: Take 3". */
char *nb_words_for_move (const NbPosition *position, NbMove move);

char *nb_words_for_rule (const NbTerm *component);

/* The rule of each game in @position, a line each, with the first term that it is for if they
 * differ. */
char *nb_words_for_rules (const NbPosition *position);

/* "Last move wins". */
const char *nb_words_for_goal (const NbPosition *position);
