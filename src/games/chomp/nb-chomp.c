#include "games/chomp/nb-chomp.h"

#include <glib/gi18n.h>
#include <math.h>

static const NbRules rules = { &nb_game_chomp };
static const char too_large[] = N_ ("In Chomp the rows and the columns total at most 60.");

/* As in "3x5 Chomp". A rectangle with no name gets its message here too. */
static gboolean
starts_with_rectangle (const NbScanner *scanner)
{
  return nb_rectangle_precedes (*scanner, NULL) && !nb_rectangle_precedes (*scanner, "Cram");
}

static gboolean
read_rectangle (NbScanner *scanner, NbTallies *rows, GError **error)
{
  guint64 height, width;

  if (!nb_rectangle_read (scanner, &height, &width, error))
    return FALSE;
  for (; rows->length < MIN (height, NB_MOST_TALLIED); rows->length++)
    rows->counts[rows->length] = width;
  return TRUE;
}

static gboolean
read_rectangle_and_name (NbScanner *scanner, NbTallies *rows, GError **error)
{
  NbScanner start = *scanner;
  g_autofree char *typed = NULL;

  if (!read_rectangle (scanner, rows, error))
    return FALSE;
  typed = nb_scanner_get_typed (&start, 0, scanner->at - start.at);
  return nb_scanner_take_word (scanner, " Chomp")
         || nb_scanner_fail (scanner, start.at, error, NB_ERROR_PARSE,
                             _ ("“%s” names no game. For a bar of chocolate, write Chomp(%s)."),
                             typed, typed);
}

static gboolean
read_rows (const NbGame *game, NbScanner *scanner, NbTallies *rows, GError **error)
{
  if (starts_with_rectangle (scanner))
    return read_rectangle_and_name (scanner, rows, error);
  nb_game_take_keyword (game, scanner);
  if (nb_rectangle_is_next (*scanner))
    return read_rectangle (scanner, rows, error);
  rows->length =
      nb_scanner_read_list (scanner, rows->counts, NB_MOST_TALLIED, _ (too_large), error);
  return rows->length > 0;
}

static gboolean
refuse_order (const NbScanner *scanner, guint start, const NbTallies *rows, GError **error)
{
  guint64 first = rows->counts[0], second = rows->counts[1];

  if (rows->length == 2 && first > 0 && second < NB_MOST_TALLIED)
    return nb_scanner_fail (
        scanner, start, error, NB_ERROR_PARSE,
        _ ("Write Chomp(%ux%u) for a full bar, or Chomp(%u,%u) for two rows. The longest row comes first, and has the poison."),
        (guint) first, (guint) second, (guint) second, (guint) first);
  return nb_scanner_fail (
      scanner, start, error, NB_ERROR_PARSE,
      _ ("List the rows of Chomp from the longest, which has the poison, as in Chomp(5,5,3)."));
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *bar, GError **error)
{
  guint start = scanner->at;
  NbTallies rows = { 0 };

  if (!read_rows (game, scanner, &rows, error))
    return FALSE;
  for (guint row = 1; row < rows.length; row++)
    if (rows.counts[row] > rows.counts[row - 1])
      return refuse_order (scanner, start, &rows, error);
  if (rows.counts[0] == 0)
    return nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE,
                            _ ("The poisoned square is always there."));
  bar->rules = &rules;
  return nb_chomp_pack (&rows, &bar->state)
         || nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s", _ (too_large));
}

static void
format (const NbTerm *bar, GString *text)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);
  g_autofree char *list = nb_tallies_join (&rows, ",");

  g_string_append_printf (text, "Chomp(%s)", list);
}

/* A bite starts at a step right of the outline, and ends at any later step down. It moves the
 * steps down between those two to the front. This works on the bits, because the search spends
 * its time here. */
static gboolean
visit_moves (const NbTerm *bar, NbOptionVisitor visit, gpointer data)
{
  guint n_rows = __builtin_popcountll (bar->state), rows_above = 0, column = 0;

  for (guint right = 0; bar->state >> right != 0; right++)
    {
      guint64 before = bar->state & (((guint64) 1 << right) - 1), later = bar->state ^ before;

      if (later >> right & 1)
        {
          rows_above++;
          continue;
        }
      for (guint n_bitten = 1; later != 0; n_bitten++)
        {
          guint64 state = before | (((guint64) 1 << n_bitten) - 1) << right | (later &= later - 1);

          state >>= __builtin_ctzll (~state);
          if (state != 0
              && !visit (&(NbOption){ nb_chomp_bite (n_rows - rows_above - n_bitten, column),
                                      1,
                                      { state } },
                         data))
            return FALSE;
        }
      column++;
    }
  return TRUE;
}

