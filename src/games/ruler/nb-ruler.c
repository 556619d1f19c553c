/* Ruler: turn any run of neighbouring coins. */

#include "core/nb-base.h"
#include "games/common/nb-coins.h"

#include <glib/gi18n.h>

extern const NbGame nb_game_ruler;

static gboolean
parse (NbScanner *scanner, NbTerm *row, GError **error)
{
  return nb_coins_parse (&nb_game_ruler, scanner, row, error);
}

static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  for (guint64 last = 1; last <= row->state; last <<= 1)
    for (guint64 first = last; row->state & last && first != 0; first >>= 1)
      if (!nb_coins_visit (row, 2 * last - first, visit, data))
        return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *row, guint64 coins, NbOption *option, GError **error)
{
  /* Adding its lowest bit to a run carries through all of it. */
  if (((coins + (coins & -coins)) & coins) != 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Turn coins that lie side by side."));
  return nb_coins_turn (row, coins, option, error);
}

/* The largest power of 2 that divides its number. */
static guint64
value_head (guint place)
{
  return (place + 1) & ~place;
}

static guint64
get_nimber (const NbTerm *row)
{
  return nb_coins_add_heads (row, value_head);
}

/* Read in binary from the right, every move lowers the row. Turning all up to the first head
 * lowers it by one. */
static guint64
longest_game (const NbTerm *row)
{
  return row->state;
}

static const char *const keywords[] = { "Ruler", NULL };

const NbGame nb_game_ruler = {
  NB_COIN_GAME,
  .id = "ruler",
  .name = N_ ("Ruler"),
  .rule =
      N_ ("Turn any run of neighbouring coins. The rightmost must go from heads (H) to tails (T)."),
  .example = "Ruler(THTHH)",
  .keywords = keywords,
  .parse = parse,
  .visit_moves = visit_moves,
  .play = play,
  .theory.get_nimber = get_nimber,
  .theory.longest_game = longest_game,
  .art = &nb_neighbouring_coins_art,
};
