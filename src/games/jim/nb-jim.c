#include "games/jim/nb-jim.h"

#define MOST_DISKS 63

/* A row while it is read. */
typedef struct
{
  guint64 disks;
  guint length;
} Row;

static NbTerm
make_row (guint64 disks, guint length)
{
  NbJimRules rules = { { &nb_game_jim }, length };

  return (NbTerm){ nb_rules_intern (&rules.rules, sizeof rules), disks };
}

static gboolean
add_disk (NbScanner *scanner, Row *row, gboolean solid, GError **error)
{
  if (row->length == MOST_DISKS)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT,
                            _ ("A Jim row has at most 63 disks."));
  row->disks = row->disks << 1 | (solid ? 1 : 0);
  row->length++;
  scanner->at++;
  return TRUE;
}

/* Refuses "J101 110" and "J1 0 1". The later digits would be read as Nim heaps, which is hardly
 * meant. */
static gboolean
check_next_number (const NbScanner *scanner, guint n_disks, GError **error)
{
  NbScanner next = *scanner;
  guint length;
  g_autofree char *digits = NULL;

  nb_scanner_take_separator (&next, nb_scanner_peek (scanner, 0) == ',' ? "," : "");
  length = nb_scanner_count_digits (&next, 0);
  digits = nb_scanner_get_text (&next, 0, length);
  if (length == 0 || strspn (digits, "01") < length || (length < 3 && (length > 1 || n_disks > 1)))
    return TRUE;
  return nb_scanner_fail (scanner, next.at, error, NB_ERROR_AMBIGUOUS,
                          _ ("“%s” could be a Jim row or a heap. Write J%s or N%s."), digits,
                          digits, digits);
}

static gboolean
parse_digits (NbScanner *scanner, Row *row, GError **error)
{
  gboolean braced = nb_scanner_open_subscript (scanner);

  while (nb_scanner_peek (scanner, 0) == '0' || nb_scanner_peek (scanner, 0) == '1')
    if (!add_disk (scanner, row, nb_scanner_peek (scanner, 0) == '1', error))
      return FALSE;

  if (nb_scanner_is_digit (scanner, 0))
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_PARSE,
        _ ("“%c” is not a disk. A Jim row is written with 1 for a solid disk and 0 for an empty one, as in J0110."),
        (char) nb_scanner_peek (scanner, 0));
  if (row->length == 0)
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
parse_disks (NbScanner *scanner, Row *row, GError **error)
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
      else if (row->length > 1)
        return nb_scanner_fail (
            scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
            _ ("These disks could be one row or several. Remove the spaces, or put “|” between the rows."));
    }
  return TRUE;
}

static gboolean
parse_row (NbScanner *scanner, NbTerm *term, GError **error)
{
  Row row = { 0 };

  if (!(is_disk (scanner, 0) ? parse_disks : parse_digits) (scanner, &row, error))
    return FALSE;
  *term = make_row (row.disks, row.length);
  return TRUE;
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  gboolean has_letter = nb_scanner_take (scanner, 'j');

  nb_scanner_take_spaces (scanner);
  return parse_row (scanner, term, error)
         && (!has_letter || check_next_number (scanner, nb_jim_get_length (term), error));
}

static void
append_disks (const NbTerm *row, const char *solid, const char *empty, GString *text)
{
  for (guint place = nb_jim_get_length (row); place-- > 0;)
    g_string_append (text, row->state >> place & 1 ? solid : empty);
}

static void
format (const NbTerm *row, GString *text)
{
  g_string_append_c (text, 'J');
  append_disks (row, "1", "0", text);
}

static char *
spell (const NbTerm *row)
{
  GString *text = g_string_new (NULL);

  append_disks (row, "●", "○", text);
  return g_string_free (text, FALSE);
}

static guint64
find_move (const NbTerm *row, guint64 disks)
{
  return row->state ^ disks;
}

/* Read in binary, the moves lead to exactly the smaller numbers. */
static gboolean
visit_moves (const NbTerm *row, NbOptionVisitor visit, gpointer data)
{
  for (guint64 disks = 0; disks < row->state; disks++)
    if (!visit (&(NbOption){ find_move (row, disks), 1, { disks } }, data))
      return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *row, guint64 flips, NbOption *option, GError **error)
{
  if (row->state == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("This row has no solid disk, so it has no move."));
  if (flips == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Flip at least one disk."));
  if ((row->state ^ flips) > row->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("The leftmost disk that you flip must be solid."));
  *option = nb_option_of (flips, row->state ^ flips);
  return TRUE;
}

static char *
describe_move (const NbTerm *row, guint offset, guint64 flips)
{
  g_autofree char *disks = spell (&(NbTerm){ row->rules, row->state ^ flips });

  /* Translators: a move; %s is a row of disks such as ○○●○. */
  return g_strdup_printf (_ ("change to %s"), disks);
}

static guint64
get_disks (const NbTerm *row)
{
  return row->state;
}

static gboolean
set_disks (NbTerm *row, guint64 disks, GError **error)
{
  row->state = disks;
  return TRUE;
}

static guint64
get_all_solid (const NbTerm *row)
{
  return ((guint64) 1 << nb_jim_get_length (row)) - 1;
}

static guint64
get_length (const NbTerm *row)
{
  return nb_jim_get_length (row);
}

/* Disks come and go on the left, where empty ones change nothing. */
static gboolean
set_length (NbTerm *row, guint64 length, GError **error)
{
  if (length == 0 || length > MOST_DISKS)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A Jim row has from 1 to 63 disks."));
  *row = make_row (row->state, length);
  row->state &= get_all_solid (row);
  return TRUE;
}

NbTerm
nb_jim_row (guint64 nimber)
{
  return make_row (nimber, 64 - __builtin_clzll (nimber | 1));
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_length, set_length },
  { NULL, NB_PARAMETER_AXIS, get_disks, set_disks, get_all_solid },
  { 0 },
};

static void
randomise (NbTerm *row, guint size, GRand *rand)
{
  guint length = g_bit_storage (size);

  *row = make_row (g_rand_int_range (rand, 1, 1 << length), length);
}

const NbGame nb_game_jim = {
  .id = "jim",
  .name = N_ ("Jim"),
  .rule = N_ ("Flip disks in one row. The leftmost one that you flip must be solid."),
  .noun = N_ ("Row %s"),
  .examples = NB_EXAMPLES ("J101"),
  .names = NB_NAMES ({ "Jim", parse_row, "J0" }, { "j" }, { "●" }, { "○" }),
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = play,
  .find_move = find_move,
  .describe_move = describe_move,
  .spell = spell,
  .parameters = parameters,
  .randomise = randomise,
  .theory.get_nimber = get_disks,
  .theory.disguise = N_ (
      "A row of Jim is a Nim heap. From the right, its solid disks are worth 1, 2, 4, 8 and so on."),
  .theory.likeness = NB_LIKE_NIM_MOVE_FOR_MOVE,
  .theory.longest_game = get_disks,
  .art = &nb_jim_art,
};
