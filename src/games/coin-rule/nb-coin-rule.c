#include "games/coin-rule/nb-coin-rule.h"

#include "core/nb-term.h"
#include "games/coin-rule/nb-coin-examples.h"
#include "games/coin-rule/nb-coin-moves.h"
#include "games/coin-rule/nb-coin-rule-art.h"
#include "games/coin-rule/nb-coin-words.h"

#define MOST_DRAWS 20
#define LONGEST_RANDOM_ROW 30
#define LONGEST_RANDOM_SIDE 8

static const char too_many_coins[] = N_ ("A game has from 1 to 64 coins.");

typedef struct
{
  guint64 heads;
  guint columns, rows;
} Faces;

static gboolean
refuse (const NbScanner *scanner, guint at, GError **error, const char *cause)
{
  return nb_scanner_fail (scanner, at, error, NB_ERROR_PARSE, "%s", cause);
}

static gboolean
is_face (const NbScanner *scanner, guint ahead)
{
  return nb_scanner_peek (scanner, ahead) == 'h' || nb_scanner_peek (scanner, ahead) == 't';
}

/* Adds a row to @faces. Only in brackets may its coins stand apart. */
static gboolean
read_row (NbScanner *scanner, gboolean in_brackets, Faces *faces, GError **error)
{
  guint start = scanner->at, count = 0;

  for (;; count++, scanner->at++)
    {
      guint place = faces->rows * faces->columns + count;

      while (in_brackets && nb_scanner_take_any (scanner, " ,"))
        continue;
      if (!is_face (scanner, 0))
        break;
      if (place >= NB_MOST_RULED_COINS)
        return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT, "%s",
                                _ (too_many_coins));
      faces->heads |= (guint64) (nb_scanner_peek (scanner, 0) == 'h') << place;
    }
  if (count == 0 || g_unichar_isalnum (nb_scanner_peek (scanner, 0)))
    return refuse (scanner, scanner->at, error,
                   _ ("Write H for heads and T for tails, as in Twins(HTTH) or Coins(HTTH: k,n)."));
  if (faces->rows++ > 0 && count != faces->columns)
    return refuse (scanner, start, error, _ ("Every row needs as many coins as the first."));
  faces->columns = count;
  return TRUE;
}

static gboolean
read_faces (NbScanner *scanner, gboolean in_brackets, Faces *faces, GError **error)
{
  do
    if (!read_row (scanner, in_brackets, faces, error))
      return FALSE;
  while (nb_scanner_take (scanner, '/'));
  return TRUE;
}

static gboolean
read_rule (NbScanner *scanner, Faces faces, NbTerm *term, GError **error)
{
  g_auto (NbCoinClauses) clauses = { 0 };
  const NbRules *rules;

  if (!nb_coin_clauses_read (&clauses, scanner, error))
    return FALSE;
  if (faces.rows > 1 && clauses.by == 0)
    return refuse (scanner, scanner->at, error,
                   _ ("Several rows need a rule across and a rule down, as in k,n by k,n."));
  rules = nb_coin_rule_make (clauses.by != 0 ? &nb_game_coin_grid : &nb_game_coin_rule, &clauses,
                             faces.columns, faces.rows, scanner, error);
  if (rules != NULL)
    *term = (NbTerm){ rules, faces.heads };
  return rules != NULL;
}

/* For a rule that the user does not see, so that no place in it could be shown. */
static gboolean
apply_rule (const char *rule, Faces faces, NbTerm *term)
{
  g_auto (NbScanner) scanner = { 0 };

  nb_scanner_init (&scanner, rule);
  return read_rule (&scanner, faces, term, NULL);
}

static const NbCoinExample *
take_example (NbScanner *scanner)
{
  for (const NbCoinExample *example = nb_coin_examples; example->id != NULL; example++)
    if (nb_scanner_take_word (scanner, example->word))
      return example;
  return NULL;
}

