/* Turning Turtles: turn one or two coins. */

#include "core/nb-base.h"
#include "games/common/nb-coins.h"

#include <glib/gi18n.h>

extern const NbGame nb_game_turtles;

static gboolean
parse (NbScanner *scanner, NbTerm *row, GError **error)
{
  return nb_coins_parse (&nb_game_turtles, scanner, row, error);
}

static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  for (guint64 last = 1; last <= row->state; last <<= 1)
    for (guint64 other = last; row->state & last && other != 0; other >>= 1)
      if (!nb_coins_visit (row, last | other, visit, data))
        return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *row, guint64 coins, NbOption *option, GError **error)
{
  if (__builtin_popcountll (coins) > 2)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Turn at most two coins."));
  return nb_coins_turn (row, coins, option, error);
}

static guint64
value_head (guint place)
{
  return place + 1;
}

static guint64
get_nimber (const NbTerm *row)
{
  return nb_coins_add_heads (row, value_head);
}

/* Every move lowers the sum of the heads' places, and the leftmost head can always step by one. */
static guint64
longest_game (const NbTerm *row)
{
  guint64 length = 0;

  for (guint64 heads = row->state; heads != 0; heads &= heads - 1)
    length += __builtin_ctzll (heads) + 1;
  return length;
}

static const char *const keywords[] = { "Turtles", "Turning Turtles", NULL };

const NbGame nb_game_turtles = {
  NB_COIN_GAME,
  .id = "turtles",
  .name = N_ ("Turning Turtles"),
  .rule = N_ ("Turn one or two coins. The rightmost of them must go from heads (H) to tails (T)."),
  .example = "Turtles(THHTH)",
  .keywords = keywords,
  .parse = parse,
  .visit_moves = visit_moves,
  .play = play,
  .theory.get_nimber = get_nimber,
  .theory.longest_game = longest_game,
  .art = &nb_picked_coins_art,
};
