#include "games/common/nb-rectangle.h"
#include "games/cram/nb-cram.h"

typedef struct
{
  guint64 covered;
  guint n_squares;
} Rows;

/* Word processors turn three dots into one character. */
static guint
take_squares (NbScanner *scanner, gboolean *is_covered)
{
  *is_covered = nb_scanner_take_any (scanner, "x#") || nb_scanner_take_word (scanner, "×")
                || nb_scanner_take_word (scanner, "■");
  if (*is_covered || nb_scanner_take (scanner, '.') || nb_scanner_take_word (scanner, "·")
      || nb_scanner_take_word (scanner, "□"))
    return 1;
  return nb_scanner_take_word (scanner, "…") ? 3 : 0;
}

/* Returns its length. */
static guint
read_row (NbScanner *scanner, Rows *rows)
{
  guint first = rows->n_squares;
  gboolean is_covered;

  for (guint count; (count = take_squares (scanner, &is_covered)) > 0; rows->n_squares += count)
    if (is_covered && rows->n_squares < NB_CRAM_MOST_SQUARES)
      rows->covered |= (guint64) 1 << rows->n_squares;
  return rows->n_squares - first;
}

/* Without brackets only a slash leads on, since "Cram ../.. xor 3" is a sum. */
static gboolean
take_row_end (NbScanner *scanner, gboolean in_brackets)
{
  NbScanner ahead = *scanner, row;

  nb_scanner_take_spaces (&ahead);
  if (!nb_scanner_take_any (&ahead, in_brackets ? "/|,;" : "/") && !in_brackets)
    return FALSE;
  nb_scanner_take_spaces (&ahead);
  row = ahead;
  if (take_squares (&row, &(gboolean){ FALSE }) == 0)
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

static gboolean
refuse_symbol (const NbScanner *scanner, GError **error)
{
  return nb_scanner_fail (
      scanner, scanner->at, error, NB_ERROR_PARSE,
      _ ("Write an empty board as Cram(4x5), or its rows as Cram(..X/.../X..), with X for a covered square."));
}

static gboolean
read_rows (
    NbScanner *scanner, guint64 *n_rows, guint64 *n_columns, guint64 *covered, GError **error)
{
  char closer = nb_scanner_open (scanner);
  Rows rows = { 0 };

  nb_scanner_take_spaces (scanner);
  do
    {
      guint start = scanner->at, length = read_row (scanner, &rows);

      if (length == 0 || nb_scanner_is_letter (scanner, 0) || nb_scanner_is_digit (scanner, 0))
        return refuse_symbol (scanner, error);
      if (++*n_rows > 1 && length != *n_columns)
        return nb_scanner_fail (
            scanner, start, error, NB_ERROR_PARSE,
            NB_NGETTEXT ("Row %u has %u square, and the first has %u. Fill a short row up with X.",
                         "Row %u has %u squares, and the first has %u. Fill a short row up with X.",
                         length),
            (guint) *n_rows, length, (guint) *n_columns);
      *n_columns = length;
    }
  while (take_row_end (scanner, closer != 0));
  *covered = rows.covered;
  return closer == 0 || nb_scanner_close (scanner, closer, error);
}

/* As in "Cram(4,5)". */
static gboolean
take_two_numbers (NbScanner *scanner, guint64 *rows, guint64 *columns)
{
  NbScanner ahead = *scanner;
  guint64 numbers[2];

  if (nb_scanner_open (&(NbScanner){ scanner->symbols, scanner->at }) == 0
      || nb_scanner_read_list (&ahead, numbers, 2, "", NULL) != 2)
    return FALSE;
  *scanner = ahead;
  *rows = numbers[0];
  *columns = numbers[1];
  return TRUE;
}

gboolean
nb_cram_parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  gboolean name_is_last = nb_rectangle_precedes (*scanner, "Cram");
  guint64 rows = 0, columns = 0, covered = 0;
  g_autoptr (GError) refusal = NULL;
  guint start = scanner->at;

  if (!name_is_last)
    nb_game_take_keyword (game, scanner);
  if (!(nb_rectangle_is_next (*scanner)
            ? nb_rectangle_read (scanner, &rows, &columns, error)
            : take_two_numbers (scanner, &rows, &columns)
                  || read_rows (scanner, &rows, &columns, &covered, error)))
    return FALSE;
  if (name_is_last)
    nb_scanner_take_word (scanner, " Cram");
  if (!nb_cram_make (term, game, rows, columns, &refusal))
    return nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s", refusal->message);
  term->state &= ~covered;
  return TRUE;
}

void
nb_cram_format (const NbTerm *term, GString *text)
{
  const NbCramBoard *board = nb_cram_get_board (term);

  g_string_append (text, "Cram(");
  if (term->state == board->all)
    g_string_append_printf (text, "%ux%u", board->rows, board->columns);
  for (guint square = 0; term->state != board->all && square < board->rows * board->columns;
       square++)
    {
      if (square > 0 && square % board->columns == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, term->state >> square & 1 ? '.' : 'X');
    }
  g_string_append_c (text, ')');
}
