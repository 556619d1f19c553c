#pragma once

/* What the coin-turning games share. Bit i of the state is set if coin i + 1 from the left shows
 * heads. A move has a bit for each coin that it turns. */

#include "draw/nb-art.h"

typedef struct
{
  NbRules rules;
  guint64 length;
} NbCoinRules;

static inline guint
nb_coins_get_length (const NbTerm *row)
{
  return ((const NbCoinRules *) row->rules)->length;
}

/* Reads one of the game's keywords, and then its coins. */
gboolean nb_coins_parse (const NbGame *game, NbScanner *scanner, NbTerm *row, GError **error);

/* Allows any coins of the row whose rightmost shows heads. */
gboolean nb_coins_turn (const NbTerm *row, guint64 coins, NbOption *option, GError **error);

/* Visits the move that turns @coins. */
static inline gboolean
nb_coins_visit (const NbTerm *row, guint64 coins, NbOptionVisitor visit, gpointer data)
{
  return visit (&(NbOption){ coins, 1, { row->state ^ coins } }, data);
}

/* The nim-sum of @value_head over the heads, whose places count from 0. */
guint64 nb_coins_add_heads (const NbTerm *row, guint64 (*value_head) (guint place));

/* The members of NbGame that they share. A term is written with the game's first keyword. */
#define NB_COIN_GAME                                                                               \
  .noun = N_ ("Row %s"), .group = NB_GROUP_COINS, .format = nb_coins_format,                       \
  .find_move = nb_coins_find_move, .describe_move = nb_coins_describe_move,                        \
  .spell = nb_coins_spell, .parameters = nb_coins_parameters

void nb_coins_format (const NbTerm *row, GString *text);
guint64 nb_coins_find_move (const NbTerm *row, guint64 heads);
char *nb_coins_describe_move (const NbTerm *row, guint offset, guint64 coins);
char *nb_coins_spell (const NbTerm *row);
extern const NbParameter nb_coins_parameters[];

/* In the first, coins are picked one by one. In the second, a drag turns neighbours. */
extern const NbArt nb_picked_coins_art, nb_neighbouring_coins_art;
