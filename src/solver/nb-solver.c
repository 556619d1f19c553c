#include "solver/nb-solver.h"

#include "solver/nb-misere.h"

/* The misère search may look at one sum for each so many nanoseconds that a game's own method would
 * take. That gives it about a quarter of the time. */
#define WORK_PER_VISIT 1000
/* Answers from a game's own misère method between two reports of progress. */
#define ANSWERS_PER_REPORT 256
/* What a shelf is charged beyond its own size: its entry, and the small structs that its caches
 * hold. */
#define SHELF_OVERHEAD 1024

/* The methods for one set of rules, each with its cache. */
typedef struct
{
  NbBudget *budget;
  guint n_methods;
  const NbMethod *methods[2]; /* The game's own comes first. */
  gpointer caches[2];
  gpointer lengths; /* A cache of nb_method_search_length, or NULL until it is needed. */
} Shelf;

typedef struct
{
  guint method;
  NbCost cost;
} Plan;

struct _NbSolver
{
  NbBudget budget;
  gboolean ignores_theorems;
  GHashTable *shelves;
  NbMisere *misere;
  guint64 visits; /* How many sums the search has visited since a game's own method last ran. */
  guint n_answers;
};

static void
free_shelf (gpointer data)
{
  Shelf *shelf = data;

  for (guint i = 0; i < shelf->n_methods; i++)
    nb_cache_free (shelf->caches[i]);
  g_clear_pointer (&shelf->lengths, nb_cache_free);
  nb_budget_free (shelf->budget, shelf, sizeof *shelf + SHELF_OVERHEAD);
}

NbSolver *
nb_solver_new (guint64 budget)
{
  NbSolver *self = g_new0 (NbSolver, 1);

  self->budget.limit = budget;
  self->shelves = g_hash_table_new_full (NULL, NULL, NULL, free_shelf);
  return self;
}

static void
forget (NbSolver *self)
{
  g_hash_table_remove_all (self->shelves);
  g_clear_pointer (&self->misere, nb_misere_free);
}

void
nb_solver_free (NbSolver *self)
{
  forget (self);
  g_hash_table_unref (self->shelves);
  g_free (self);
}

void
nb_solver_set_budget (NbSolver *self, guint64 budget)
{
  self->budget.limit = budget;
  if (self->budget.used > budget)
    forget (self);
}

gboolean
nb_solver_check_room (NbSolver *self, guint64 bytes, NbEffort *effort, GError **error)
{
  if (!nb_budget_check (&self->budget, (double) bytes, effort, error))
    return FALSE;
  if (self->budget.used + bytes > self->budget.limit)
    forget (self);
  return TRUE;
}

void
nb_solver_use_theorems (NbSolver *self, gboolean used)
{
  self->ignores_theorems = !used;
}

gboolean
nb_solver_uses_theorems (const NbSolver *self)
{
  return !self->ignores_theorems;
}

/* A new shelf may push out all the others. */
static Shelf *
get_shelf (NbSolver *self, const NbRules *rules)
{
  const NbTheory *theory = &rules->game->theory;
  Shelf *shelf = g_hash_table_lookup (self->shelves, rules);

  if (shelf != NULL)
    return shelf;

  if (self->budget.used + sizeof *shelf + SHELF_OVERHEAD > self->budget.limit)
    forget (self);
  shelf = g_new0 (Shelf, 1);
  shelf->budget = &self->budget;
  self->budget.used += sizeof *shelf + SHELF_OVERHEAD;
  if (theory->method != NULL)
    shelf->methods[shelf->n_methods++] = theory->method;
  /* The search can compete with a game's own method only if its cost can be told. */
  if (theory->method == NULL || theory->count_descendants != NULL)
    shelf->methods[shelf->n_methods++] = &nb_method_search;
  for (guint i = 0; i < shelf->n_methods; i++)
    shelf->caches[i] = nb_cache_new (shelf->methods[i], rules, &self->budget);
  g_hash_table_insert (self->shelves, (gpointer) rules, shelf);
  return shelf;
}

static gboolean
look_on_shelf (const Shelf *shelf, guint64 part, guint64 *nimber)
{
  for (guint i = 0; shelf != NULL && i < shelf->n_methods; i++)
    if (shelf->methods[i]->lookup (shelf->caches[i], part, nimber))
      return TRUE;
  return FALSE;
}

