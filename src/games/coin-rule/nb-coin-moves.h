#pragma once

/* Play under a coin rule. The state has a bit for each head, and a move one for each coin that it
 * turns. The highest of those is its corner, which must show heads. */

#include "games/coin-rule/nb-coin-turns.h"

/* These fit the members of NbGame and NbTheory. */
gboolean nb_coin_rule_visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data);
gboolean nb_coin_rule_play (const NbTerm *term, guint64 coins, NbOption *option, GError **error);
guint64 nb_coin_rule_get_nimber (const NbTerm *term);
void nb_coin_rule_visit_heaps (const NbTerm *term, NbHeapVisitor visit, gpointer data);

/* Of a lone head there. */
guint64 nb_coin_rule_get_heap (const NbCoinRule *rule, guint place);

/* All the coins of the legal moves that turn each of @picks. It is 0 if there is no such move. */
guint64 nb_coin_rule_complete (const NbTerm *term, guint64 picks);