/* Whether a word of only heads and tails stands there, or a number that may be meant as coins. */
static gboolean
has_bare_faces (const NbScanner *scanner)
{
  guint count = 0;

  while (is_face (scanner, count))
    count++;
  return count > 0 ? !nb_scanner_is_letter (scanner, count) : nb_scanner_is_digit (scanner, 0);
}

/* Without faces, it is the usual start. */
static gboolean
parse_example (const NbCoinExample *example, NbScanner *scanner, NbTerm *term, GError **error)
{
  g_auto (NbScanner) usual = { 0 };
  NbScanner ahead = *scanner;
  Faces faces = { 0 };
  guint start;
  char closer;

  while (nb_scanner_take_any (&ahead, " :="))
    continue;
  closer = nb_scanner_open (&ahead);
  start = ahead.at;
  if (closer == 0 && !has_bare_faces (&ahead))
    {
      nb_scanner_init (&usual, example->faces);
      return read_faces (&usual, FALSE, &faces, error) && apply_rule (example->rule, faces, term);
    }
  *scanner = ahead;
  if (!read_faces (scanner, closer != 0, &faces, error)
      || (closer != 0 && !nb_scanner_close (scanner, closer, error)))
    return FALSE;
  return apply_rule (example->rule, faces, term)
         || refuse (scanner, start, error, _ ("This game is played on one row of coins."));
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  const NbCoinExample *example = take_example (scanner);
  Faces faces = { 0 };
  char closer;

  if (example != NULL)
    return parse_example (example, scanner, term, error);
  nb_game_take_keyword (game, scanner);
  closer = nb_scanner_open (scanner);
  if (closer != 0 && !read_faces (scanner, TRUE, &faces, error))
    return FALSE;
  if (closer == 0 || !nb_scanner_take (scanner, ':'))
    return refuse (scanner, scanner->at, error,
                   _ ("Write the coins, a colon and the rule, as in Coins(HTTH: n; k,n)."));
  return read_rule (scanner, faces, term, error) && nb_scanner_close (scanner, closer, error);
}

static guint64
get_columns (const NbTerm *term)
{
  return nb_coin_rule_count_columns (nb_term_get_coin_rule (term));
}

static guint64
get_rows (const NbTerm *term)
{
  return nb_coin_rule_count_rows (nb_term_get_coin_rule (term));
}

static char *
spell (const NbTerm *term)
{
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < nb_coins_get_length (term); place++)
    {
      if (place > 0 && place % get_columns (term) == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, term->state >> place & 1 ? 'H' : 'T');
    }
  return g_string_free (text, FALSE);
}

static void
format (const NbTerm *term, GString *text)
{
  g_autofree char *faces = spell (term);

  g_string_append_printf (text, "Coins(%s: %s)", faces,
                          nb_coin_rule_get_text (nb_term_get_coin_rule (term)));
}

static guint64
find_move (const NbTerm *term, guint64 heads)
{
  return term->state ^ heads;
}

/* Coins come and go on the right and at the foot, where tails change nothing. */
static gboolean
resize (NbTerm *term, guint64 columns, guint64 rows, GError **error)
{
  Faces faces = { 0, columns, rows };

  if (columns == 0 || rows == 0 || columns > NB_MOST_RULED_COINS / rows)
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_many_coins));
  for (guint row = 0; row < MIN (rows, get_rows (term)); row++)
    faces.heads |=
        (term->state >> row * get_columns (term) & nb_low_bits (MIN (columns, get_columns (term))))
        << row * columns;
  return apply_rule (nb_coin_rule_get_text (nb_term_get_coin_rule (term)), faces, term)
         || nb_fail (error, NB_ERROR_LIMIT,
                     _ ("This rule cannot be worked out for that many coins."));
}

static gboolean
set_columns (NbTerm *term, guint64 columns, GError **error)
{
  return resize (term, columns, get_rows (term), error);
}

static gboolean
set_rows (NbTerm *term, guint64 rows, GError **error)
{
  return resize (term, get_columns (term), rows, error);
}

