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

/* Whether a base stands there, in subscript digits or as in "_2" and "_{2}". */
static gboolean
is_base (const NbScanner *self, guint ahead)
{
  return is_subscript (self, ahead)
         || (nb_scanner_peek (self, ahead) == '_'
             && nb_scanner_is_digit (self, ahead + 1 + (nb_scanner_peek (self, ahead + 1) == '{')));
}

static gboolean
is_bracketed_numeral (const NbScanner *self)
{
  guint digits = nb_scanner_peek (self, 0) == '(' ? count_like_digits (self, 1) : 0;

  return digits > 0 && nb_scanner_peek (self, 1 + digits) == ')' && is_base (self, 2 + digits);
}

static Numeral
measure_numeral (const NbScanner *self)
{
  static const struct
  {
    const char *suffix;
    guint base;
  } bases[] = {
    { "2", 2 }, { "_2", 2 }, { "_{2}", 2 }, { "10", 10 }, { "_10", 10 }, { "_{10}", 10 }
  };
  guint bracket = is_bracketed_numeral (self);
  Numeral numeral = { bracket, count_like_digits (self, bracket), bracket, 10 };
  NbScanner after = *self;

  if (nb_scanner_measure_word (self, "0b") > 0 && nb_scanner_is_digit (self, 2))
    return (Numeral){ 2, count_like_digits (self, 2), 0, 2 };
  after.at += numeral.prefix + numeral.digits + numeral.suffix;
  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    {
      guint length = nb_scanner_measure_word (&after, bases[i].suffix);

      if (length > 0 && !nb_scanner_is_digit (&after, length) && !is_subscript (self, 0))
        return (Numeral){ bracket, numeral.digits, bracket + length, bases[i].base };
    }
  numeral.base = nb_scanner_is_digit (&after, 0) || is_base (&after, 0) ? 0 : 10;
  return numeral;
}

gboolean
nb_scanner_is_number (const NbScanner *self)
{
  return nb_scanner_is_digit (self, 0) || is_bracketed_numeral (self);
}

char
nb_scanner_open (NbScanner *self)
{
  if (nb_scanner_is_number (self))
    return 0;
  for (const char *pair = "()[]{}"; *pair != '\0'; pair += 2)
    if (nb_scanner_take (self, pair[0]))
      return pair[1];
  return 0;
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

static gboolean
refuse_no_number (const NbScanner *self, GError **error)
{
  g_autofree char *quoted = nb_scanner_quote (self);
  NbScanner ahead = *self;

  if (quoted == NULL || nb_scanner_take_any (&ahead, " +-|,;()[]{}"))
    return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE, _ ("A number is missing."));
  return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                          _ ("A number is needed here, and “%s” is not a digit."), quoted);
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
    return refuse_no_number (self, error);
  if (numeral.base == 0)
    return nb_scanner_fail (self, self->at + numeral.prefix + numeral.digits + numeral.suffix,
                            error, NB_ERROR_PARSE,
                            _ ("A number can be in base 10, or in base 2 as in 101₂."));
  if (!check_thousands (self, FALSE, error))
    return FALSE;
  self->at += numeral.prefix;
  for (guint i = 0; i < numeral.digits; i++, self->at++)
    {
      guint digit = nb_scanner_peek (self, 0) - '0';

      if (digit >= numeral.base)
        return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                                _ ("A binary number has only the digits 0 and 1, and no %u."),
                                digit);
      if (!g_uint64_checked_mul (number, *number, numeral.base)
          || !g_uint64_checked_add (number, *number, digit))
        *number = G_MAXUINT64;
    }
  self->at += numeral.suffix;
  return TRUE;
}

/* The length of digits, @mark and more digits at the cursor, or 0. */
static guint
measure_decimals (const NbScanner *self, char mark)
{
  guint whole = nb_scanner_count_digits (self, 0);

  return nb_scanner_peek (self, whole) == (gunichar) mark && nb_scanner_is_digit (self, whole + 1)
             ? whole + 1 + nb_scanner_count_digits (self, whole + 1)
             : 0;
}

static gboolean
check_decimal_point (const NbScanner *self, GError **error)
{
  guint length = measure_decimals (self, '.');
  g_autofree char *typed = NULL;

  if (length == 0)
    return TRUE;
  typed = nb_scanner_get_text (self, 0, length);
  return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                          _ ("“%s” has decimals. Write a whole number, with no point in it."),
                          typed);
}

