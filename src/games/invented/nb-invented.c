#include "games/invented/nb-invented.h"

#include "games/common/nb-chain.h"
#include "games/invented/nb-invented-art.h"
#include "games/invented/nb-invented-play.h"
#include "games/invented/nb-rule-ending.h"
#include "games/invented/nb-rule-examples.h"
#include "games/invented/nb-rule-words.h"

#define MOST_DRAWS 20

static const NbRules *
read_rules (NbScanner *scanner, guint n_numbers, gboolean is_on_board, GError **error)
{
  gsize size;
  g_autofree NbMoveRule *rule = nb_move_rule_read (scanner, n_numbers, &size, error);

  if (rule == NULL)
    return NULL;
  if (!rule->splits)
    rule->rules.game = is_on_board ? &nb_game_invented_board
                                   : (n_numbers == 1 ? &nb_game_invented_heap : &nb_game_invented);
  else
    rule->rules.game = n_numbers == 1 && nb_invented_is_chain (&rule->rules)
                           ? &nb_game_invented_chain
                           : &nb_game_invented_trays;
  return nb_rules_intern (&rule->rules, size);
}

static guint
read_numbers (NbScanner *scanner, NbNumbers *numbers, GError **error)
{
  guint start = scanner->at;
  guint64 read[NB_MOST_NUMBERS];
  guint count = nb_scanner_read_list (scanner, read, NB_MOST_NUMBERS,
                                      _ ("A game has at most 8 numbers."), error);

  for (guint i = 0; i < count; i++)
    {
      if (read[i] > nb_get_number_limit (count))
        return nb_scanner_fail (
            scanner, start, error, NB_ERROR_LIMIT,
            _ ("A number may be 10,000 in a game of up to four, and 255 in a game of more."));
      numbers->at[i] = (gint64) read[i];
    }
  return count;
}

static const NbRuleExample *
take_example (NbScanner *scanner)
{
  for (const NbRuleExample *example = nb_rule_examples; example->id != NULL; example++)
    if (nb_scanner_take_word (scanner, example->word)
        || nb_scanner_take_word (scanner, example->id))
      return example;
  return NULL;
}

/* Without numbers, it is the usual start. */
static gboolean
parse_example (const NbRuleExample *example, NbScanner *scanner, NbTerm *term, GError **error)
{
  g_auto (NbScanner) usual = { 0 };
  g_auto (NbScanner) rule = { 0 };
  NbScanner ahead = *scanner;
  NbNumbers numbers;
  guint start = scanner->at, count;

  nb_scanner_init (&usual, example->numbers);
  nb_scanner_init (&rule, example->rule);
  while (nb_scanner_take_any (&ahead, " :="))
    continue;
  if (nb_scanner_is_number (&ahead)
      || nb_scanner_open (&(NbScanner){ ahead.symbols, ahead.at }) != 0)
    {
      *scanner = ahead;
      count = read_numbers (scanner, &numbers, error);
    }
  else
    count = read_numbers (&usual, &numbers, NULL);
  if (count == 0)
    return FALSE;
  *term = (NbTerm){ read_rules (&rule, count, FALSE, NULL), nb_numbers_pack (&numbers, count) };
  return term->rules != NULL
         /* Translators: the name of a game, and a list of numbers. */
         || nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE,
                             _ ("Those numbers do not fit this game. Write it as in %s(%s)."),
                             example->word, example->numbers);
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  const NbRuleExample *example = take_example (scanner);
  gboolean is_on_board = nb_scanner_measure_word (scanner, "Game Board") > 0;
  guint start = scanner->at, count;
  NbNumbers numbers;
  char closer;

  if (example != NULL)
    return parse_example (example, scanner, term, error);
  nb_game_take_keyword (game, scanner);
  closer = nb_scanner_open (scanner);
  if ((count = read_numbers (scanner, &numbers, error)) == 0)
    return FALSE;
  nb_scanner_take_spaces (scanner);
  if (closer == 0 || !nb_scanner_take (scanner, ':'))
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_PARSE,
        _ ("Write the numbers, a colon and the rule, as in Game(5,8: (a,b) -> (a-k,b))."));
  *term = (NbTerm){ read_rules (scanner, count, is_on_board, error),
                    nb_numbers_pack (&numbers, count) };
  if (term->rules == NULL || !nb_scanner_close (scanner, closer, error))
    return FALSE;
  return !is_on_board || (count == 2 && !nb_term_get_move_rule (term)->splits)
         || nb_scanner_fail (
             scanner, start, error, NB_ERROR_PARSE,
             _ ("Only a game of two numbers that never splits can be shown on a board."));
}

static char *
format_rules (const NbRules *rules)
{
  return g_strdup (nb_move_rule_get_text ((const NbMoveRule *) rules));
}

static char *
spell (const NbTerm *term)
{
  NbNumbers numbers = nb_term_get_numbers (term);

  return nb_numbers_to_string (&numbers, nb_term_get_move_rule (term)->n_numbers, ",");
}

static void
format (const NbTerm *term, GString *text)
{
  g_autofree char *numbers = spell (term);

  g_string_append_printf (text, "%s(%s: %s)",
                          nb_term_game (term) == &nb_game_invented_board ? "GameBoard" : "Game",
                          numbers, nb_move_rule_get_text (nb_term_get_move_rule (term)));
}

static char *
name_rules (const NbRules *rules)
{
  return g_strdup (nb_rule_example_find (rules) != NULL ? _ (nb_rule_example_find (rules)->name)
                                                        : _ (rules->game->name));
}