static guint64
get_heads (const NbTerm *term)
{
  return term->state;
}

static gboolean
set_heads (NbTerm *term, guint64 heads, GError **error)
{
  term->state = heads & nb_low_bits (nb_coins_get_length (term));
  return TRUE;
}

/* An axis ends below 2^63, as the sizes of heaps do. */
static guint64
get_most_heads (const NbTerm *term)
{
  return nb_low_bits (MIN (nb_coins_get_length (term), 63));
}

static const NbParameter row_parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_columns, set_columns },
  { NULL, NB_PARAMETER_AXIS, get_heads, set_heads, get_most_heads },
  { 0 },
};

static const NbParameter grid_parameters[] = {
  { N_ ("Columns"), NB_PARAMETER_SIZE, get_columns, set_columns },
  { N_ ("Rows"), NB_PARAMETER_SIZE, get_rows, set_rows },
  { NULL, NB_PARAMETER_AXIS, get_heads, set_heads, get_most_heads },
  { 0 },
};

/* The last coin shows heads. A table that is too small for the rule grows until it has a move. */
static void
randomise (NbTerm *term, guint size, GRand *rand)
{
  gboolean is_grid = nb_term_game (term) == &nb_game_coin_grid;

  for (guint draw = 0; draw < MOST_DRAWS; draw++)
    {
      guint columns = MIN (2 + size / 2, LONGEST_RANDOM_ROW) + draw, rows = 1;
      NbTerm drawn = *term;

      if (is_grid)
        {
          for (columns = rows = 2; columns * rows < size && rows < LONGEST_RANDOM_SIDE;)
            *(columns > rows ? &rows : &columns) += 1;
          columns = MIN (columns + draw, LONGEST_RANDOM_SIDE);
          rows = MIN (rows + draw, LONGEST_RANDOM_SIDE);
        }
      if (!resize (&drawn, columns, rows, NULL))
        return;
      drawn.state = nb_low_bits (columns * rows) / 2 + 1;
      for (guint place = 0; place < columns * rows; place++)
        drawn.state |= (guint64) g_rand_boolean (rand) << place;
      if (nb_term_can_move (&drawn))
        {
          *term = drawn;
          return;
        }
    }
}

#define COIN_RULE                                                                                  \
  .id = "coin-rule", .name = N_ ("Invented Coin Game"), .group = NB_GROUP_INVENTED,                \
  .rule = N_ ("Turn coins over by a rule that you make up yourself."),                             \
  .examples = NB_EXAMPLES ("Coins(HTTHTH: k,n if n-k <= 3)"),                                      \
  .names = NB_NAMES ({ "Coins" }, { "Twins" }, { "Turnips" }, { "Turning Corners" }, { "Rugs" }),  \
  .parse = parse, .format = format, .visit_moves = nb_coin_rule_visit_moves,                       \
  .play = nb_coin_rule_play, .find_move = find_move, .describe_move = nb_coin_rule_describe_move,  \
  .name_rules = nb_coin_rule_name, .describe_rules = nb_coin_rule_describe, .spell = spell,        \
  .randomise = randomise, .theory.get_nimber = nb_coin_rule_get_nimber,                            \
  .theory.visit_heaps = nb_coin_rule_visit_heaps

const NbGame nb_game_coin_rule = {
  COIN_RULE,
  .noun = N_ ("Row %s"),
  .parameters = row_parameters,
  .theory.disguise = N_ (
      "Each head is a Nim heap. To find its size, take each move that ends on it, and work out the nim-sum of the other coins that it turns. The size is the smallest number that is missing."),
  .art = &nb_coin_row_art,
};

const NbGame nb_game_coin_grid = {
  COIN_RULE,
  .noun = N_ ("Board %s"),
  .parameters = grid_parameters,
  .theory.disguise = N_ (
      "Each head is a Nim heap. The rule across gives each column a number, and the rule down gives each row one. The size of a head is the nim product of its two numbers."),
  .art = &nb_coin_grid_art,
};
