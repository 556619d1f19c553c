#pragma once

/* Positions and moves for people who know no notation. The text is translated. */

#include "core/nb-position.h"

/* "B". After Z come AA, AB and so on. */
char *nb_words_for_letter (guint site);

/* "Heap B". */
char *nb_words_for_site (const NbPosition *position, guint site);

/* That of the site where @term stands. */
char *nb_words_for_term (const NbPosition *position, guint term);

/* "Take 3". */
char *nb_words_for_action (const NbPosition *position, NbMove move);

/* "B: take 3", or with only one site "Take 3". */
char *nb_words_for_move (const NbPosition *position, NbMove move);

/* "A: take 1; C: take 1", for an array of NbMove. Past 300 it ends in "…". */
char *nb_words_for_moves (const NbPosition *position, const GArray *moves);

/* "Kayles", or "Take-away 1-4". */
char *nb_words_for_game (const NbRules *rules);

char *nb_words_for_rule (const NbRules *rules);

/* The rule of each game in @position, a line each, with the first term that it is for if they
 * differ. */
char *nb_words_for_rules (const NbPosition *position);

/* "Last move wins". */
const char *nb_words_for_goal (const NbPosition *position);

/* "3, 5 and 8", for an array of guint64 that is not empty. */
char *nb_words_for_numbers (const GArray *numbers);

/* "3, 5 or 8". */
char *nb_words_for_choices (const GArray *numbers);

/* "3 + 5 + 8", with that @separator. */
char *nb_numbers_join (const GArray *numbers, const char *separator);

/* A count with its digits grouped as the locale asks, as in "10,000". */
typedef struct
{
  char text[32];
} NbDigits;

NbDigits nb_group_digits (guint count);
