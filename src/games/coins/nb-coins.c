#include "games/coins/nb-coins.h"

#include "core/nb-base.h"
#include "core/nb-term.h"
#include "core/nb-words.h"

#include <glib/gi18n.h>

#define MOST_COINS 63

static const char too_many_coins[] = N_ ("A row has from 1 to 63 coins.");

extern const NbGame nb_game_turtles, nb_game_mock_turtles, nb_game_ruler;

/* Which coins may be turned together. The rightmost of them always goes from heads to tails. */
typedef struct
{
  const NbGame *game;
  guint most;
  gboolean side_by_side;
  const char *refusal;
  /* Of a lone head, whose place counts from 0. Over the heads of a row, the first are XORed and the
   * second are added. */
  guint64 (*get_nimber) (guint place);
  guint64 (*longest_game) (guint place); /* NULL if there is no formula. */
} Turning;

/* In Turning Turtles a head is a Nim heap, which can always shrink by one. */
static guint64
get_number (guint place)
{
  return place + 1;
}

/* The numbers with an odd count of binary ones, in order. */
static guint64
get_odious_number (guint place)
{
  return 2 * place + !__builtin_parity (place);
}

/* The largest power of 2 that divides its number. */
static guint64
get_ruler_mark (guint place)
{
  return (place + 1) & ~place;
}

/* Read in binary from the right, every move lowers the row. In Ruler, turning all up to the first
 * head lowers it by one. */
static guint64
get_bit (guint place)
{
  return (guint64) 1 << place;
}

static const Turning turnings[] = {
  { &nb_game_turtles, 2, FALSE, N_ ("Turn at most two turtles."), get_number, get_number },
  { &nb_game_mock_turtles, 3, FALSE, N_ ("Turn at most three turtles."), get_odious_number, NULL },
  { &nb_game_ruler, MOST_COINS + 1, TRUE, N_ ("Turn coins that lie side by side."), get_ruler_mark,
    get_bit },
};

static const Turning *
get_turning (const NbTerm *row)
{
  return &turnings[((const NbCoinRules *) row->rules)->turning];
}

static gboolean
has_turtles (const NbTerm *row)
{
  return nb_term_game (row) != &nb_game_ruler;
}

static guint64
get_all_heads (const NbTerm *row)
{
  return ((guint64) 1 << nb_coins_get_length (row)) - 1;
}

static NbTerm
make_row (const NbGame *game, guint64 heads, guint length)
{
  NbCoinRules rules = { { game }, 0, length };
  NbTerm row;

  while (turnings[rules.turning].game != game)
    rules.turning++;
  row.rules = nb_rules_intern (&rules.rules, sizeof rules);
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

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *row, GError **error)
{
  guint64 heads = 0;
  guint length = 0;
  gboolean are_lone;
  char closer;

  nb_game_take_keyword (game, scanner);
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

static char *
spell (const NbTerm *row)
{
  char *text = g_malloc0 (nb_coins_get_length (row) + 1);

  for (guint place = 0; place < nb_coins_get_length (row); place++)
    text[place] = row->state >> place & 1 ? 'H' : 'T';
  return text;
}

static void
format (const NbTerm *row, GString *text)
{
  g_autofree char *coins = spell (row);

  g_string_append_printf (text, "%s(%s)", nb_term_game (row)->names[0].word, coins);
}

/* Visits the move that turns @coins, and those that add coins to their left. */
static gboolean
visit_from (const NbTerm *row, guint64 coins, NbOptionVisitor visit, gpointer data)
{
  const Turning *turning = get_turning (row);

  if (!visit (&(NbOption){ coins, 1, { row->state ^ coins } }, data))
    return FALSE;
  if ((guint) __builtin_popcountll (coins) == turning->most)
    return TRUE;
  for (guint64 next = (coins & -coins) >> 1; next != 0;
       next = turning->side_by_side ? 0 : next >> 1)
    if (!visit_from (row, coins | next, visit, data))
      return FALSE;
  return TRUE;
}

static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  for (guint64 heads = row->state; heads != 0; heads &= heads - 1)
    if (!visit_from (row, heads & -heads, visit, data))
      return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *row, guint64 coins, NbOption *option, GError **error)
{
  const Turning *turning = get_turning (row);
  /* Adding its lowest bit to a run carries through all of it. */
  gboolean is_run = ((coins + (coins & -coins)) & coins) == 0;

  if ((guint) __builtin_popcountll (coins) > turning->most || (turning->side_by_side && !is_run))
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, "%s", _ (turning->refusal));
  if (coins == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, "%s",
                    has_turtles (row) ? _ ("Turn at least one turtle.")
                                      : _ ("Turn at least one coin."));
  if ((row->state ^ coins) > row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, "%s",
                    has_turtles (row)
                        ? _ ("The rightmost turtle that you turn must be upright.")
                        : _ ("The rightmost coin that you turn must go from heads to tails."));
  *option = nb_option_of (coins, row->state ^ coins);
  return TRUE;
}

