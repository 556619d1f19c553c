/* Mock Turtles: turn up to three coins. */

#include "core/nb-base.h"
#include "games/common/nb-coins.h"

#include <glib/gi18n.h>

extern const NbGame nb_game_mock_turtles;

static gboolean
parse (NbScanner *scanner, NbTerm *row, GError **error)
{
  return nb_coins_parse (&nb_game_mock_turtles, scanner, row, error);
}

static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  for (guint64 last = 1; last <= row->state; last <<= 1)
    for (guint64 second = last; row->state & last && second != 0; second >>= 1)
      for (guint64 third = second; third != 0; third = second != last ? third >> 1 : 0)
        if (!nb_coins_visit (row, last | second | third, visit, data))
          return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *row, guint64 coins, NbOption *option, GError **error)
{
  if (__builtin_popcountll (coins) > 3)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Turn at most three coins."));
  return nb_coins_turn (row, coins, option, error);
}

/* Counting places from 0, a head at place n is worth the nth number with an odd count of binary
 * ones. */
static guint64
value_head (guint place)
{
  return 2 * place + !__builtin_parity (place);
}

static guint64
get_nimber (const NbTerm *row)
{
  return nb_coins_add_heads (row, value_head);
}

static const char *const keywords[] = { "MockTurtles", "Mock Turtles", NULL };

const NbGame nb_game_mock_turtles = {
  NB_COIN_GAME,
  .id = "mock-turtles",
  .name = N_ ("Mock Turtles"),
  .rule = N_ ("Turn up to three coins. The rightmost of them must go from heads (H) to tails (T)."),
  .example = "MockTurtles(HTHTH)",
  .keywords = keywords,
  .parse = parse,
  .visit_moves = visit_moves,
  .play = play,
  .theory.get_nimber = get_nimber,
  .art = &nb_picked_coins_art,
};