/* Nobody writes the second of two sizes as in "3,00". A longer run, "10,05,03", is a list. */
static gboolean
check_decimal_comma (const NbScanner *self, GError **error)
{
  guint whole = nb_scanner_count_digits (self, 0), length = measure_decimals (self, ',');
  NbScanner second = { self->symbols, self->at + whole + 1 };
  gboolean continues_list =
      is_grouping_mark (self, -1, TRUE) && g_unichar_isdigit (nb_scanner_peek_typed (self, -2));
  g_autofree char *first = NULL;
  g_autofree char *decimals = NULL;

  if (whole == 0 || length < whole + 3 || length > whole + 4 || nb_scanner_peek (&second, 0) != '0'
      || continues_list || measure_decimals (&second, ',') > 0 || nb_scanner_has_base (&second))
    return TRUE;
  first = nb_scanner_get_text (self, 0, whole);
  decimals = nb_scanner_get_text (&second, 0, length - whole - 1);
  return nb_scanner_fail (
      self, self->at, error, NB_ERROR_AMBIGUOUS,
      _ ("“%s,%s” looks like a number with decimals. Write “%s” for one whole number, or “%s, %u” for two."),
      first, decimals, first, first, (guint) g_ascii_strtoull (decimals, NULL, 10));
}

static gboolean
take_caret (NbScanner *self)
{
  guint gap = nb_scanner_count_spaces (self, 0);

  if (nb_scanner_peek (self, gap) != '^')
    return FALSE;
  self->at += gap + 1 + nb_scanner_count_spaces (self, gap + 1);
  return TRUE;
}

/* Programmers write a nim-sum as "3^5^7", so only a single power of 2 or 10 is taken as one. */
static gboolean
raise_to_power (NbScanner *self, guint start, guint64 *count, GError **error)
{
  char closer = nb_scanner_open (self);
  guint64 base = *count, exponent;

  if (!check_decimal_point (self, error) || !nb_scanner_read_number (self, &exponent, error)
      || (closer != 0 && !nb_scanner_close (self, closer, error)))
    return FALSE;
  if ((base != 2 && base != 10) || take_caret (self))
    return nb_scanner_fail (
        self, start, error, NB_ERROR_AMBIGUOUS,
        _ ("This “^” could be a power or a nim-sum. Write the number out, or put “+” between the terms of a sum."));
  for (*count = 1; exponent > 0 && *count < G_MAXUINT64; exponent--)
    if (!g_uint64_checked_mul (count, *count, base))
      *count = G_MAXUINT64;
  return TRUE;
}

gboolean
nb_scanner_read_count (NbScanner *self, guint64 *count, GError **error)
{
  guint start = self->at;

  *count = 0;
  return check_decimal_point (self, error) && nb_scanner_read_number (self, count, error)
         && (!take_caret (self) || raise_to_power (self, start, count, error));
}

gboolean
nb_scanner_read_size (
    NbScanner *self, guint64 limit, const char *limit_message, guint64 *size, GError **error)
{
  gboolean braced = nb_scanner_open_subscript (self);
  guint start = self->at;

  if (!check_thousands (self, TRUE, error) || !check_decimal_comma (self, error)
      || !nb_scanner_read_count (self, size, error))
    return FALSE;
  if (*size > limit)
    return nb_scanner_fail (self, start, error, NB_ERROR_LIMIT, "%s", limit_message);
  return nb_scanner_close_subscript (self, braced, error);
}

/* The length of a dash before a digit, with spaces on both sides or on neither, or 0. The one in
 * "3 -5" is a minus. */
static guint
measure_dash (const NbScanner *self, guint ahead)
{
  guint before = nb_scanner_count_spaces (self, ahead);
  guint after = nb_scanner_count_spaces (self, ahead + before + 1);

  return nb_scanner_peek (self, ahead + before) == '-' && (before > 0) == (after > 0)
                 && nb_scanner_is_digit (self, ahead + before + 1 + after)
             ? before + 1 + after
             : 0;
}

gboolean
nb_scanner_read_dash (NbScanner *self, gboolean *dashed, GError **error)
{
  guint length = measure_dash (self, 0);
  NbScanner next = { self->symbols, self->at + length };

  if (length > 0 && !*dashed
      && !(nb_scanner_read_count (&next, &(guint64){ 0 }, NULL) && measure_dash (&next, 0) > 0))
    return nb_scanner_fail (
        self, self->at + nb_scanner_count_spaces (self, 0), error, NB_ERROR_AMBIGUOUS,
        _ ("This dash could part two numbers, give a range or subtract. Write each number, as in “3, 5” or “3, 4, 5”."));
  self->at += length;
  *dashed = length > 0;
  return TRUE;
}

/* Outside brackets, a separator belongs to the list only if another number follows it. */
static gboolean
take_list_separator (NbScanner *self, gboolean in_brackets)
{
  NbScanner ahead = *self;
  gboolean has_mark = nb_scanner_take_separator (&ahead, ",;");

  if (!nb_scanner_is_number (&ahead) && !(in_brackets && has_mark))
    return FALSE;
  *self = ahead;
  return TRUE;
}

guint
nb_scanner_read_list (
    NbScanner *self, guint64 *numbers, guint most, const char *limit_message, GError **error)
{
  char closer = nb_scanner_open (self);
  gboolean dashed = FALSE;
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
      if (!nb_scanner_read_count (self, &numbers[count++], error)
          || !nb_scanner_read_dash (self, &dashed, error))
        return 0;
    }
  while (dashed || take_list_separator (self, closer != 0));
  return closer == 0 || nb_scanner_close (self, closer, error) ? count : 0;
}