static guint64
find_move (const NbTerm *row, guint64 heads)
{
  return row->state ^ heads;
}

static guint64
get_nimber (const NbTerm *row)
{
  guint64 nimber = 0;

  for (guint64 heads = row->state; heads != 0; heads &= heads - 1)
    nimber ^= get_turning (row)->get_nimber (__builtin_ctzll (heads));
  return nimber;
}

static void
visit_heaps (const NbTerm *row, NbHeapVisitor visit, gpointer data)
{
  for (guint64 heads = row->state; heads != 0; heads &= heads - 1)
    visit (__builtin_ctzll (heads), get_turning (row)->get_nimber (__builtin_ctzll (heads)), data);
}

static guint64
longest_game (const NbTerm *row)
{
  guint64 length = 0;

  if (get_turning (row)->longest_game == NULL)
    return NB_UNKNOWN;
  for (guint64 heads = row->state; heads != 0; heads &= heads - 1)
    length += get_turning (row)->longest_game (__builtin_ctzll (heads));
  return length;
}

/* Three or more neighbours are written as a range. */
static char *
describe_move (const NbTerm *row, guint offset, guint64 coins)
{
  guint first = __builtin_ctzll (coins) + 1, last = g_bit_storage (coins),
        count = __builtin_popcountll (coins);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *places = NULL;

  if (count > 2 && last - first + 1 == count)
    return g_strdup_printf (
        has_turtles (row) ? _ ("turn turtles %u to %u") : _ ("turn coins %u to %u"), first, last);
  for (; coins != 0; coins &= coins - 1)
    nb_append_state (__builtin_ctzll (coins) + 1, numbers);
  places = nb_words_for_numbers (numbers);
  if (has_turtles (row))
    /* Translators: a move; %s lists places, such as "2 and 5". */
    return g_strdup_printf (NB_NGETTEXT ("turn turtle %s", "turn turtles %s", count), places);
  /* Translators: a move; %s lists places, such as "2 and 5". */
  return g_strdup_printf (NB_NGETTEXT ("turn coin %s", "turn coins %s", count), places);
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

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_length, set_length },
  { NULL, NB_PARAMETER_AXIS, get_heads, set_heads, get_all_heads },
  { 0 },
};

static void
randomise (NbTerm *row, guint size, GRand *rand)
{
  guint length = MIN (2 + size / 2, 30);

  *row = make_row (nb_term_game (row), g_rand_int_range (rand, 1 << (length - 1), 1 << length),
                   length);
}

/* The menus list the game once for each rule. A row is written with the first of its names. */
#define COINS                                                                                      \
  .noun = N_ ("Row %s"), .group = NB_GROUP_COINS, .parse = parse, .format = format,                \
  .visit_moves = visit_moves, .play = play, .find_move = find_move,                                \
  .describe_move = describe_move, .spell = spell, .parameters = parameters,                        \
  .randomise = randomise, .theory.get_nimber = get_nimber, .theory.visit_heaps = visit_heaps,      \
  .theory.longest_game = longest_game

const NbGame nb_game_turtles = {
  COINS,
  .id = "turtles",
  .name = N_ ("Turning Turtles"),
  .rule = N_ ("Turn over one or two turtles. The rightmost of them must be upright."),
  .examples = NB_EXAMPLES ("Turtles(THHTH)"),
  .names = NB_NAMES ({ "Turtles" }, { "Turning Turtles" }),
  .theory.disguise = N_ (
      "Each upright turtle is a Nim heap as large as the number under it. To shrink one, turn it and the turtle with the new size. If that was upright, the two equal heaps cancel."),
  .art = &nb_turtles_art,
};

const NbGame nb_game_mock_turtles = {
  COINS,
  .id = "mock-turtles",
  .name = N_ ("Mock Turtles"),
  .rule = N_ ("Turn over up to three turtles. The rightmost of them must be upright."),
  .examples = NB_EXAMPLES ("MockTurtles(HTHTH)"),
  .names = NB_NAMES ({ "MockTurtles" }, { "Mock Turtles" }),
  .theory.disguise = N_ (
      "Each upright mock turtle is a Nim heap. From the left they are 1, 2, 4, 7, 8, 11 and so on: the numbers with an odd count of ones in binary. To make one smaller, turn it and up to two more turtles, whose groups together make the new size."),
  .art = &nb_mock_turtles_art,
};

const NbGame nb_game_ruler = {
  COINS,
  .id = "ruler",
  .name = N_ ("Ruler"),
  .rule =
      N_ ("Turn any run of neighbouring coins. The rightmost must go from heads (H) to tails (T)."),
  .examples = NB_EXAMPLES ("Ruler(THTHH)"),
  .names = NB_NAMES ({ "Ruler" }),
  .theory.disguise = N_ (
      "Each head is a Nim heap. From the left they are 1, 2, 1, 4, 1, 2, 1, 8, like the marks on a ruler: the largest power of 2 that divides its place. To make one smaller, turn it and the coins before it, until their groups together make the new size."),
  .art = &nb_ruler_art,
};
