#include "study/pyranim/nb-state-search.h"

#include "games/pyranim/nb-pyranim.h"
#include "study/pyranim/nb-isomorphism.h"
#include "study/pyranim/nb-state-names.h"

#include <glib/gi18n.h>

#define STATES_PER_REPORT 16384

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
  NbFormula *where, *claim;
  NbProbe probe;
  NbTally *tally;
  GArray *finds;
  Find worst; /* Nothing after this can be among those that are kept. */
  guint64 n_seen;
  double n_states;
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

static gboolean
holds (Run *run, const NbFormula *formula)
{
  g_autoptr (GError) error = NULL;
  gboolean is_true = TRUE;

  if (formula != NULL && !nb_formula_test (formula, nb_probe_look_up, &run->probe, &is_true, &error)
      && run->search->error == NULL)
    {
      g_autofree char *state = nb_dyck_to_string (run->probe.word);
      g_autofree char *cause = error->message;

      /* Translators: the first %s is a sentence that says what is wrong, and the second a Dyck
       * word. */
      error->message = g_strdup_printf (_ ("%s That happens in the state %s."), cause, state);
      run->search->error = g_steal_pointer (&error);
      run->search->blames_claim = formula == run->claim;
    }
  return is_true;
}

static gboolean
try_state (guint64 word, gpointer data)
{
  Run *run = data;

  run->probe.word = word;
  run->probe.nimber = NB_UNKNOWN;
  run->tally->states++;
  if (holds (run, run->where))
    {
      gboolean fails = !holds (run, run->claim);

      run->tally->matches++;
      run->tally->counterexamples += fails;
      if (run->plan.wants_spread)
        nb_tally_add_nimber (run->tally, word, nb_probe_get_nimber (&run->probe));
      if ((fails || run->claim == NULL) && run->search->error == NULL)
        keep (run, word);
    }
  return run->search->error == NULL
         && (++run->n_seen % STATES_PER_REPORT != 0
             || nb_effort_continue (run->probe.effort, (double) run->n_seen / run->n_states,
                                    &run->search->error));
}

/* Catalan numbers. */
static double
count_states (guint first_size, guint last_size)
{
  double states = 1, total = 0;

  for (guint size = 1; size <= last_size; size++)
    {
      states *= (4.0 * size + 2) / (size + 2);
      total += size >= first_size ? states : 0;
    }
  return total;
}

static gboolean
needs_nimbers (const NbFormula *formula)
{
  return formula != NULL && nb_formula_uses (formula, NB_STATE_NAME_NIMBER);
}

static void
try_sizes (Run *run, guint last_size)
{
  NbSearch *search = run->search;
  gboolean solves =
      run->plan.wants_spread || needs_nimbers (run->where) || needs_nimbers (run->claim);

  for (guint size = run->plan.first_size; size <= last_size; size++)
    {
      /* The full pyramid first: its table then answers for all of its states. */
      run->probe.word = nb_dyck_pyramid (size);
      run->probe.nimber = NB_UNKNOWN;
      if (solves)
        nb_probe_get_nimber (&run->probe);
      run->tally = &search->tallies[size];
      if (search->error != NULL || !nb_dyck_visit_states (size, try_state, run))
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
              .probe = { .solver = solver, .effort = effort, .error = &self->error },
              .finds = finds,
              .worst.chips = G_MAXINT,
              .n_states = count_states (plan.first_size, question->tiers) };

  nb_solver_use_theorems (solver, FALSE);
  if (nb_question_parse_formula (question->where, &run.where, &self->error))
    self->blames_claim = !nb_question_parse_formula (question->claim, &run.claim, &self->error);
  self->has_claim = run.claim != NULL;
  if (self->error == NULL)
    try_sizes (&run, question->tiers);

  cut_down (&run);
  self->kept = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (guint i = 0; i < finds->len; i++)
    g_array_append_val (self->kept, g_array_index (finds, Find, i).word);
  g_free (run.where);
  g_free (run.claim);
  return self;
}

void
nb_search_free (NbSearch *self)
{
  g_array_unref (self->kept);
  g_clear_error (&self->error);
  g_free (self);
}
