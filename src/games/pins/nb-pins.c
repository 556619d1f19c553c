/* Rows of pins: the octal games. Digit t of the code says how t neighbours may be taken: with 1 if
 * they are the whole row, 2 if one row is left, and 4 if two are. */

#include "games/pins/nb-pins.h"

#include <pthread.h>

#include "games/common/nb-heap.h"

#define MOST_PINS 10000

#define CODES_REMEMBERED 256

static const char too_many_pins[] = N_ ("A row has at most 10000 pins.");

guint
nb_pins_count (guint64 state)
{
  return (guint32) state + (guint32) (state >> 32);
}

static gboolean
read_code (NbScanner *scanner, guint64 *code, GError **error)
{
  guint digits = 0;

  nb_scanner_take_spaces (scanner);
  nb_scanner_take (scanner, '0');
  for (gboolean has_point = nb_scanner_take_any (scanner, ".,·");
       has_point && nb_scanner_peek (scanner, 0) >= '0' && nb_scanner_peek (scanner, 0) <= '7';
       scanner->at++)
    {
      if (++digits > NB_MAX_OCTAL_DIGITS)
        return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT,
                                _ ("An octal code has at most 8 digits."));
      *code |= (guint64) (nb_scanner_peek (scanner, 0) - '0') << 3 * digits;
    }
  if (digits == 0 || nb_scanner_is_digit (scanner, 0))
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            _ ("An octal code is “0.” and then digits from 0 to 7, as in 0.77."));
  nb_scanner_take_spaces (scanner);
  return TRUE;
}

static gboolean
parse (NbScanner *scanner, NbTerm *row, GError **error)
{
  gboolean is_kayles = nb_scanner_take_word (scanner, "kayles");

  if (!is_kayles && !nb_scanner_take (scanner, 'o'))
    return nb_scanner_fail_unexpected (scanner, error);
  if (!nb_scanner_read_size (scanner, 'O', MOST_PINS, _ (too_many_pins), &row->state, error))
    return FALSE;
  if (is_kayles)
    {
      row->variant = NB_KAYLES;
      return TRUE;
    }
  nb_scanner_take_spaces (scanner);
  if (!nb_scanner_take (scanner, '('))
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            _ ("Give the octal code in brackets, as in O12(0.77)."));
  return read_code (scanner, &row->variant, error)
         && (nb_scanner_take (scanner, ')')
             || nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                                 _ ("A closing “%c” is missing."), ')'));
}

char *
nb_pins_get_code (const NbTerm *row)
{
  GString *text = g_string_new ("0.");
  guint64 digits = row->variant >> 3;

  do
    g_string_append_c (text, '0' + (digits & 7));
  while ((digits >>= 3) != 0);
  return g_string_free (text, FALSE);
}

static void
format (const NbTerm *row, GString *text)
{
  g_autofree char *code = nb_pins_get_code (row);

  g_string_append_printf (text, "O%" PRIu64 "(%s)", row->state, code);
}

static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  for (guint take = 1; take <= MIN (row->state, NB_MAX_OCTAL_DIGITS); take++)
    {
      guint left = row->state - take;

      if (nb_octal_allows (row->variant, take, left > 0) && !visit (left, data))
        return FALSE;
      for (guint first = 1; nb_octal_allows (row->variant, take, 2) && first < left; first++)
        if (!visit (nb_state_pair (first, left - first), data))
          return FALSE;
    }
  return TRUE;
}

static gboolean
check_move (const NbTerm *row, guint64 option, GError **error)
{
  guint64 first = (guint32) option, second = option >> 32;
  guint take = row->state - first - second;
  guint n_rows_left = (first > 0) + (second > 0);

  if (first + second >= row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Take at least one pin."));
  if (nb_octal_allows (row->variant, take, n_rows_left))
    return TRUE;
  if (take > NB_MAX_OCTAL_DIGITS || (row->variant >> 3 * take & 7) == 0)
    return nb_fail (
        error, NB_ERROR_ILLEGAL_MOVE,
        NB_NGETTEXT ("This game never lets you take %u pin. Drag across pins to take several.",
                     "This game never lets you take %u pins.", take),
        take);
  if (n_rows_left == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("In this game, taking that many must leave some pins standing."));
  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                  n_rows_left == 1
                      ? _ ("In this game, that many cannot be taken from the end of a longer row.")
                      : _ ("In this game, taking that many must not part the row."));
}

static char *
describe_move (const NbTerm *row, guint64 option)
{
  guint first = (guint32) option + 1, last = row->state - (option >> 32);

  return first == last ? g_strdup_printf (_ ("Take pin %u"), first)
                       : g_strdup_printf (_ ("Take pins %u to %u"), first, last);
}

