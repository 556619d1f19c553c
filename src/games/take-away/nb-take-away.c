#include "games/take-away/nb-take-away.h"

#include "games/common/nb-heap-art.h"
#include "games/common/nb-heap.h"

static const NbTakeSet *
set_of (const NbRules *rules)
{
  return (const NbTakeSet *) rules;
}

/* In notation, without its brackets: "1-4,7". */
static char *
format_set (const NbRules *rules)
{
  const NbTakeSet *set = set_of (rules);
  GString *text = g_string_new (NULL);

  for (const NbTakeRun *run = set->runs; run < set->runs + set->n_runs; run++)
    {
      g_string_append_printf (text, "%s%u", run > set->runs ? "," : "", run->first);
      if (run->last > run->first)
        g_string_append_printf (text, "%c%u", run->last - run->first > 1 ? '-' : ',', run->last);
    }
  return g_string_free (text, FALSE);
}

static const NbRules *
make_set (const gboolean allowed[NB_MAX_TAKE + 1])
{
  g_autofree NbTakeSet *set = g_malloc0 (sizeof *set + NB_MAX_TAKE / 2 * sizeof *set->runs);

  set->rules.game = &nb_game_take_away;
  for (guint16 take = 1; take <= NB_MAX_TAKE; take++)
    if (allowed[take] && set->n_runs > 0 && set->runs[set->n_runs - 1].last == take - 1)
      set->runs[set->n_runs - 1].last = take;
    else if (allowed[take])
      set->runs[set->n_runs++] = (NbTakeRun){ take, take };
  return nb_rules_intern (&set->rules, sizeof *set + set->n_runs * sizeof *set->runs);
}

static gboolean
allows (const NbRules *rules, guint64 take)
{
  const NbTakeSet *set = set_of (rules);

  for (const NbTakeRun *run = set->runs; run < set->runs + set->n_runs; run++)
    if (take >= run->first && take <= run->last)
      return TRUE;
  return FALSE;
}

static gboolean
refuse_leading_zero (const NbScanner *scanner, GError **error)
{
  g_autofree char *digits = nb_scanner_get_text (scanner, 0, nb_scanner_count_digits (scanner, 0));

  return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
                          _ ("“%s” could be an octal code or a number of chips. Write 0.%s or %s."),
                          digits, digits, digits + MIN (strspn (digits, "0"), strlen (digits) - 1));
}

/* Refuses "1 to 4", "1..4" and "1, 2, …, 5". It moves on, since this was no formula. */
static gboolean
check_range_words (NbScanner *scanner, GError **error)
{
  guint start = scanner->at;

  return !(nb_scanner_take_word (scanner, "to") || nb_scanner_take_word (scanner, "..")
           || nb_scanner_take_word (scanner, "…"))
         || nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE,
                             _ ("Write a range with a dash, as in 1-4."));
}

static gboolean
read_take (NbScanner *scanner, guint64 *take, GError **error)
{
  guint start;

  nb_scanner_take_spaces (scanner);
  start = scanner->at;
  if (nb_scanner_peek (scanner, 0) == '0' && nb_scanner_is_digit (scanner, 1)
      && !nb_scanner_has_base (scanner))
    return refuse_leading_zero (scanner, error);
  if (!check_range_words (scanner, error) || !nb_scanner_read_count (scanner, take, error))
    return FALSE;
  if (*take == 0)
    return nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE, _ ("Take at least one chip."));
  if (*take > NB_MAX_TAKE)
    return nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT,
                            _ ("A move can take at most 1000 chips."));
  nb_scanner_take_spaces (scanner);
  return check_range_words (scanner, error);
}

static gboolean
read_set (NbScanner *scanner, const NbRules **rules, GError **error)
{
  gboolean allowed[NB_MAX_TAKE + 1] = { FALSE };

  do
    {
      guint start = scanner->at;
      guint64 first = 0, last;

      if (!read_take (scanner, &first, error))
        return FALSE;
      last = first;
      if (nb_scanner_take (scanner, '-') && !read_take (scanner, &last, error))
        return FALSE;
      if (last < first)
        return nb_scanner_fail (
            scanner, start, error, NB_ERROR_PARSE,
            _ ("A range goes from the smaller number to the larger, as in 1-4."));
      for (guint64 take = first; take <= last; take++)
        allowed[take] = TRUE;
    }
  while (nb_scanner_take_separator (scanner, ",;") || nb_scanner_is_number (scanner));

  *rules = make_set (allowed);
  return TRUE;
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *heap, GError **error)
{
  char closer;

  nb_scanner_take (scanner, 's');
  if (!nb_heap_read_size (scanner, heap, error))
    return FALSE;

  nb_scanner_take_spaces (scanner);
  closer = nb_scanner_open (scanner);
  if (closer == 0)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            _ ("Say in brackets what may be taken, as in S21(1-4) or S30(2,5,7)."));
  return read_set (scanner, &heap->rules, error) && nb_scanner_close (scanner, closer, error);
}

