#pragma once

/* Coin rules and their moves in plain words. The text is translated and newly allocated. */

#include "games/coin-rule/nb-coin-turns.h"

/* These fit the members of NbGame. */
char *nb_coin_rule_name (const NbRules *rules);
char *nb_coin_rule_describe (const NbRules *rules);
char *nb_coin_rule_describe_move (const NbTerm *term, guint offset, guint64 coins);

/* A sentence that says which places may be turned together: "Choose any 2." */
char *nb_coin_rule_describe_line (const NbCoinRule *rule, NbDirection direction);
