#include "core/nb-scanner.h"

/* The scanner's numbers, and the ways of writing one that could be misread. */

static gboolean
is_subscript (const NbScanner *self, guint ahead)
{
  gunichar typed = nb_scanner_peek_typed (self, (int) ahead);

  return typed >= 0x2080 && typed <= 0x2089;
}

/* The length of a run of digits that are all subscripts, or all ordinary. */
static guint
count_like_digits (const NbScanner *self, guint ahead)
{
  guint count = 0;

  while (nb_scanner_is_digit (self, ahead + count)
         && is_subscript (self, ahead + count) == is_subscript (self, ahead))
    count++;
  return count;
}

typedef struct
{
  guint prefix, digits, suffix; /* Their lengths. */
  guint base;                   /* 0 for one that cannot be read. */
} Numeral;

static Numeral
measure_numeral (const NbScanner *self)
{
  static const struct
  {
    const char *suffix;
    guint base;
  } bases[] = { { "2", 2 }, { "_2", 2 }, { "_{2}", 2 }, { "10", 10 }, { "_{10}", 10 } };
  Numeral numeral = { 0, count_like_digits (self, 0), 0, 10 };
  NbScanner after = *self;

  if (nb_scanner_measure_word (self, "0b") > 0 && nb_scanner_is_digit (self, 2))
    return (Numeral){ 2, count_like_digits (self, 2), 0, 2 };
  after.at += numeral.digits;
  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    {
      guint length = nb_scanner_measure_word (&after, bases[i].suffix);

      if (length > 0 && !nb_scanner_is_digit (&after, length) && !is_subscript (self, 0))
        return (Numeral){ 0, numeral.digits, length, bases[i].base };
    }
  numeral.base = nb_scanner_is_digit (&after, 0) ? 0 : 10;
  return numeral;
}

gboolean
nb_scanner_has_base (const NbScanner *self)
{
  Numeral numeral = measure_numeral (self);

  return numeral.prefix + numeral.suffix > 0;
}

/* The spaces that typesetting puts between thousands. */
static gboolean
is_grouping_space (gunichar typed)
{
  return typed == 0x00A0 || typed == 0x2007 || typed == 0x2009 || typed == 0x202F;
}

static gboolean
is_grouping_mark (const NbScanner *self, int ahead, gboolean commas)
{
  gunichar typed = nb_scanner_peek_typed (self, ahead);

  return is_grouping_space (typed) || (commas && (typed == ',' || typed == 0xFF0C));
}

/* The length of a number such as "12,345,678" at the cursor, or 0. A run with any other group,
 * such as "3,5,100", can only be a list. */
static guint
measure_thousands (const NbScanner *self, gboolean commas)
{
  guint first = nb_scanner_count_digits (self, 0);
  guint length = first;
  gboolean continues_list =
      is_grouping_mark (self, -1, commas) && g_unichar_isdigit (nb_scanner_peek_typed (self, -2));

  if (first == 0 || first > 3 || nb_scanner_peek (self, 0) == '0' || continues_list)
    return 0;
  for (; is_grouping_mark (self, (int) length, commas) && nb_scanner_is_digit (self, length + 1);
       length += 4)
    if (count_like_digits (self, length + 1) != 3 || nb_scanner_is_digit (self, length + 4))
      return 0;
  return length > first ? length : 0;
}

static gboolean
check_thousands (const NbScanner *self, gboolean commas, GError **error)
{
  guint length = measure_thousands (self, commas);
  g_autofree char *typed = NULL;
  g_autofree char *joined = NULL;
  g_autofree char *apart = NULL;
  g_auto (GStrv) groups = NULL;

  if (length == 0)
    return TRUE;
  typed = nb_scanner_get_text (self, 0, length);
  groups = g_strsplit_set (typed, ", ", -1);
  joined = g_strjoinv ("", groups);
  apart = g_strjoinv (", ", groups);
  return nb_scanner_fail (self, self->at, error, NB_ERROR_AMBIGUOUS,
                          _ ("“%s” could be one number or several. Write “%s” or “%s”."), typed,
                          joined, apart);
}

gboolean
nb_scanner_read_number (NbScanner *self, guint64 *number, GError **error)
{
  Numeral numeral = measure_numeral (self);

  *number = 0;
  if (nb_scanner_peek (self, 0) == '-' && nb_scanner_is_digit (self, 1))
    return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                            _ ("A number cannot be negative."));
  if (numeral.digits == 0)
    return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE, _ ("A number is missing."));
  if (numeral.base == 0)
    return nb_scanner_fail (self, self->at + numeral.digits, error, NB_ERROR_PARSE,
                            _ ("A number can be in base 10, or in base 2 as in 101₂."));
  if (!check_thousands (self, FALSE, error))
    return FALSE;
  self->at += numeral.prefix;
  for (guint i = 0; i < numeral.digits; i++, self->at++)
    {
      guint digit = nb_scanner_peek (self, 0) - '0';

      if (digit >= numeral.base)
        return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                                _ ("A binary number has only the digits 0 and 1."));
      if (!g_uint64_checked_mul (number, *number, numeral.base)
          || !g_uint64_checked_add (number, *number, digit))
        *number = G_MAXUINT64;
    }
  self->at += numeral.suffix;
  return TRUE;
}

gboolean
nb_scanner_read_size (
    NbScanner *self, guint64 limit, const char *limit_message, guint64 *size, GError **error)
{
  gboolean braced = nb_scanner_open_subscript (self);
  guint start = self->at;

  if (!check_thousands (self, TRUE, error) || !nb_scanner_read_number (self, size, error))
    return FALSE;
  if (*size > limit)
    return nb_scanner_fail (self, start, error, NB_ERROR_LIMIT, "%s", limit_message);
  return nb_scanner_close_subscript (self, braced, error);
}

/* Outside brackets, a separator belongs to the list only if another number follows it. */
static gboolean
take_separator (NbScanner *self, gboolean in_brackets)
{
  NbScanner ahead = *self;
  gboolean has_mark;

  nb_scanner_take_spaces (&ahead);
  has_mark = nb_scanner_take_any (&ahead, ",;");
  nb_scanner_take_spaces (&ahead);
  if (!nb_scanner_is_digit (&ahead, 0) && !(in_brackets && has_mark))
    return FALSE;
  *self = ahead;
  return TRUE;
}

guint
nb_scanner_read_list (
    NbScanner *self, guint64 *numbers, guint most, const char *limit_message, GError **error)
{
  char closer = nb_scanner_open (self);
  guint count = 0;

  nb_scanner_take_spaces (self);
  do
    {
      if (count == most)
        return nb_scanner_fail (self, self->at, error, NB_ERROR_LIMIT, "%s", limit_message);
      if (count > 0 && nb_scanner_peek (self, 0) == '0' && nb_scanner_count_digits (self, 0) == 3)
        return nb_scanner_fail (
            self, self->at, error, NB_ERROR_AMBIGUOUS,
            _ ("This could be one number or two. Write large numbers without commas or spaces."));
      if (!nb_scanner_read_number (self, &numbers[count++], error))
        return 0;
    }
  while (take_separator (self, closer != 0));
  return closer == 0 || nb_scanner_close (self, closer, error) ? count : 0;
}