static void
format (const NbTerm *heap, GString *text)
{
  g_autofree char *set = format_set (heap->rules);

  g_string_append_printf (text, "S%" PRIu64 "(%s)", heap->state, set);
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  const NbTakeSet *set = set_of (heap->rules);

  for (const NbTakeRun *run = set->runs; run < set->runs + set->n_runs; run++)
    for (guint64 take = run->first; take <= run->last && take <= heap->state; take++)
      if (!visit (&(NbOption){ take, 1, { heap->state - take } }, data))
        return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *heap, guint64 take, NbOption *option, GError **error)
{
  g_autofree char *set = NULL;

  if (!nb_heap_take (heap, take, option, error))
    return FALSE;
  if (allows (heap->rules, take))
    return TRUE;

  set = format_set (heap->rules);
  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                  /* Translators: %s lists numbers, such as 1-4 or 2,5,7. */
                  NB_NGETTEXT ("You cannot take %" PRIu64 " chip. This heap allows only %s.",
                               "You cannot take %" PRIu64 " chips. This heap allows only %s.",
                               take),
                  take, set);
}

static char *
name_rules (const NbRules *rules)
{
  g_autofree char *set = format_set (rules);

  /* Translators: %s lists what may be taken, such as 1-4 or 2,5,7. */
  return g_strdup_printf (_ ("Take-away %s"), set);
}

static char *
describe_rules (const NbRules *rules)
{
  g_autofree char *set = format_set (rules);

  /* Translators: %s lists numbers, such as 1-4 or 2,5,7. */
  return g_strdup_printf (_ ("On each turn take this many chips: %s."), set);
}

/* The lowest bit is for taking one. */
static guint64
get_small_takes (const NbTerm *heap)
{
  guint64 choices = 0;

  for (guint take = 1; take <= NB_N_CHOICES; take++)
    choices |= (guint64) allows (heap->rules, take) << (take - 1);
  return choices;
}

static gboolean
set_small_takes (NbTerm *heap, guint64 choices, GError **error)
{
  gboolean allowed[NB_MAX_TAKE + 1] = { FALSE };

  if (choices == 0 && nb_take_set_get_largest (set_of (heap->rules)) <= NB_N_CHOICES)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("At least one number must stay allowed."));
  for (guint take = 1; take <= NB_MAX_TAKE; take++)
    allowed[take] =
        take <= NB_N_CHOICES ? (choices >> (take - 1) & 1) != 0 : allows (heap->rules, take);
  heap->rules = make_set (allowed);
  return TRUE;
}

static guint64
longest_game (const NbTerm *heap)
{
  return heap->state / set_of (heap->rules)->runs[0].first;
}

/* A nimber depends only on as many before it as the largest take. */
static guint
count_values_to_prove (const NbRules *rules, guint start, guint length)
{
  return start + length + nb_take_set_get_largest (set_of (rules));
}

static const NbParameter parameters[] = {
  { N_ ("What May Be Taken"), NB_PARAMETER_CHOICES, get_small_takes, set_small_takes },
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, nb_heap_get_size, nb_heap_resize,
    nb_heap_get_most },
  { 0 },
};

/* Taking one is always allowed, so that a game ends only when the heap is empty. */
static void
randomise (NbTerm *heap, guint size, GRand *rand)
{
  guint64 two_or_four = g_rand_boolean (rand) ? 1 << 1 : 1 << 3;

  set_small_takes (heap, 1 | two_or_four | (guint64) g_rand_boolean (rand) << 2, NULL);
  nb_heap_randomise (heap, size, rand);
}

const NbGame nb_game_take_away = {
  .id = "take-away",
  .name = N_ ("Take-away"),
  .rule = N_ ("Take chips from one heap, but only a number that is listed under it."),
  .noun = N_ ("Heap %s"),
  .examples = NB_EXAMPLES ("S12(1-4)"),
  .names = NB_NAMES ({ "s" }),
  .parse = parse,
  .format = format,
  .parse_rules = read_set,
  .format_rules = format_set,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = nb_heap_describe_move,
  .name_rules = name_rules,
  .describe_rules = describe_rules,
  .parameters = parameters,
  .randomise = randomise,
  .theory.likeness = NB_LIKE_NIM_IN_MISERE_PLAY,
  .theory.longest_game = longest_game,
  .theory.count_values_to_prove = count_values_to_prove,
  .theory.method = &nb_take_away_method,
  .art = &nb_green_heap_art,
};
