#include "games/pins/nb-pins.h"

#include <pthread.h>

#include "games/common/nb-heap.h"

#define CODES_REMEMBERED 256

static const char too_many_pins[] = N_ ("A row has at most 10000 pins.");

static gboolean
refuse_digit (const NbScanner *scanner, GError **error)
{
  g_autofree char *quoted = nb_scanner_quote (scanner);

  return nb_scanner_fail (
      scanner, scanner->at, error, NB_ERROR_PARSE,
      _ ("“%s” is not an octal digit. The digits of a code go from 0 to 7, as in 0.77."), quoted);
}

static gboolean
read_code (NbScanner *scanner, const NbRules **rules, GError **error)
{
  NbPinsRules read = { { &nb_game_pins } };
  guint digits = 0;
  gboolean has_point;

  nb_scanner_take_spaces (scanner);
  read.code = nb_scanner_take (scanner, '4') ? NB_OCTAL_SPLITS : 0;
  if (read.code == 0)
    nb_scanner_take (scanner, '0');
  has_point = nb_scanner_take_any (scanner, ".,") || nb_scanner_take_word (scanner, "·");
  for (; has_point && nb_scanner_peek (scanner, 0) >= '0' && nb_scanner_peek (scanner, 0) <= '7';
       scanner->at++)
    {
      if (++digits > NB_MAX_OCTAL_DIGITS)
        return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT,
                                _ ("An octal code has at most 8 digits."));
      read.code |= (guint64) (nb_scanner_peek (scanner, 0) - '0') << 3 * digits;
    }
  if (has_point && g_unichar_isalnum (nb_scanner_peek (scanner, 0)))
    return refuse_digit (scanner, error);
  if (digits == 0)
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_PARSE,
        _ ("An octal code is “0.” or “4.” and then digits from 0 to 7, as in 0.77."));
  *rules = nb_rules_intern (&read.rules, sizeof read);
  return TRUE;
}

static gboolean
read_length (NbScanner *scanner, NbTerm *row, GError **error)
{
  return nb_scanner_read_size (scanner, NB_MAX_PINS, _ (too_many_pins), &row->state, error);
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *row, GError **error)
{
  char closer;

  nb_scanner_take (scanner, 'o');
  if (!read_length (scanner, row, error))
    return FALSE;
  nb_scanner_take_spaces (scanner);
  closer = nb_scanner_open (scanner);
  if (closer == 0)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            _ ("Give the octal code in brackets, as in O12(0.77)."));
  return read_code (scanner, &row->rules, error) && nb_scanner_close (scanner, closer, error);
}

static char *
format_code (const NbRules *rules)
{
  GString *text = g_string_new (nb_pins_can_split (rules) ? "4." : "0.");
  guint64 digits = nb_pins_get_code (rules) >> 3;

  do
    g_string_append_c (text, '0' + (digits & 7));
  while ((digits >>= 3) != 0);
  return g_string_free (text, FALSE);
}

static void
format (const NbTerm *row, GString *text)
{
  g_autofree char *code = format_code (row->rules);

  g_string_append_printf (text, "O%" PRIu64 "(%s)", row->state, code);
}

static inline NbOption
knock_down (const NbTerm *row, guint before, guint count)
{
  guint64 move = nb_pins_move (before, count);
  guint after = row->state - before - count;

  if (after == 0)
    return nb_option_of (move, before);
  return before == 0 ? (NbOption){ move, 1, { after }, { count } }
                     : (NbOption){ move, 2, { before, after }, { 0, before + count } };
}

/* For each count: the right end, the left end, and then the inside from the left. */
static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  guint64 code = nb_pins_get_code (row->rules);

  for (guint count = 1; count <= MIN (row->state, NB_MAX_OCTAL_DIGITS); count++)
    {
      guint left = row->state - count;
      NbOption option = knock_down (row, left, count);

      if (nb_octal_allows (code, count, left > 0) && !visit (&option, data))
        return FALSE;
      for (guint before = !nb_octal_allows (code, count, 1);
           before < (nb_octal_allows (code, count, 2) ? left : MIN (left, 1)); before++)
        {
          option = knock_down (row, before, count);
          if (!visit (&option, data))
            return FALSE;
        }
    }
  for (guint before = 1; nb_pins_can_split (row->rules) && before < row->state; before++)
    {
      NbOption option = knock_down (row, before, 0);

      if (!visit (&option, data))
        return FALSE;
    }
  return TRUE;
}

