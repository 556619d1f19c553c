#include "study/pyranim/nb-state-search.h"

#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-side-thread.h"
#include "study/pyranim/nb-isomorphism.h"
#include "study/pyranim/nb-states.h"

#include <glib/gi18n.h>

/* This many more finds than are wanted may gather, before they are sorted and cut down. */
#define SPARE_FINDS 256
/* Threads take the states in turns of this many. */
#define TURN_LENGTH 4096
#define LEAST_SHARED 100000
#define MOST_THREADS 16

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
  NbTally tally;
  GArray *finds;
  Find worst; /* Nothing after this can be among those that are kept. */
  gboolean blames_claim;

  /* A thread's share of one size. */
  const NbRange *states;
  guint turn, n_threads;
  guint64 index;    /* Of the state that it is at. */
  int *first_fault; /* The earliest turn in which any thread has failed. */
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
  run->blames_claim = formula == run->claim;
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

static void
try_state (Run *run, NbProbe *state)
{
  gboolean fails;

  run->tally.states++;
  if (test (run, run->where, state) != NB_TRUTH_TRUE)
    return;
  fails = test (run, run->claim, state) == NB_TRUTH_FALSE;
  run->tally.matches++;
  run->tally.counterexamples += fails;
  if (run->plan.wants_spread)
    nb_tally_add_nimber (&run->tally, state);
  if ((fails || run->claim == NULL) && run->valuer.error == NULL)
    keep (run, state->position->terms[0].state);
}

/* Every thread walks past all the states, which costs little beside testing one. */
static gboolean
try_own_state (NbPosition *state, guint64 index, gpointer data)
{
  Run *run = data;
  guint turn = index / TURN_LENGTH;
  NbProbe probe;

  if (turn % run->n_threads != run->turn)
    return TRUE;
  if (index % TURN_LENGTH == 0
      && ((int) turn > g_atomic_int_get (run->first_fault)
          || !nb_effort_continue (run->valuer.effort,
                                  (double) (run->valuer.n_seen + index)
                                      / (double) run->valuer.n_planned,
                                  &run->valuer.error)))
    return FALSE;
  run->index = index;
  probe = nb_probe_of (state, &run->valuer);
  try_state (run, &probe);
  if (run->valuer.error != NULL && (int) turn < g_atomic_int_get (run->first_fault))
    g_atomic_int_set (run->first_fault, (int) turn);
  return run->valuer.error == NULL;
}

/* It works on a copy, since the shares lie side by side in memory. */
static gpointer
try_share (gpointer share)
{
  Run run = *(Run *) share;

  nb_range_visit (run.states, try_own_state, &run);
  *(Run *) share = run;
  return NULL;
}

static void
take_in (Run *run, Run *share, NbTally *tally)
{
  tally->states += share->tally.states;
  tally->matches += share->tally.matches;
  tally->counterexamples += share->tally.counterexamples;
  for (guint nimber = 0; nimber < NB_NIMBER_LIMIT; nimber++)
    {
      tally->by_nimber[nimber] += share->tally.by_nimber[nimber];
      tally->examples[nimber] = MAX (tally->examples[nimber], share->tally.examples[nimber]);
    }
  g_array_append_vals (run->finds, share->finds->data, share->finds->len);
  g_array_unref (share->finds);
  if (share->valuer.error != NULL && (run->valuer.error == NULL || share->index < run->index))
    {
      g_clear_error (&run->valuer.error);
      run->valuer.error = g_steal_pointer (&share->valuer.error);
      run->index = share->index;
      run->search->blames_claim = share->blames_claim;
    }
  nb_valuer_clear (&share->valuer);
}

static void
try_states (Run *run, const NbRange *states, guint n_threads, NbTally *tally)
{
  g_autofree Run *shares = g_new (Run, n_threads);
  GThread *threads[MOST_THREADS] = { NULL };
  NbEffort quiet = { run->valuer.effort->cancellable };
  int first_fault = G_MAXINT;

  for (guint i = 0; i < n_threads; i++)
    {
      shares[i] = *run;
      shares[i].finds = g_array_new (FALSE, FALSE, sizeof (Find));
      shares[i].states = states;
      shares[i].turn = i;
      shares[i].n_threads = n_threads;
      shares[i].first_fault = &first_fault;
      shares[i].valuer.effort = i == 0 ? run->valuer.effort : &quiet;
      threads[i] = i > 0 ? g_thread_try_new ("search", try_share, &shares[i], NULL) : NULL;
    }
  for (guint i = 0; i < n_threads; i++)
    {
      if (threads[i] != NULL)
        g_thread_join (threads[i]);
      else
        try_share (&shares[i]);
      take_in (run, &shares[i], tally);
    }
  run->valuer.n_seen += states->length;
  cut_down (run);
}

static gboolean
uses (const Run *run, const char *name)
{
  return (run->where != NULL && nb_condition_uses (run->where, name))
         || (run->claim != NULL && nb_condition_uses (run->claim, name));
}

/* Misère outcomes are found as they are asked for, and only one thread may do that. */
static guint
prepare_threads (Run *run, const NbRange *states)
{
  guint wanted = run->plan.n_threads > 0 ? run->plan.n_threads : nb_count_cores ();

  run->valuer.only_recalls = states->length >= LEAST_SHARED && !uses (run, "misere_lost");
  return run->valuer.only_recalls ? CLAMP (wanted, 1, MOST_THREADS) : 1;
}

static void
try_sizes (Run *run, guint last_size)
{
  NbSearch *search = run->search;
  gboolean solves = run->plan.wants_spread || uses (run, "nimber");

  for (guint size = run->plan.first_size; size <= last_size; size++)
    run->valuer.n_planned += nb_count_states (size);
  for (guint size = run->plan.first_size; size <= last_size; size++)
    {
      g_autoptr (NbRange) states = nb_range_new_pyranim (size);
      g_autoptr (NbPosition) pyramid = nb_position_new_pyranim (nb_dyck_pyramid (size));
      NbProbe whole = nb_probe_of (pyramid, &run->valuer);

      /* The full pyramid first: its table then answers for all of its states. */
      run->valuer.only_recalls = FALSE;
      if (solves)
        nb_probe_get_value (&whole);
      if (run->valuer.error == NULL)
        try_states (run, states, prepare_threads (run, states), &search->tallies[size]);
      if (run->valuer.error != NULL)
        return;
      search->last_size = size;
      if (run->plan.stops_at_failure && search->tallies[size].counterexamples > 0)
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
              plan.first_size < question->size,
              .valuer = { solver, effort },
              .finds = finds,
              .worst.chips = G_MAXINT };

  nb_solver_use_theorems (solver, FALSE);
  if (nb_question_parse_formula (question->where, &run.where, &run.valuer.error))
    self->blames_claim =
        !nb_question_parse_formula (question->claim, &run.claim, &run.valuer.error);
  self->has_claim = run.claim != NULL;
  if (run.valuer.error == NULL)
    try_sizes (&run, question->size);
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