static gboolean
play (const NbTerm *bar, guint64 move, NbOption *option, GError **error)
{
  return nb_term_search_move (bar, move, option)
         || nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                     move == nb_chomp_bite (0, 0)
                         ? _ ("That square is poisoned, and cannot be taken.")
                         : _ ("That square is gone."));
}

static char *
describe_move (const NbTerm *bar, guint offset, guint64 move)
{
  g_autofree char *column = nb_name_column ((guint32) move);

  /* Translators: a move, at a square that is named as in chess. */
  return g_strdup_printf (_ ("bite at %s%u"), column, (guint) (move >> 32) + 1);
}

static guint64
longest_game (const NbTerm *bar)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);
  guint64 squares = 0;

  for (guint row = 0; row < rows.length; row++)
    squares += rows.counts[row];
  return squares - 1;
}

/* The bars that fit inside this one. */
static double
count_descendants (const NbTerm *bar)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);
  double ways[NB_MOST_TALLIED + 1] = { 1 }; /* For the rows so far, by the length of the lowest. */
  double total = 0;

  for (guint row = rows.length; row-- > 0;)
    for (guint length = 1; length <= rows.counts[row]; length++)
      ways[length] += ways[length - 1];
  for (guint length = 1; length <= rows.counts[0]; length++)
    total += ways[length];
  return total;
}

static guint64
get_width (const NbTerm *bar)
{
  return nb_chomp_get_rows (bar->state).counts[0];
}

/* A row that was as wide as the bar stays as wide as the bar. */
static gboolean
set_width (NbTerm *bar, guint64 width, GError **error)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);

  if (width == 0)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("The poisoned square is always there."));
  for (guint row = rows.length; row-- > 0;)
    rows.counts[row] = rows.counts[row] == rows.counts[0] ? width : MIN (rows.counts[row], width);
  return nb_chomp_pack (&rows, &bar->state) || nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_large));
}

/* The map runs along the top row, or along an empty row above the only one. */
static guint64
get_top_row (const NbTerm *bar)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);

  return rows.counts[MAX (rows.length, 2) - 1];
}

static gboolean
set_top_row (NbTerm *bar, guint64 length, GError **error)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);

  rows.length = MAX (rows.length, 2);
  rows.counts[rows.length - 1] = MIN (length, rows.counts[rows.length - 2]);
  return nb_chomp_pack (&rows, &bar->state) || nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_large));
}

static guint64
get_longest_top_row (const NbTerm *bar)
{
  NbTallies rows = nb_chomp_get_rows (bar->state);

  return rows.counts[0] + 2 > NB_MOST_TALLIED ? 0 : rows.counts[MAX (rows.length, 2) - 2];
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_width, set_width, .noun = N_ ("the bottom row") },
  { NULL, NB_PARAMETER_AXIS, get_top_row, set_top_row, get_longest_top_row,
    .noun = N_ ("the top row") },
  { 0 },
};

static void
randomise (NbTerm *bar, guint size, GRand *rand)
{
  NbTallies rows = { MAX (2, (guint) sqrt (0.8 * size)) };

  rows.counts[0] = size / rows.length + g_rand_int_range (rand, 1, 3);
  for (guint row = 1; row < rows.length; row++)
    rows.counts[row] =
        rows.counts[row - 1] - g_rand_int_range (rand, 0, (int) MIN (3, rows.counts[row - 1]));
  nb_chomp_pack (&rows, &bar->state);
}

const NbGame nb_game_chomp = {
  .id = "chomp",
  .name = N_ ("Chomp"),
  .rule = N_ (
      "Bite off a square, with all that are above it and to its right. The poisoned corner cannot be taken."),
  .noun = N_ ("Bar %s"),
  .goal = N_ ("Poison loses"),
  .examples = NB_EXAMPLES ("Chomp(4,4,4)"),
  .group = NB_GROUP_BOARDS,
  .names = NB_NAMES ({ "Chomp" }),
  .recognises = starts_with_rectangle,
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = describe_move,
  .parameters = parameters,
  .randomise = randomise,
  .theory.longest_game = longest_game,
  .theory.count_descendants = count_descendants,
  .theory.explain = nb_chomp_explain,
  .theory.method = &nb_chomp_method,
  .art = &nb_chomp_art,
};