/* The sources that take no work: a formula, the caches and the theorems. */
static gboolean
recall (NbSolver *self, const NbTerm *part, guint64 *nimber)
{
  const NbTheory *theory = nb_term_theory (part);

  if (theory->get_nimber != NULL)
    {
      *nimber = theory->get_nimber (part);
      return TRUE;
    }
  if (look_on_shelf (get_shelf (self, part->rules), part->state, nimber))
    return TRUE;
  *nimber = self->ignores_theorems ? NB_UNKNOWN : nb_term_prove (part).nimber;
  return *nimber != NB_UNKNOWN;
}

/* The quickest method that fits, or else the one that comes nearest to fitting. */
static Plan
make_plan (const NbSolver *self, const Shelf *shelf, guint64 part)
{
  double limit = (double) self->budget.limit;
  Plan best = { .cost = { G_MAXDOUBLE, G_MAXDOUBLE } };

  for (guint i = 0; i < shelf->n_methods; i++)
    {
      NbCost cost = shelf->methods[i]->estimate (shelf->caches[i], part);
      gboolean both_fit = cost.bytes <= limit && best.cost.bytes <= limit;

      if (both_fit ? cost.work < best.cost.work : cost.bytes < best.cost.bytes)
        best = (Plan){ i, cost };
    }
  return best;
}

double
nb_solver_estimate (NbSolver *self, const NbTerm *term)
{
  g_autoptr (GArray) parts = NULL;
  double work = 0;

  if (nb_term_theory (term)->get_nimber != NULL)
    return 0;

  parts = nb_term_list_parts (term);
  for (guint i = 0; i < parts->len; i++)
    {
      const NbTerm *part = &g_array_index (parts, NbTerm, i);
      NbCost cost = { 0 };

      if (!recall (self, part, &(guint64){ 0 }))
        cost = make_plan (self, get_shelf (self, part->rules), part->state).cost;
      work += cost.bytes <= (double) self->budget.limit ? cost.work : 0;
    }
  return work;
}

/* One try at a question. It fetches its caches anew, since a failure may have dropped them. */
typedef gboolean (*Attempt) (NbSolver *self, gpointer question, NbEffort *effort, GError **error);

static gboolean
try_once (NbSolver *self, Attempt attempt, gpointer question, NbEffort *effort, GError **error)
{
  self->budget.ran_out = FALSE;
  if (attempt (self, question, effort, error))
    return TRUE;
  if (self->budget.ran_out)
    forget (self);
  return FALSE;
}

/* Only a lack of memory empties the caches. If earlier answers took some of it, there is a second
 * try. */
static gboolean
try_with_room (NbSolver *self, Attempt attempt, gpointer question, NbEffort *effort, GError **error)
{
  gboolean was_crowded = self->budget.used > self->budget.limit / 256;

  if (try_once (self, attempt, question, effort, error))
    return TRUE;
  if (!self->budget.ran_out || !was_crowded)
    return FALSE;
  g_clear_error (error);
  return try_once (self, attempt, question, effort, error);
}

static gboolean
attempt_nimber (NbSolver *self, gpointer question, NbEffort *effort, GError **error)
{
  const NbTerm *part = question;
  const Shelf *shelf = get_shelf (self, part->rules);
  Plan plan = make_plan (self, shelf, part->state);

  return nb_budget_check (&self->budget, plan.cost.bytes, effort, error)
         && shelf->methods[plan.method]->solve (shelf->caches[plan.method], part->state, effort,
                                                error);
}

static gpointer
get_lengths (NbSolver *self, const NbRules *rules)
{
  Shelf *shelf = get_shelf (self, rules);

  if (shelf->lengths == NULL)
    shelf->lengths = nb_cache_new (&nb_method_search_length, rules, &self->budget);
  return shelf->lengths;
}

static gboolean
attempt_length (NbSolver *self, gpointer question, NbEffort *effort, GError **error)
{
  const NbTerm *part = question;

  return nb_method_search_length.solve (get_lengths (self, part->rules), part->state, effort,
                                        error);
}

static NbMisere *
get_misere (NbSolver *self)
{
  if (self->misere == NULL)
    self->misere = nb_misere_new (&self->budget);
  return self->misere;
}

