#include "session/learn/kinds/nb-rule-search.h"

#include "draw/nb-position-words.h"
#include "study/nb-condition.h"

static NbRange *
make_range (const NbElement *step, const NbPosition *first, const char *corner, guint most)
{
  g_autoptr (NbPosition) last = nb_element_get_position (step, corner);

  return nb_grid_range_new (first, last, most);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  guint64 lengths[] = { nb_position_longest_game (*(NbPosition *const *) a),
                        nb_position_longest_game (*(NbPosition *const *) b) };

  return nb_compare_states (&lengths[0], &lengths[1]);
}

/* The positions of both, the smallest first. */
static NbRange *
list_searched (const NbRange *grid, const NbRange *search)
{
  GPtrArray *positions = nb_position_array_new ();

  for (guint cell = 0; cell < grid->length; cell++)
    g_ptr_array_add (positions, nb_range_get_position (grid, cell));
  for (guint cell = 0; cell < search->length; cell++)
    g_ptr_array_add (positions, nb_range_get_position (search, cell));
  g_ptr_array_sort (positions, compare_lengths);
  return nb_range_new_list (positions);
}

static NbCondition *
parse_claim (const char *text, const NbPosition *like, GError **error)
{
  g_autoptr (GArray) quantities = nb_position_list_quantities (like);

  return nb_condition_parse (text != NULL ? text : "", (NbQuantity *) quantities->data, error);
}

gboolean
nb_rule_search_test (const NbSolution *solution,
                     const char *text,
                     NbValuer *valuer,
                     guint *survival)
{
  g_autoptr (NbCondition) claim = parse_claim (text, nb_solution_get_searched (solution, 0), NULL);

  for (*survival = 0; claim != NULL && nb_solution_get_searched (solution, *survival) != NULL;
       ++*survival)
    {
      NbProbe probe = nb_probe_of (nb_solution_get_searched (solution, *survival), valuer);
      NbTruth truth;

      probe.value = solution->searched->values[*survival];
      truth = nb_condition_test (claim, &probe, NULL);
      if (truth != NB_TRUTH_TRUE)
        return truth == NB_TRUTH_FALSE;
    }
  return claim != NULL;
}

/* The best rule may be false too, and then the answer must say so. */
static char *
describe_best_rule (const NbElement *step, const NbSolution *solution)
{
  const char *rule =
      nb_element_get_text (nb_element_find_nth (step, "rule", solution->best_rule), NULL);
  guint survival = g_array_index (solution->survivals, guint, solution->best_rule);
  const NbPosition *against = nb_solution_get_searched (solution, survival);
  g_autofree char *words = against != NULL ? nb_words_for_position (against) : NULL;

  if (against == NULL)
    return g_strdup (rule);
  if (!solution->phrases->is_about_nimbers)
    /* Translators: a rule, which is a sentence, and then a position such as "3 chips + 5 chips". */
    return g_strdup_printf (_ ("%s That rule fits best, but here is a counterexample: %s."), rule,
                            words);
  return g_strdup_printf (
      _ ("%s That rule fits best, but it is false: size %" PRIu64 " is ∗%" PRIu64 "."), rule,
      nb_term_get_counter (against->terms)->get (against->terms),
      solution->searched->values[survival].nimber);
}

static gboolean
is_known (const NbSweep *sweep, gboolean needs_nimbers)
{
  if (sweep == NULL)
    return FALSE;
  for (guint i = 0; i < sweep->range->length; i++)
    if (sweep->values[i].outcome == NB_OUTCOME_UNKNOWN
        || (needs_nimbers && sweep->values[i].nimber == NB_UNKNOWN))
      return FALSE;
  return TRUE;
}