static gboolean
play (const NbTerm *row, guint64 move, NbOption *option, GError **error)
{
  guint64 code = nb_pins_get_code (row->rules), before = move >> 32;
  guint take = (guint32) move;
  guint n_rows_left = (before > 0) + (before + take < row->state);

  if (take == 0 && !(nb_pins_can_split (row->rules) && n_rows_left == 2))
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Take at least one pin."));
  if (before + take > row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Take pins that stand side by side."));
  *option = knock_down (row, before, take);
  if (nb_octal_allows (code, take, n_rows_left))
    return TRUE;
  if (take > NB_MAX_OCTAL_DIGITS || (code >> 3 * take & 7) == 0)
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
describe_move (const NbTerm *row, guint offset, guint64 move)
{
  guint first = offset + (move >> 32) + 1, last = first + (guint32) move - 1;

  if ((guint32) move == 0)
    return g_strdup_printf (_ ("part the row after pin %u"), last);
  if (first == last)
    return g_strdup_printf (_ ("knock down pin %u"), first);
  return g_strdup_printf (first + 1 == last ? _ ("knock down pins %u and %u")
                                            : _ ("knock down pins %u to %u"),
                          first, last);
}

/* The longest game, for each length of row. A game tiles the row with takes and with pins that
 * stay, and of two takes that touch, one came first. So one pass is enough, with three kinds of
 * last tile. */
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
  g_autofree int (*most)[N_TILES] = g_malloc ((NB_MAX_PINS + 1) * sizeof *most);
  for (guint n = 0; n <= NB_MAX_PINS; n++)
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
  static guint16 lengths[CODES_REMEMBERED][NB_MAX_PINS + 1];
  static guint n_tabulated;
  guint64 code = nb_pins_get_code (row->rules);
  guint slot = 0;
  guint64 length;

  if (nb_pins_can_split (row->rules))
    return NB_UNKNOWN;
  pthread_mutex_lock (&lock);
  while (slot < CODES_REMEMBERED && codes[slot] != code)
    slot++;
  if (slot == CODES_REMEMBERED)
    {
      slot = n_tabulated++ % CODES_REMEMBERED;
      codes[slot] = code;
      tabulate_lengths (code, lengths[slot]);
    }
  length = lengths[slot][row->state];
  pthread_mutex_unlock (&lock);
  return length;
}

static gboolean
resize (NbTerm *row, guint64 size, GError **error)
{
  if (size > NB_MAX_PINS)
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_many_pins));
  row->state = size;
  return TRUE;
}

static guint64
get_most (const NbTerm *row)
{
  return NB_MAX_PINS;
}

/* By Guy and Smith's theorem, a period that has held for this many values holds for ever. */
static guint
count_values_to_prove (const NbRules *rules, guint start, guint length)
{
  return 2 * MAX (start, 1) + 2 * length + (g_bit_storage (nb_pins_get_code (rules)) - 1) / 3;
}

static char *
name_rules (const NbRules *rules)
{
  static const char *const known[][2] = { { "0.07", N_ ("Dawson’s Kayles") },
                                          { "0.137", N_ ("Dawson’s Chess") },
                                          { "0.007", N_ ("Treblecross") } };
  g_autofree char *code = format_code (rules);

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (code, known[i][0]))
      return g_strdup (_ (known[i][1]));
  /* Translators: %s is an octal code, such as 0.137. */
  return nb_pins_get_code (rules) != NB_KAYLES ? g_strdup_printf (_ ("Pins %s"), code) : NULL;
}

static char *
describe_rules (const NbRules *rules)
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
  guint64 code = nb_pins_get_code (rules);
  GString *text;

  if (code == NB_KAYLES)
    return g_strdup (_ ("Take one pin, or two that stand side by side."));
  text = g_string_new (_ ("Take pins that stand side by side."));
  for (guint take = 1; take <= NB_MAX_OCTAL_DIGITS; take++)
    {
      const char *place = places[code >> 3 * take & 7];
      g_autofree char *sentence = place != NULL ? nb_format_number (_ (place), take) : NULL;

      if (sentence != NULL)
        g_string_append_printf (text, " %s", sentence);
    }
  if (nb_pins_can_split (rules))
    g_string_append_printf (text, " %s",
                            _ ("You may also part a row at a link, and take nothing."));
  return g_string_free (text, FALSE);
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, nb_heap_get_size, resize, get_most },
  { 0 },
};

static void
randomise (NbTerm *row, guint size, GRand *rand)
{
  row->state = g_rand_int_range (rand, size / 2 + 1, size + 1);
}

const NbGame nb_game_pins = {
  .id = "pins",
  .name = N_ ("Kayles"),
  .rule = N_ ("Knock down neighbouring pins: one or two in Kayles, or what another code allows."),
  .noun = N_ ("Row %s"),
  .examples = NB_EXAMPLES ("O6(0.77)", "O6(0.137)", "O6(0.07)", "O6(4.3)"),
  .group = NB_GROUP_SPLITTING,
  .names = NB_NAMES ({ "Kayles", read_length, "O0(0.77)" },
                     { "K", read_length, "O0(0.77)" },
                     { "Dawson’s Kayles", read_length, "O0(0.07)" },
                     { "Dawson’s Chess", read_length, "O0(0.137)" },
                     { "Treblecross", read_length, "O0(0.007)" },
                     { "o" }),
  .parse = parse,
  .format = format,
  .parse_rules = read_code,
  .format_rules = format_code,
  .visit_moves = visit_moves,
  .play = play,
  .divides = TRUE,
  .describe_move = describe_move,
  .name_rules = name_rules,
  .describe_rules = describe_rules,
  .parameters = parameters,
  .randomise = randomise,
  .theory.longest_game = longest_game,
  .theory.count_values_to_prove = count_values_to_prove,
  .theory.explain = nb_kayles_explain,
  .theory.method = &nb_pins_method,
  .art = &nb_pins_art,
};