/* The cache of the game's own method if that decides misère sums such as @position, or NULL. */
static NbCache *
find_misere_cache (NbSolver *self, const NbPosition *position)
{
  const NbMethod *method = nb_term_theory (position->terms)->method;

  if (method == NULL || method->solve_misere == NULL)
    return NULL;
  for (guint i = 1; i < position->n_terms; i++)
    if (position->terms[i].rules != position->terms[0].rules)
      return NULL;
  return get_shelf (self, position->terms[0].rules)->caches[0];
}

/* Nobody can tell in advance how much of a game the search must see. So it runs first, and stops
 * once it has spent its share of @work, the cost of the game's own method. Earlier short
 * searches count towards that share. */
static gboolean
search_briefly (NbSolver *self,
                const NbPosition *position,
                double work,
                gboolean *next_player_wins,
                NbEffort *effort)
{
  guint64 share = (guint64) (work / WORK_PER_VISIT);
  guint64 left;
  gboolean decided;

  if (self->visits >= share)
    return FALSE;
  left = share - self->visits;
  decided = nb_misere_search (get_misere (self), position, &left, next_player_wins, effort, NULL);
  self->visits = share - left;
  return decided;
}

/* Returns FALSE if it was cancelled, or if the game has no method for @position that fits. */
static gboolean
try_misere_method (NbSolver *self,
                   const NbPosition *position,
                   gboolean *next_player_wins,
                   NbEffort *effort)
{
  gboolean made_room = FALSE;

  for (NbCache *cache; (cache = find_misere_cache (self, position)) != NULL;)
    {
      const NbMethod *method = cache->method;
      NbCost cost;

      if (method->lookup_misere (cache, position, next_player_wins))
        return self->n_answers++ % ANSWERS_PER_REPORT != 0 || nb_effort_continue (effort, -1, NULL);

      cost = method->estimate_misere (cache, position);
      if (cost.bytes > (double) self->budget.limit)
        break;
      if (!made_room && search_briefly (self, position, cost.work, next_player_wins, effort))
        return TRUE;
      if (g_cancellable_is_cancelled (effort->cancellable))
        break;

      if (method->solve_misere (cache, position, effort, NULL))
        self->visits = 0;
      else if (g_cancellable_is_cancelled (effort->cancellable))
        break;
      else
        {
          forget (self);
          if (made_room)
            break;
          made_room = TRUE;
        }
    }
  return FALSE;
}

typedef struct
{
  const NbPosition *position;
  guint64 *visits_left;
  gboolean *next_player_wins;
} MisereQuestion;

static gboolean
attempt_misere (NbSolver *self, gpointer data, NbEffort *effort, GError **error)
{
  const MisereQuestion *question = data;

  return nb_misere_search (get_misere (self), question->position, question->visits_left,
                           question->next_player_wins, effort, error);
}

gboolean
nb_solver_search_misere (NbSolver *self,
                         const NbPosition *position,
                         guint64 *visits_left,
                         gboolean *next_player_wins,
                         NbEffort *effort,
                         GError **error)
{
  if (try_misere_method (self, position, next_player_wins, effort))
    return TRUE;
  return !g_cancellable_set_error_if_cancelled (effort->cancellable, error)
         && try_with_room (self, attempt_misere,
                           &(MisereQuestion){ position, visits_left, next_player_wins }, effort,
                           error);
}

typedef struct
{
  NbSolver *solver;
  NbEffort *effort;
  GError **error;
  guint64 total;
} Sum;

static gboolean
add_nimber (const NbTerm *part, gpointer data)
{
  Sum *sum = data;
  guint64 nimber = 0;

  while (!recall (sum->solver, part, &nimber))
    if (!try_with_room (sum->solver, attempt_nimber, (gpointer) part, sum->effort, sum->error))
      return FALSE;
  sum->total ^= nimber;
  return TRUE;
}

static gboolean
add_known_nimber (const NbTerm *part, gpointer data)
{
  Sum *sum = data;
  guint64 nimber = 0;
  gboolean is_known =
      look_on_shelf (g_hash_table_lookup (sum->solver->shelves, part->rules), part->state, &nimber);

  sum->total ^= nimber;
  return is_known;
}

gboolean
nb_solver_recall_nimber (const NbSolver *self, const NbTerm *term, guint64 *nimber)
{
  Sum sum = { (NbSolver *) self };
  gboolean is_known = nb_term_visit_parts (term, add_known_nimber, &sum);

  *nimber = sum.total;
  return is_known;
}