static void
test_rules (const NbInquiry *inquiry, NbValuer *valuer, NbSolution *solution)
{
  const NbElement *step = inquiry->exercise.data, *rule;
  g_autoptr (NbRange) search = make_range (step, inquiry->position, "search", NB_MOST_SEARCHED);
  g_autoptr (NbRange) searched = list_searched (solution->grid->range, search);

  solution->phrases =
      nb_phrasebook_new (search->base, nb_step_data_shows_nimbers (step, search->base));
  solution->searched = nb_sweep_run (searched, valuer);
  if (!is_known (solution->searched, !inquiry->position->misere))
    return;
  solution->survivals = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0, survival; (rule = nb_element_find_nth (step, "rule", i)) != NULL; i++)
    {
      if (!nb_rule_search_test (solution, nb_element_get (rule, "claim"), valuer, &survival))
        return;
      g_array_append_val (solution->survivals, survival);
      if (survival > g_array_index (solution->survivals, guint, solution->best_rule))
        solution->best_rule = i;
    }
  solution->answer = describe_best_rule (step, solution);
}

void
nb_rule_search_solve (const NbInquiry *inquiry, NbSolution *solution)
{
  const NbElement *step = inquiry->exercise.data;
  g_autoptr (NbRange) grid = make_range (step, inquiry->position, "grid", NB_MOST_CELLS);
  /* The progress of one step is not that of the worksheet that it may be part of. */
  NbEffort quiet = { inquiry->effort->cancellable };
  g_auto (NbValuer) valuer = { inquiry->solver, &quiet, inquiry->deadline };

  solution->grid = nb_sweep_run (grid, &valuer);
  if (!is_known (solution->grid, nb_step_data_shows_nimbers (step, grid->base)))
    return;
  if (nb_element_find (step, "rule") != NULL)
    test_rules (inquiry, &valuer, solution);
  else
    solution->answer = g_strdup (_ ("The coloured cells are the P-positions."));
}

typedef struct
{
  const NbCondition *claim;
  GError *error;
} Trial;

/* Who wins is not known yet, and any answer shows a division by zero. */
static gboolean
try_claim (NbPosition *position, guint64 index, gpointer data)
{
  Trial *trial = data;
  NbProbe probe = nb_probe_of (position, NULL);

  probe.value.outcome = NB_OUTCOME_N;
  nb_condition_test (trial->claim, &probe, &trial->error);
  return trial->error == NULL;
}

static gboolean
check_claim (const NbElement *rule, const NbRange *grid, const NbRange *search, GError **error)
{
  Trial trial = { NULL };
  g_autoptr (NbCondition) claim =
      parse_claim (nb_element_get (rule, "claim"), grid->base, &trial.error);

  trial.claim = claim;
  if (claim != NULL && nb_range_visit (grid, try_claim, &trial)
      && nb_range_visit (search, try_claim, &trial))
    return TRUE;
  nb_fail (error, NB_ERROR_DAMAGED, "%s %s",
           _ ("The claim of a rule is unknown, or does not fit the position."),
           trial.error->message);
  g_error_free (trial.error);
  return FALSE;
}

gboolean
nb_rule_search_accepts (const NbElement *step, const NbPosition *position, GError **error)
{
  guint n_rules = nb_element_count (step, "rule");
  g_autoptr (NbRange) grid = make_range (step, position, "grid", NB_MOST_CELLS);
  g_autoptr (NbRange) search = make_range (step, position, "search", NB_MOST_SEARCHED);

  if (grid == NULL || (n_rules > 0 && search == NULL))
    return nb_fail (
        error, NB_ERROR_DAMAGED,
        _ ("A grid has one to three games, whose sizes run from its position up to “grid” and “search”. Those can span 256 and 4096 positions."));
  if (n_rules > NB_MOST_RULES || (n_rules == 0 && nb_element_get (step, "builder") != NULL))
    return nb_fail (error, NB_ERROR_DAMAGED,
                    _ ("It can have at most 6 rules, and with a “builder” it needs one."));
  for (guint i = 0; i < n_rules; i++)
    if (!check_claim (nb_element_find_nth (step, "rule", i), grid, search, error))
      return FALSE;
  return TRUE;
}
