#include "games/common/nb-coins.h"

#include "core/nb-base.h"
#include "core/nb-term.h"

#include <glib/gi18n.h>

#define MOST_COINS 63

static const char too_many_coins[] = N_ ("A row has from 1 to 63 coins.");

static guint64
get_all_heads (const NbTerm *row)
{
  return ((guint64) 1 << nb_coins_get_length (row)) - 1;
}

static NbTerm
make_row (const NbGame *game, guint64 heads, guint length)
{
  NbCoinRules rules = { { game }, length };
  NbTerm row = { nb_rules_intern (&rules.rules, sizeof rules) };

  row.state = heads & get_all_heads (&row);
  return row;
}

static gboolean
is_face (const NbScanner *scanner, guint ahead)
{
  return nb_scanner_peek (scanner, ahead) == 'h' || nb_scanner_peek (scanner, ahead) == 't';
}

/* The length of the word there if it is all heads and tails, and else 0. */
static guint
count_faces (const NbScanner *scanner, guint ahead)
{
  guint count = 0;

  while (is_face (scanner, ahead + count))
    count++;
  return nb_scanner_is_letter (scanner, ahead + count) ? 0 : count;
}

/* Without brackets, lone coins are one row, as in "T H T". "HT TH" could as well be two. */
static gboolean
skip_gap (NbScanner *scanner, gboolean are_lone, GError **error)
{
  NbScanner next = *scanner;

  while (nb_scanner_take_any (&next, " ,"))
    continue;
  if (next.at == scanner->at || count_faces (&next, 0) == 0)
    return TRUE;
  *scanner = next;
  return (are_lone && count_faces (&next, 0) == 1)
         || nb_scanner_fail (
             scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
             _ ("These coins could be one row or several. Put each row in brackets, as in Turtles(HT), (TH)."));
}

static gboolean
refuse_face (const NbScanner *scanner, GError **error)
{
  g_autofree char *quoted = nb_scanner_quote (scanner);

  return nb_scanner_fail (
      scanner, scanner->at, error, NB_ERROR_PARSE,
      _ ("“%s” is not a coin. Write H for heads and T for tails, as in Turtles(HTTH)."), quoted);
}

gboolean
nb_coins_parse (const NbGame *game, NbScanner *scanner, NbTerm *row, GError **error)
{
  guint64 heads = 0;
  guint length = 0;
  gboolean are_lone;
  char closer;

  nb_scanner_take_name (scanner, game->keywords);
  closer = nb_scanner_open (scanner);
  are_lone = count_faces (scanner, 0) == 1;
  for (;; length++)
    {
      while (closer != 0 && nb_scanner_take_any (scanner, " ,"))
        continue;
      if (!skip_gap (scanner, are_lone, error))
        return FALSE;
      if (!is_face (scanner, 0))
        break;
      if (length == MOST_COINS)
        return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT, "%s",
                                _ (too_many_coins));
      heads |= (guint64) (nb_scanner_peek (scanner, 0) == 'h') << length;
      scanner->at++;
    }
  if (g_unichar_isalnum (nb_scanner_peek (scanner, 0)))
    return refuse_face (scanner, error);
  if (length == 0)
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_PARSE,
        _ ("Coins are written with H for heads and T for tails, as in Turtles(HTTH)."));
  *row = make_row (game, heads, length);
  return closer == 0 || nb_scanner_close (scanner, closer, error);
}

char *
nb_coins_spell (const NbTerm *row)
{
  char *text = g_malloc0 (nb_coins_get_length (row) + 1);

  for (guint place = 0; place < nb_coins_get_length (row); place++)
    text[place] = row->state >> place & 1 ? 'H' : 'T';
  return text;
}

void
nb_coins_format (const NbTerm *row, GString *text)
{
  g_autofree char *coins = nb_coins_spell (row);

  g_string_append_printf (text, "%s(%s)", nb_term_game (row)->keywords[0], coins);
}

gboolean
nb_coins_turn (const NbTerm *row, guint64 coins, NbOption *option, GError **error)
{
  if (coins == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Turn at least one coin."));
  if ((row->state ^ coins) > row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("The rightmost coin that you turn must go from heads to tails."));
  *option = nb_option_of (coins, row->state ^ coins);
  return TRUE;
}

guint64
nb_coins_find_move (const NbTerm *row, guint64 heads)
{
  return row->state ^ heads;
}

guint64
nb_coins_add_heads (const NbTerm *row, guint64 (*value_head) (guint place))
{
  guint64 nimber = 0;

  for (guint64 heads = row->state; heads != 0; heads &= heads - 1)
    nimber ^= value_head (__builtin_ctzll (heads));
  return nimber;
}

/* Three or more neighbours are written as a range. */
char *
nb_coins_describe_move (const NbTerm *row, guint offset, guint64 coins)
{
  guint first = __builtin_ctzll (coins) + 1, last = g_bit_storage (coins),
        count = __builtin_popcountll (coins);
  g_autoptr (GString) places = g_string_new (NULL);

  if (count > 2 && last - first + 1 == count)
    return g_strdup_printf (_ ("turn coins %u to %u"), first, last);
  for (; coins != 0; coins &= coins - 1)
    g_string_append_printf (places, "%s%d", places->len > 0 ? ", " : "",
                            __builtin_ctzll (coins) + 1);
  /* Translators: a move; %s lists places, such as "2, 5". */
  return g_strdup_printf (NB_NGETTEXT ("turn coin %s", "turn coins %s", count), places->str);
}

static guint64
get_length (const NbTerm *row)
{
  return nb_coins_get_length (row);
}

/* Coins come and go on the right, where tails change nothing. */
static gboolean
set_length (NbTerm *row, guint64 length, GError **error)
{
  if (length == 0 || length > MOST_COINS)
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_many_coins));
  *row = make_row (nb_term_game (row), row->state, length);
  return TRUE;
}

static guint64
draw_length (const NbTerm *row, guint size, GRand *rand)
{
  return MIN (2 + size / 2, 30);
}

static guint64
get_heads (const NbTerm *row)
{
  return row->state;
}

static gboolean
set_heads (NbTerm *row, guint64 heads, GError **error)
{
  row->state = heads;
  return TRUE;
}

static guint64
draw_heads (const NbTerm *row, guint size, GRand *rand)
{
  return g_rand_int_range (rand, 1 << (nb_coins_get_length (row) - 1),
                           1 << nb_coins_get_length (row));
}

const NbParameter nb_coins_parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_length, set_length, draw_length },
  { NULL, NB_PARAMETER_AXIS, get_heads, set_heads, draw_heads, get_all_heads },
  { 0 },
};
