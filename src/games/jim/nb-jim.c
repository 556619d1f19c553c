#include "games/jim/nb-jim.h"

#include "games/common/nb-heap.h"

static gboolean
add_disk (NbScanner *scanner, NbTerm *row, gboolean solid, GError **error)
{
  if (row->variant == NB_MAX_DISKS)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT,
                            _ ("A Jim row has at most 63 disks."));
  row->state = row->state << 1 | (solid ? 1 : 0);
  row->variant++;
  scanner->at++;
  return TRUE;
}

static gboolean
parse_digits (NbScanner *scanner, NbTerm *row, GError **error)
{
  gboolean braced = nb_scanner_open_subscript (scanner);

  while (nb_scanner_peek (scanner, 0) == '0' || nb_scanner_peek (scanner, 0) == '1')
    if (!add_disk (scanner, row, nb_scanner_peek (scanner, 0) == '1', error))
      return FALSE;

  if (row->variant == 0 || nb_scanner_is_digit (scanner, 0))
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_PARSE,
        _ ("A Jim row is written with 1 for a solid disk and 0 for an empty one, as in J0110."));
  return nb_scanner_close_subscript (scanner, braced, error);
}

static gboolean
is_disk (const NbScanner *scanner, guint ahead)
{
  gunichar symbol = nb_scanner_peek (scanner, ahead);

  return symbol == NB_SOLID_DISK || symbol == NB_EMPTY_DISK;
}

/* Lone disks with spaces between them are one row; any other space ends the row. */
static gboolean
parse_disks (NbScanner *scanner, NbTerm *row, GError **error)
{
  gboolean spaced = !is_disk (scanner, 1);

  while (is_disk (scanner, 0))
    {
      guint gap = 0;

      if (!add_disk (scanner, row, nb_scanner_peek (scanner, 0) == NB_SOLID_DISK, error))
        return FALSE;
      while (spaced && nb_scanner_peek (scanner, gap) == ' ')
        gap++;
      if (gap == 0 || !is_disk (scanner, gap))
        continue;

      if (!is_disk (scanner, gap + 1))
        scanner->at += gap;
      else if (row->variant > 1)
        return nb_scanner_fail (
            scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
            _ ("These disks could be one row or several. Remove the spaces, or put “|” between the rows."));
    }
  return TRUE;
}

static gboolean
parse (NbScanner *scanner, NbTerm *row, GError **error)
{
  if (nb_scanner_take_word (scanner, "jim") || nb_scanner_take (scanner, 'j'))
    nb_scanner_take_spaces (scanner);
  return is_disk (scanner, 0) ? parse_disks (scanner, row, error)
                              : parse_digits (scanner, row, error);
}

static void
append_disks (const NbTerm *row, const char *solid, const char *empty, GString *text)
{
  for (guint64 place = row->variant; place-- > 0;)
    g_string_append (text, row->state >> place & 1 ? solid : empty);
}

static void
format (const NbTerm *row, GString *text)
{
  g_string_append_c (text, 'J');
  append_disks (row, "1", "0", text);
}

char *
nb_jim_to_disks (const NbTerm *row)
{
  GString *text = g_string_new (NULL);

  append_disks (row, "●", "○", text);
  return g_string_free (text, FALSE);
}

static gboolean
check_move (const NbTerm *row, guint64 option, GError **error)
{
  if (row->state == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("This row has no solid disk, so it has no move."));
  if (option == row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Flip at least one disk."));
  if (option > row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("The leftmost disk that you flip must be solid."));
  return TRUE;
}

static char *
describe_move (const NbTerm *row, guint64 option)
{
  NbTerm after = nb_term_with_state (row, option);
  g_autofree char *disks = nb_jim_to_disks (&after);

  /* Translators: a move; %s is a row of disks such as ○○●○. */
  return g_strdup_printf (_ ("Change to %s"), disks);
}

static guint64
get_size (const NbTerm *row)
{
  return row->variant;
}

static guint64
get_last_state (const NbTerm *row)
{
  return ((guint64) 1 << row->variant) - 1;
}

/* Disks come and go on the left, where empty ones change nothing. */
static gboolean
resize (NbTerm *row, guint64 size, GError **error)
{
  if (size == 0 || size > NB_MAX_DISKS)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A Jim row has from 1 to 63 disks."));
  row->variant = size;
  row->state &= get_last_state (row);
  return TRUE;
}

NbTerm
nb_jim_from_nimber (guint64 nimber)
{
  return (NbTerm){ &nb_game_jim, nimber, 64 - __builtin_clzll (nimber | 1) };
}

static void
randomise (NbTerm *row, guint size, GRand *rand)
{
  row->variant = g_bit_storage (size);
  row->state = g_rand_int_range (rand, 1, 1 << row->variant);
}

const NbGame nb_game_jim = {
  .id = "jim",
  .name = N_ ("Jim"),
  .rule = N_ ("Flip disks in one row. The leftmost one that you flip must be solid."),
  .piece = N_ ("Row %u"),
  .example = "J101",
  .initials = "j●○",
  .parse = parse,
  .format = format,
  .visit_moves = nb_heap_visit_smaller,
  .check_move = check_move,
  .describe_move = describe_move,
  .longest_game = nb_heap_get_size,
  .randomise = randomise,
  .get_size = get_size,
  .resize = resize,
  .spell = nb_jim_to_disks,
  .get_last_state = get_last_state,
  .is_nim_heap = TRUE,
  .is_tame = TRUE,
};