/* A game is a tiling of the row by takes and by pins that stay, in which each two takes that touch
 * have an order. So one pass finds the most takes for every length, from three kinds of last tile.
 */
static void
tabulate_lengths (guint64 code, guint16 *lengths)
{
  enum
  {
    WENT_FIRST,
    GOES_LATER,
    STAYS,
    N_TILES
  };
  g_autofree int (*most)[N_TILES] = g_malloc ((MOST_PINS + 1) * sizeof *most);
  for (guint n = 0; n <= MOST_PINS; n++)
    {
      most[n][WENT_FIRST] = n == 0 ? 0 : G_MININT;
      most[n][GOES_LATER] = G_MININT;
      most[n][STAYS] = n == 0 ? G_MININT : MAX (most[n - 1][WENT_FIRST], most[n - 1][STAYS]);
      for (guint take = 1; take <= MIN (n, NB_MAX_OCTAL_DIGITS); take++)
        for (guint before = 0; before < N_TILES; before++)
          for (guint tile = WENT_FIRST; tile <= GOES_LATER; tile++)
            if (nb_octal_allows (code, take, (before != WENT_FIRST) + (tile == WENT_FIRST)))
              most[n][tile] = MAX (most[n][tile], most[n - take][before] + 1);
      lengths[n] = MAX (0, MAX (most[n][GOES_LATER], most[n][STAYS]));
    }
}

static guint64
longest_game (const NbTerm *row)
{
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static guint64 codes[CODES_REMEMBERED];
  static guint16 lengths[CODES_REMEMBERED][MOST_PINS + 1];
  static guint n_tabulated;
  guint slot = 0;
  guint64 length;

  pthread_mutex_lock (&lock);
  while (slot < CODES_REMEMBERED && codes[slot] != row->variant)
    slot++;
  if (slot == CODES_REMEMBERED)
    {
      slot = n_tabulated++ % CODES_REMEMBERED;
      codes[slot] = row->variant;
      tabulate_lengths (row->variant, lengths[slot]);
    }
  length = lengths[slot][(guint32) row->state] + lengths[slot][row->state >> 32];
  pthread_mutex_unlock (&lock);
  return length;
}

static void
randomise (NbTerm *row, guint size, GRand *rand)
{
  row->variant = NB_KAYLES;
  row->state = g_rand_int_range (rand, size / 2 + 1, size + 1);
}

static gboolean
resize (NbTerm *row, guint64 size, GError **error)
{
  if (size > MOST_PINS)
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_many_pins));
  row->state = size;
  return TRUE;
}

static guint64
get_last_state (const NbTerm *row)
{
  return MOST_PINS;
}

static guint
split (const NbTerm *row, guint64 parts[NB_MAX_PARTS])
{
  NbTerm rows[2];
  guint n_rows = nb_term_divide (row, rows);

  for (guint i = 0; i < n_rows; i++)
    parts[i] = rows[i].state;
  return n_rows;
}

static char *
describe_rule (const NbTerm *row)
{
  static const char *const places[] = {
    NULL,
    N_ ("You may take %u only as a whole row."),
    N_ ("You may take %u only from the end of a longer row."),
    N_ ("You may take %u only from an end of a row."),
    N_ ("You may take %u only from inside a row."),
    N_ ("You may take %u from inside a row, or as a whole row."),
    N_ ("You may take %u anywhere, but not as a whole row."),
    N_ ("You may take %u anywhere.")
  };
  GString *text;

  if (row->variant == NB_KAYLES)
    return g_strdup (_ ("Take one pin, or two that stand side by side."));
  text = g_string_new (_ ("Take pins that stand side by side."));
  for (guint take = 1; take <= NB_MAX_OCTAL_DIGITS; take++)
    {
      const char *place = places[row->variant >> 3 * take & 7];
      g_autofree char *sentence = place != NULL ? nb_format_number (_ (place), take) : NULL;

      if (sentence != NULL)
        g_string_append_printf (text, " %s", sentence);
    }
  return g_string_free (text, FALSE);
}

const NbGame nb_game_pins = {
  .id = "pins",
  .name = N_ ("Kayles"),
  .rule = N_ (
      "Click a pin or drag across neighbours: one or two in Kayles, or what another code allows."),
  .piece = N_ ("Row %u"),
  .example = "O6(0.77)",
  .initials = "ok",
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .check_move = check_move,
  .describe_move = describe_move,
  .longest_game = longest_game,
  .randomise = randomise,
  .get_size = nb_heap_get_size,
  .resize = resize,
  .get_last_state = get_last_state,
  .describe_rule = describe_rule,
  .divides = TRUE,
  .is_octal = TRUE,
  .split = split,
};
