#pragma once

/* Games on a few whole numbers, whose rule is typed. One is listed. The others are the same game
 * in other shapes: one heap, one that may be cut, any other that splits, and a counter on a board.
 */

#include "games/invented/nb-move-rule.h"

extern const NbGame nb_game_invented, nb_game_invented_heap, nb_game_invented_chain,
    nb_game_invented_trays, nb_game_invented_board;

static inline gboolean
nb_term_is_invented (const NbTerm *term)
{
  return g_str_equal (nb_term_game (term)->id, "invented");
}
