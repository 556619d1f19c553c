#include "study/pyranim/nb-state-search.h"

#include "games/pyranim/nb-pyranim.h"
#include "study/pyranim/nb-isomorphism.h"
#include "study/pyranim/nb-states.h"

#include <glib/gi18n.h>

/* This many more finds than are wanted may gather, before they are sorted and cut down. */
#define SPARE_FINDS 256

typedef struct
{
  guint chips;
  guint64 shape, word;
} Find;

typedef struct
{
  NbSearch *search;
  NbSearchPlan plan;
  gboolean merges_classes;
  NbCondition *where, *claim;
  NbValuer valuer;
  NbTally *tally;
  GArray *finds;
  Find worst; /* Nothing after this can be among those that are kept. */
} Run;

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  const Find *first = a, *second = b;

  if (first->chips != second->chips)
    return (int) first->chips - (int) second->chips;
  if (first->shape != second->shape)
    return first->shape < second->shape ? -1 : 1;
  if (nb_dyck_tiers (first->word) != nb_dyck_tiers (second->word))
    return (int) nb_dyck_tiers (first->word) - (int) nb_dyck_tiers (second->word);
  return (first->word > second->word) - (first->word < second->word);
}

static void
cut_down (Run *run)
{
  Find *finds = (Find *) run->finds->data;
  guint kept = 0;

  g_array_sort (run->finds, compare_finds);
  for (guint i = 0; i < run->finds->len && kept < run->plan.most_kept; i++)
    if (kept == 0 || finds[i].shape != finds[kept - 1].shape)
      finds[kept++] = finds[i];
  if (kept == run->plan.most_kept)
    run->worst = kept > 0 ? finds[kept - 1] : (Find){ 0 };
  g_array_set_size (run->finds, kept);
}

static void
keep (Run *run, guint64 word)
{
  Find find = { nb_dyck_count_chips (word), word, word };

  if (find.chips > run->worst.chips)
    return;
  find.shape = run->merges_classes ? nb_dyck_get_class (word) : word;
  if (compare_finds (&find, &run->worst) < 0)
    g_array_append_val (run->finds, find);
  if (run->finds->len >= 2 * run->plan.most_kept + SPARE_FINDS)
    cut_down (run);
}

static void
blame (Run *run, const NbCondition *formula, guint64 word)
{
  GError *error = run->valuer.error;
  g_autofree char *state = nb_dyck_to_string (word);
  g_autofree char *cause = error->message;

  /* Translators: the first %s is a sentence that says what is wrong, and the second a Dyck
   * word. */
  error->message = g_strdup_printf (_ ("%s That happens in the state %s."), cause, state);
  run->search->blames_claim = formula == run->claim;
}

/* If it is unknown, the valuer's error says why. */
static NbTruth
test (Run *run, const NbCondition *formula, NbProbe *state)
{
  GError *error = NULL;
  NbTruth truth = formula != NULL ? nb_condition_test (formula, state, &error) : NB_TRUTH_TRUE;

  if (error != NULL)
    {
      g_propagate_error (&run->valuer.error, error);
      blame (run, formula, state->position->terms[0].state);
    }
  return truth;
}

static gboolean
try_state (NbProbe *state, guint64 index, gpointer data)
{
  Run *run = data;
  gboolean fails;

  run->tally->states++;
  if (test (run, run->where, state) != NB_TRUTH_TRUE)
    return TRUE;
  fails = test (run, run->claim, state) == NB_TRUTH_FALSE;
  run->tally->matches++;
  run->tally->counterexamples += fails;
  if (run->plan.wants_spread)
    nb_tally_add_nimber (run->tally, state);
  if ((fails || run->claim == NULL) && run->valuer.error == NULL)
    keep (run, state->position->terms[0].state);
  return TRUE;
}

static gboolean
needs_nimbers (const NbCondition *formula)
{
  return formula != NULL && nb_condition_uses (formula, "nimber");
}

static void
try_sizes (Run *run, guint last_size)
{
  NbSearch *search = run->search;
  gboolean solves =
      run->plan.wants_spread || needs_nimbers (run->where) || needs_nimbers (run->claim);

  for (guint size = run->plan.first_size; size <= last_size; size++)
    run->valuer.n_planned += nb_count_states (size);
  for (guint size = run->plan.first_size; size <= last_size; size++)
    {
      g_autoptr (NbRange) states = nb_range_new_pyranim (size);
      g_autoptr (NbPosition) pyramid = nb_position_new_pyranim (nb_dyck_pyramid (size));
      NbProbe whole = nb_probe_of (pyramid, &run->valuer);

      /* The full pyramid first: its table then answers for all of its states. */
      if (solves)
        nb_probe_get_value (&whole);
      run->tally = &search->tallies[size];
      if (!nb_sweep_visit (states, &run->valuer, try_state, run))
        return;
      search->last_size = size;
      if (run->plan.stops_at_failure && run->tally->counterexamples > 0)
        return;
    }
}

NbSearch *
nb_search_run (const NbQuestion *question, NbSearchPlan plan, NbSolver *solver, NbEffort *effort)
{
  NbSearch *self = g_new0 (NbSearch, 1);
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (Find));
  Run run = { self,
              plan,
              plan.first_size < question->tiers,
              .valuer = { solver, effort },
              .finds = finds,
              .worst.chips = G_MAXINT };

  nb_solver_use_theorems (solver, FALSE);
  if (nb_question_parse_formula (question->where, &run.where, &run.valuer.error))
    self->blames_claim =
        !nb_question_parse_formula (question->claim, &run.claim, &run.valuer.error);
  self->has_claim = run.claim != NULL;
  if (run.valuer.error == NULL)
    try_sizes (&run, question->tiers);
  self->error = run.valuer.error;

  cut_down (&run);
  self->kept = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (guint i = 0; i < finds->len; i++)
    g_array_append_val (self->kept, g_array_index (finds, Find, i).word);
  g_clear_pointer (&run.where, nb_condition_free);
  g_clear_pointer (&run.claim, nb_condition_free);
  return self;
}

void
nb_search_free (NbSearch *self)
{
  g_array_unref (self->kept);
  g_clear_error (&self->error);
  g_free (self);
}