gboolean
nb_solver_find_nimber (
    NbSolver *self, const NbTerm *term, guint64 *nimber, NbEffort *effort, GError **error)
{
  const NbTheory *theory = nb_term_theory (term);
  Sum sum = { self, effort, error, 0 };

  if (theory->get_nimber != NULL)
    sum.total = theory->get_nimber (term);
  else if (!nb_term_visit_parts (term, add_nimber, &sum))
    return FALSE;
  *nimber = sum.total;
  return TRUE;
}

typedef struct
{
  NbTerm part;
  guint64 nimber;
  gboolean *has_it;
} Test;

static gboolean
attempt_test (NbSolver *self, gpointer question, NbEffort *effort, GError **error)
{
  const Test *test = question;
  const Shelf *shelf = get_shelf (self, test->part.rules);

  return nb_budget_check (&self->budget, make_plan (self, shelf, test->part.state).cost.bytes,
                          effort, error)
         && shelf->methods[0]->test (shelf->caches[0], test->part.state, test->nimber, test->has_it,
                                     effort, error);
}

gboolean
nb_solver_test_nimber (NbSolver *self,
                       const NbTerm *terms,
                       guint n_terms,
                       guint64 nimber,
                       gboolean *has_it,
                       NbEffort *effort,
                       GError **error)
{
  Sum sum = { self, effort, error, nimber };
  NbTerm tested = { 0 };
  double most = 0;

  for (guint term = 0; term < n_terms; term++)
    {
      g_autoptr (GArray) parts = nb_term_list_parts (&terms[term]);

      for (guint i = 0; i < parts->len; i++)
        {
          NbTerm part = g_array_index (parts, NbTerm, i), other = part;
          double work = nb_term_cuts_off (&part) ? nb_solver_estimate (self, &part) : 0;

          if (work > most)
            {
              other = tested;
              tested = part;
              most = work;
            }
          if (other.rules != NULL && !add_nimber (&other, &sum))
            return FALSE;
        }
    }
  *has_it = sum.total == 0;
  return tested.rules == NULL
         || try_with_room (self, attempt_test, &(Test){ tested, sum.total, has_it }, effort, error);
}

static gboolean
add_length (const NbTerm *part, gpointer data)
{
  Sum *sum = data;
  guint64 length = nb_term_longest_game (part);

  while (length == NB_UNKNOWN
         && !nb_method_search_length.lookup (get_lengths (sum->solver, part->rules), part->state,
                                             &length))
    if (!try_with_room (sum->solver, attempt_length, (gpointer) part, sum->effort, sum->error))
      return FALSE;
  sum->total += length;
  return TRUE;
}

gboolean
nb_solver_find_length (
    NbSolver *self, const NbTerm *term, guint64 *length, NbEffort *effort, GError **error)
{
  Sum sum = { self, effort, error, 0 };

  *length = nb_term_longest_game (term);
  if (*length == NB_UNKNOWN && nb_term_visit_parts (term, add_length, &sum))
    *length = sum.total;
  return *length != NB_UNKNOWN;
}

typedef struct
{
  const NbPosition *position;
  NbGenus *genus;
} GenusQuestion;

static gboolean
attempt_genus (NbSolver *self, gpointer data, NbEffort *effort, GError **error)
{
  const GenusQuestion *question = data;

  return nb_genus_search (get_misere (self), question->position, question->genus, effort, error);
}

gboolean
nb_solver_find_genus (
    NbSolver *self, const NbPosition *position, NbGenus *genus, NbEffort *effort, GError **error)
{
  gboolean is_large = FALSE;
  guint64 total = 0;

  /* The search takes far more than the nimbers do. Where one is refused, that spares a long wait.
   */
  for (guint i = 0; i < position->n_terms; i++)
    {
      guint64 nimber;

      if (!nb_solver_find_nimber (self, &position->terms[i], &nimber, effort, error))
        return FALSE;
      total ^= nimber;
      is_large |= nimber > 1;
    }
  if (self->ignores_theorems || !nb_misere_is_tame (position))
    return try_with_room (self, attempt_genus, &(GenusQuestion){ position, genus }, effort, error);
  *genus = nb_genus_of_nim (total, is_large);
  return TRUE;
}
