#include "session/learn/nb-predicates.h"

typedef gboolean (*Predicate) (const NbAnalysis *analysis, const NbElement *arguments);

static guint64
number_of (const NbAnalysis *analysis, guint term)
{
  const NbTerm *counted = &analysis->position->terms[term];

  return nb_term_get_counter (counted)->get (counted);
}

static guint64
size_of (const NbAnalysis *analysis, guint term)
{
  return nb_term_get_size (&analysis->position->terms[term]);
}

static gboolean
is_p (const NbAnalysis *analysis, const NbElement *arguments)
{
  return analysis->outcome == NB_OUTCOME_P;
}

static gboolean
equals (const NbAnalysis *analysis, const NbElement *arguments)
{
  g_autoptr (NbPosition) target = nb_element_get_position (arguments, "target");

  return nb_position_equal (analysis->position, target);
}

static gboolean
has_none (const NbAnalysis *analysis, const NbElement *arguments)
{
  const NbTerm *term = analysis->position->terms;

  return nb_term_find_measure (term, nb_element_get (arguments, "measure"))->get (term) == 0;
}

static gboolean
comes_apart (const NbAnalysis *analysis, const NbElement *arguments)
{
  return analysis->terms[0].n_parts > 1;
}

static gboolean
longest_game (const NbAnalysis *analysis, const NbElement *arguments)
{
  return nb_analysis_get_length (analysis) == nb_element_get_number (arguments, "moves", 0);
}

static gboolean
states_equal (const NbAnalysis *analysis, const NbElement *arguments)
{
  return number_of (analysis, 0) == number_of (analysis, 1);
}

static gboolean
terms_identical (const NbAnalysis *analysis, const NbElement *arguments)
{
  return nb_term_equal (&analysis->position->terms[0], &analysis->position->terms[1]);
}

static gboolean
total_even (const NbAnalysis *analysis, const NbElement *arguments)
{
  return (number_of (analysis, 0) + number_of (analysis, 1)) % 2 == 0;
}

static gboolean
both_even (const NbAnalysis *analysis, const NbElement *arguments)
{
  return number_of (analysis, 0) % 2 == 0 && number_of (analysis, 1) % 2 == 0;
}

static gboolean
solids_equal (const NbAnalysis *analysis, const NbElement *arguments)
{
  return __builtin_popcountll (number_of (analysis, 0))
         == __builtin_popcountll (number_of (analysis, 1));
}

static gboolean
heap_counts_solids (const NbAnalysis *analysis, const NbElement *arguments)
{
  return (guint64) __builtin_popcountll (number_of (analysis, 0)) == number_of (analysis, 1);
}

static gboolean
heap_adds_places (const NbAnalysis *analysis, const NbElement *arguments)
{
  guint64 total = 0;

  for (guint place = 0; place < MIN (size_of (analysis, 0), 64); place++)
    total += (number_of (analysis, 0) >> place & 1) * (place + 1);
  return total == number_of (analysis, 1);
}

static gboolean
leaves_remainder (const NbAnalysis *analysis, const NbElement *arguments)
{
  return number_of (analysis, 0) % nb_element_get_number (arguments, "divisor", 1)
         == nb_element_get_number (arguments, "remainder", 0);
}

static gboolean
nimber_is_size (const NbAnalysis *analysis, const NbElement *arguments)
{
  return analysis->nimber == size_of (analysis, 0);
}

static gboolean
nimber_alternates (const NbAnalysis *analysis, const NbElement *arguments)
{
  return analysis->nimber == 2 - size_of (analysis, 0) % 2;
}

static gboolean
nimber_is_one_or_size (const NbAnalysis *analysis, const NbElement *arguments)
{
  return analysis->nimber == (size_of (analysis, 0) % 2 == 1 ? 1 : size_of (analysis, 0));
}

static const struct
{
  const char *name;
  Predicate test;
  guint n_terms; /* That it looks at as a rule, or 0 for a goal. */
  /* Used as a rule, it means "P exactly when this holds". Otherwise it means "this always
   * holds". */
  gboolean tells_p;
} predicates[] = {
  { "is-p", is_p },
  { "equals", equals },
  { "has-none", has_none },
  { "comes-apart", comes_apart },
  { "longest-game", longest_game },
  { "states-equal", states_equal, 2, TRUE },
  { "terms-identical", terms_identical, 2, TRUE },
  { "total-even", total_even, 2, TRUE },
  { "both-even", both_even, 2, TRUE },
  { "solids-equal", solids_equal, 2, TRUE },
  { "heap-counts-solids", heap_counts_solids, 2, TRUE },
  { "heap-adds-places", heap_adds_places, 2, TRUE },
  { "leaves-remainder", leaves_remainder, 1, TRUE },
  { "nimber-is-size", nimber_is_size, 1 },
  { "nimber-alternates", nimber_alternates, 1 },
  { "nimber-is-one-or-size", nimber_is_one_or_size, 1 },
};

static guint
find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (predicates); i++)
    if (g_str_equal (predicates[i].name, name))
      return i;
  g_error ("A lesson names the unknown predicate %s", name);
}

gboolean
nb_goal_is_met (const NbElement *step, const NbAnalysis *analysis)
{
  return predicates[find (nb_goal_is_p (step) ? "is-p" : nb_element_get (step, "goal"))].test (
      analysis, step);
}

gboolean
nb_goal_is_p (const NbElement *step)
{
  return nb_element_get (step, "goal") == NULL
         || g_str_equal (nb_element_get (step, "goal"), "is-p");
}

gboolean
nb_goal_check (const NbElement *step, const NbPosition *position, GError **error)
{
  const char *goal = nb_element_get (step, "goal"), *measure = nb_element_get (step, "measure");
  g_autoptr (NbPosition) target = nb_element_get_position (step, "target");

  return nb_goal_is_p (step) || g_str_equal (goal, "comes-apart")
         || g_str_equal (goal, "longest-game") || (g_str_equal (goal, "equals") && target != NULL)
         || (g_str_equal (goal, "has-none") && measure != NULL
             && nb_term_find_measure (position->terms, measure) != NULL)
         || nb_fail (error, NB_ERROR_DAMAGED, _ ("Its goal is unknown, or lacks what it needs."));
}

gboolean
nb_claim_check (const NbElement *rule, const NbPosition *position, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (predicates); i++)
    if (g_strcmp0 (predicates[i].name, nb_element_get (rule, "claim")) == 0
        && predicates[i].n_terms > 0 && predicates[i].n_terms <= position->n_terms
        && (predicates[i].tells_p || !position->misere)
        && nb_element_get_number (rule, "divisor", 1) > 0)
      return TRUE;
  return nb_fail (error, NB_ERROR_DAMAGED,
                  _ ("The claim of a rule is unknown, or does not fit the position."));
}

gboolean
nb_claim_holds (const NbElement *rule, const NbAnalysis *analysis)
{
  guint index = find (nb_element_get (rule, "claim"));

  return predicates[index].test (analysis, rule)
         == (!predicates[index].tells_p || analysis->outcome == NB_OUTCOME_P);
}