/* An example's own words speak of heaps. */
static char *
describe_rules (const NbRules *rules)
{
  return nb_rule_example_find (rules) != NULL && rules->game != &nb_game_invented_board
             ? g_strdup (_ (nb_rule_example_find (rules)->meaning))
             : nb_rule_describe (rules);
}

static char *
describe_step (const NbTerm *term, guint offset, guint64 code)
{
  NbOption option = nb_option_of (code, term->state);
  NbNumbers square;

  nb_term_play (term, code, &option, NULL);
  square = nb_term_get_numbers (&(NbTerm){ term->rules, option.states[0] });
  return g_strdup_printf (_ ("go to (%u, %u)"), (guint) square.at[0], (guint) square.at[1]);
}

static guint64
get_most (const NbTerm *term)
{
  return nb_get_number_limit (nb_term_get_move_rule (term)->n_numbers);
}

static gboolean
set_number (NbTerm *term, guint index, guint64 value, GError **error)
{
  NbNumbers numbers = nb_term_get_numbers (term);

  if (value > get_most (term))
    return nb_fail (
        error, NB_ERROR_LIMIT,
        _ ("A number may be 10,000 in a game of up to four, and 255 in a game of more."));
  numbers.at[index] = (gint64) value;
  term->state = nb_numbers_pack (&numbers, nb_term_get_move_rule (term)->n_numbers);
  return TRUE;
}

static guint64
get_first (const NbTerm *term)
{
  return nb_term_get_numbers (term).at[0];
}

static gboolean
set_first (NbTerm *term, guint64 value, GError **error)
{
  return set_number (term, 0, value, error);
}

static guint64
get_second (const NbTerm *term)
{
  return nb_term_get_numbers (term).at[1];
}

static gboolean
set_second (NbTerm *term, guint64 value, GError **error)
{
  return set_number (term, 1, value, error);
}

static const NbParameter one_number[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_first, set_first, get_most }, { 0 }
};
static const NbParameter two_numbers[] = {
  { N_ ("First Number"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_first, set_first, get_most,
    .noun = N_ ("the first number") },
  { N_ ("Second Number"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_second, set_second, get_most,
    .noun = N_ ("the second number") },
  { 0 },
};

static guint64
get_total (const NbTerm *term)
{
  NbNumbers numbers = nb_term_get_numbers (term);
  guint64 total = 0;

  for (guint i = 0; i < NB_MOST_NUMBERS; i++)
    total += numbers.at[i];
  return total;
}

static const NbMeasure measures[] = { { "total", N_ ("The total of its numbers."), get_total },
                                      { 0 } };

/* Many numbers keep their proportions, since they seldom all mean the same. */
static void
randomise (NbTerm *term, guint size, GRand *rand)
{
  guint count = nb_term_get_move_rule (term)->n_numbers;
  NbNumbers usual = nb_term_get_numbers (term), numbers;

  for (guint draw = 0; draw < MOST_DRAWS; draw++)
    {
      NbTerm drawn;

      for (guint i = 0; i < count; i++)
        {
          int most = count > 4 ? (int) usual.at[i] : (int) MAX (2, 2 * size / MAX (count, 2));

          numbers.at[i] = g_rand_int_range (rand, (most + 2) / 3, most + 1);
        }
      drawn = nb_term_with_state (term, nb_numbers_pack (&numbers, count));
      if (nb_term_can_move (&drawn) && nb_rule_check_ending (&drawn, NULL))
        {
          *term = drawn;
          return;
        }
    }
}

#define INVENTED                                                                                   \
  .id = "invented", .name = N_ ("Invented Game"), .group = NB_GROUP_INVENTED,                      \
  .rule = N_ ("Change a few heaps by a rule that you make up yourself."),                          \
  .examples = NB_EXAMPLES ("Game(12,7: any (a,b) -> (a-k*b,b) if b > 0)"),                         \
  .names = NB_NAMES ({ "Game" }, { "Game Board" }, { "Euclid" }, { "Empty and Divide" },           \
                     { "Moore’s Nim" }, { "Moore" }, { "Thirty-One" }, { "Thirty One" }),          \
  .parse = parse, .format = format, .check = nb_rule_check_ending, .name_rules = name_rules,       \
  .describe_rules = describe_rules, .randomise = randomise, .theory.measures = measures

#define BY_CLAUSES .visit_moves = nb_invented_visit_moves, .play = nb_invented_play
#define ON_TRAYS                                                                                   \
  .noun = N_ ("Tray %s"), .describe_move = nb_invented_describe_move, .art = &nb_tray_art

const NbGame nb_game_invented = { INVENTED, BY_CLAUSES, ON_TRAYS, .spell = spell,
                                  .parameters = two_numbers };
const NbGame nb_game_invented_heap = { INVENTED, BY_CLAUSES, ON_TRAYS, .format_rules = format_rules,
                                       .parameters = one_number };
const NbGame nb_game_invented_trays = { INVENTED,        BY_CLAUSES,     ON_TRAYS,
                                        .divides = TRUE, .spell = spell, .parameters = one_number };
const NbGame nb_game_invented_board = { INVENTED,
                                        BY_CLAUSES,
                                        .noun = N_ ("Board %s"),
                                        .describe_move = describe_step,
                                        .spell = spell,
                                        .parameters = two_numbers,
                                        .art = &nb_counter_art };
const NbGame nb_game_invented_chain = { INVENTED,
                                        .noun = N_ ("Heap %s"),
                                        .visit_moves = nb_invented_visit_chain,
                                        .play = nb_invented_play_chain,
                                        .divides = TRUE,
                                        .describe_move = nb_invented_describe_move,
                                        .format_rules = format_rules,
                                        .parameters = one_number,
                                        .art = &nb_span_chain_art };
