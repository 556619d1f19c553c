#include "games/take-away/nb-take-away.h"

#include "games/common/nb-heap.h"

typedef struct
{
  char *text;
  guint n_runs;
  NbRun *runs;
} TakeSet;

static const TakeSet *
set_of (const NbTerm *heap)
{
  return GSIZE_TO_POINTER (heap->variant);
}

static char *
format_runs (const NbRun *runs, guint n_runs)
{
  GString *text = g_string_new (NULL);

  for (const NbRun *run = runs; run < runs + n_runs; run++)
    {
      g_string_append_printf (text, "%s%u", run > runs ? "," : "", run->first);
      if (run->last > run->first)
        g_string_append_printf (text, "%c%u", run->last - run->first > 1 ? '-' : ',', run->last);
    }
  return g_string_free (text, FALSE);
}

/* Sets are interned and never freed, like quarks, which keeps components plain values. */
static guint64
intern_set (const gboolean allowed[NB_MAX_TAKE + 1])
{
  static GMutex lock;
  static GHashTable *sets;
  NbRun runs[NB_MAX_TAKE / 2];
  guint n_runs = 0;
  g_autofree char *text = NULL;
  TakeSet *set;

  for (guint16 take = 1; take <= NB_MAX_TAKE; take++)
    if (allowed[take] && n_runs > 0 && runs[n_runs - 1].last == take - 1)
      runs[n_runs - 1].last = take;
    else if (allowed[take])
      runs[n_runs++] = (NbRun){ take, take };
  text = format_runs (runs, n_runs);

  g_mutex_lock (&lock);
  if (sets == NULL)
    sets = g_hash_table_new (g_str_hash, g_str_equal);
  set = g_hash_table_lookup (sets, text);
  if (set == NULL)
    {
      set = g_new (TakeSet, 1);
      *set = (TakeSet){ g_steal_pointer (&text), n_runs, g_memdup2 (runs, n_runs * sizeof *runs) };
      g_hash_table_insert (sets, set->text, set);
    }
  g_mutex_unlock (&lock);
  return GPOINTER_TO_SIZE (set);
}

static gboolean
read_take (NbScanner *scanner, guint64 *take, GError **error)
{
  guint start;

  nb_scanner_take_spaces (scanner);
  start = scanner->at;
  if (!nb_scanner_read_number (scanner, take, error))
    return FALSE;
  if (*take == 0)
    return nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE, _ ("Take at least one chip."));
  if (*take > NB_MAX_TAKE)
    return nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT,
                            _ ("A move can take at most 1000 chips."));
  nb_scanner_take_spaces (scanner);
  return TRUE;
}

static gboolean
read_set (NbScanner *scanner, guint64 *variant, GError **error)
{
  gboolean allowed[NB_MAX_TAKE + 1] = { FALSE };

  do
    {
      guint start = scanner->at;
      guint64 first, last;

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
  while (nb_scanner_take_any (scanner, ",;") || nb_scanner_is_digit (scanner, 0));

  *variant = intern_set (allowed);
  return TRUE;
}

static gboolean
parse (NbScanner *scanner, NbTerm *heap, GError **error)
{
  char closer;

  nb_scanner_take (scanner, 's');
  if (!nb_heap_read_size (scanner, 'S', &heap->state, error))
    return FALSE;

  nb_scanner_take_spaces (scanner);
  closer = nb_scanner_peek (scanner, 0) == '{' ? '}' : ')';
  if (!nb_scanner_take_any (scanner, "({"))
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            _ ("Say in brackets what may be taken, as in S21(1-4) or S30(2,5,7)."));
  if (!read_set (scanner, &heap->variant, error))
    return FALSE;
  return nb_scanner_take (scanner, closer)
         || nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                             _ ("A closing “%c” is missing."), closer);
}

const char *
nb_take_away_get_set (const NbTerm *heap)
{
  return set_of (heap)->text;
}

static void
format (const NbTerm *heap, GString *text)
{
  g_string_append_printf (text, "S%" PRIu64 "(%s)", heap->state, set_of (heap)->text);
}

static const NbRun *
get_takes (const NbTerm *heap, guint *n_runs)
{
  *n_runs = set_of (heap)->n_runs;
  return set_of (heap)->runs;
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  const TakeSet *set = set_of (heap);

  for (const NbRun *run = set->runs; run < set->runs + set->n_runs; run++)
    for (guint64 take = run->first; take <= run->last && take <= heap->state; take++)
      if (!visit (heap->state - take, data))
        return FALSE;
  return TRUE;
}

static gboolean
check_move (const NbTerm *heap, guint64 option, GError **error)
{
  const TakeSet *set = set_of (heap);
  guint64 take = heap->state - option;

  if (!nb_heap_check_smaller (heap, option, error))
    return FALSE;
  if (nb_term_allows_take (heap, take))
    return TRUE;

  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                  /* Translators: %s lists numbers, such as 1-4 or 2,5,7. */
                  NB_NGETTEXT ("You cannot take %" PRIu64 " chip. This heap allows only %s.",
                               "You cannot take %" PRIu64 " chips. This heap allows only %s.",
                               take),
                  take, set->text);
}

static guint64
longest_game (const NbTerm *heap)
{
  return heap->state / set_of (heap)->runs[0].first;
}

static gboolean
toggle_take (NbTerm *heap, guint take, GError **error)
{
  gboolean allowed[NB_MAX_TAKE + 1];
  gboolean any = FALSE;

  for (guint i = 0; i <= NB_MAX_TAKE; i++)
    {
      allowed[i] = nb_term_allows_take (heap, i) != (i == take);
      any |= allowed[i];
    }
  if (!any)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("At least one number must stay allowed."));
  heap->variant = intern_set (allowed);
  return TRUE;
}

/* Taking one is always allowed, so that no chip is ever stranded. */
static void
randomise (NbTerm *heap, guint size, GRand *rand)
{
  gboolean allowed[NB_MAX_TAKE + 1] = { [1] = TRUE };

  allowed[g_rand_boolean (rand) ? 2 : 4] = TRUE;
  allowed[3] = g_rand_boolean (rand);
  heap->variant = intern_set (allowed);
  heap->state = 2 + g_rand_int_range (rand, size / 2 + 1, size + 1);
}

static char *
describe_rule (const NbTerm *heap)
{ /* Translators: %s lists numbers, such as 1-4 or 2,5,7. */
  return g_strdup_printf (_ ("On each turn take this many chips: %s."), set_of (heap)->text);
}

const NbGame nb_game_take_away = {
  .id = "take-away",
  .name = N_ ("Take-away"),
  .rule = N_ ("Take chips from one heap, but only a number that its title lists."),
  .piece = N_ ("Heap %u"),
  .example = "S12(1-4)",
  .initials = "s",
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .check_move = check_move,
  .describe_move = nb_heap_describe_move,
  .longest_game = longest_game,
  .randomise = randomise,
  .get_size = nb_heap_get_size,
  .resize = nb_heap_resize,
  .toggle_take = toggle_take,
  .get_last_state = nb_heap_get_last_state,
  .describe_rule = describe_rule,
  .is_tame = TRUE,
  .get_takes = get_takes,
};
