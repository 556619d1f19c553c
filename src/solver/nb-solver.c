#include "solver/nb-solver.h"

#include "solver/nb-misere.h"

static const NbMethod *const methods[] = { &nb_method_sequence, &nb_method_octal, &nb_method_tables,
                                           &nb_method_search };

#define N_METHODS G_N_ELEMENTS (methods)

/* The caches for one variant of one game: NULL for each method that does not apply. */
typedef struct
{
  NbTerm kind;
  gpointer caches[N_METHODS];
} Shelf;

typedef struct
{
  guint method;
  NbCost cost;
} Plan;

struct _NbSolver
{
  NbBudget budget;
  GHashTable *shelves;
  NbMisere *misere;
};

static guint
hash_shelf (gconstpointer shelf)
{
  return g_int64_hash (&((const Shelf *) shelf)->kind.variant);
}

static gboolean
equal_shelves (gconstpointer a, gconstpointer b)
{
  return nb_term_equal (&((const Shelf *) a)->kind, &((const Shelf *) b)->kind);
}

static void
free_shelf (gpointer data)
{
  Shelf *shelf = data;

  for (guint i = 0; i < N_METHODS; i++)
    if (shelf->caches[i] != NULL)
      methods[i]->free_cache (shelf->caches[i]);
  g_free (shelf);
}

NbSolver *
nb_solver_new (guint64 budget)
{
  NbSolver *self = g_new0 (NbSolver, 1);

  self->budget.limit = budget;
  self->shelves = g_hash_table_new_full (hash_shelf, equal_shelves, free_shelf, NULL);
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

static Shelf *
get_shelf (NbSolver *self, const NbTerm *component)
{
  Shelf key = { .kind = nb_term_with_state (component, 0) };
  Shelf *shelf = g_hash_table_lookup (self->shelves, &key);

  if (shelf != NULL)
    return shelf;

  shelf = g_memdup2 (&key, sizeof key);
  for (guint i = 0; i < N_METHODS; i++)
    if (methods[i]->applies (component->game))
      shelf->caches[i] = methods[i]->new_cache (component, &self->budget);
  g_hash_table_add (self->shelves, shelf);
  return shelf;
}

static gboolean
lookup (const Shelf *shelf, guint64 part, guint64 *nimber)
{
  for (guint i = 0; i < N_METHODS; i++)
    if (shelf->caches[i] != NULL && methods[i]->lookup (shelf->caches[i], part, nimber))
      return TRUE;
  return FALSE;
}

/* The quickest method that fits, or else the one that comes nearest to fitting. */
static Plan
make_plan (const NbSolver *self, const Shelf *shelf, guint64 part)
{
  double limit = (double) self->budget.limit;
  Plan best = { .cost = { G_MAXDOUBLE, G_MAXDOUBLE } };

  for (guint i = 0; i < N_METHODS; i++)
    if (shelf->caches[i] != NULL)
      {
        NbCost cost = methods[i]->estimate (shelf->caches[i], part);
        gboolean both_fit = cost.bytes <= limit && best.cost.bytes <= limit;

        if (both_fit ? cost.work < best.cost.work : cost.bytes < best.cost.bytes)
          best = (Plan){ i, cost };
      }
  return best;
}

double
nb_solver_estimate (NbSolver *self, const NbTerm *component)
{
  guint64 parts[NB_MAX_PARTS];
  guint64 nimber;
  double work = 0;
  const Shelf *shelf;

  if (component->game->is_nim_heap)
    return 0;

  shelf = get_shelf (self, component);
  for (guint i = nb_term_split (component, parts); i-- > 0;)
    if (!lookup (shelf, parts[i], &nimber))
      {
        NbCost cost = make_plan (self, shelf, parts[i]).cost;

        work += cost.bytes <= (double) self->budget.limit ? cost.work : 0;
      }
  return work;
}

/* After a failure, which may be owed to the @used_before bytes of answers to earlier questions,
 * frees all memory and tells whether to try again. */
static gboolean
recover (NbSolver *self, guint64 used_before, NbEffort *effort, GError **error)
{
  gboolean mattered = used_before > self->budget.limit / 256;

  if (g_cancellable_is_cancelled (effort->cancellable))
    return FALSE;
  forget (self);
  if (mattered)
    g_clear_error (error);
  return mattered;
}

/* Returns FALSE for a failure. After TRUE the part may still have to be solved again. */
static gboolean
work_on_part (NbSolver *self, const NbTerm *part, NbEffort *effort, GError **error)
{
  const Shelf *shelf = get_shelf (self, part);
  Plan plan = make_plan (self, shelf, part->state);
  guint64 used_before = self->budget.used;

  return nb_budget_check (&self->budget, plan.cost.bytes, effort, error)
         && (methods[plan.method]->solve (shelf->caches[plan.method], part->state, effort, error)
             || recover (self, used_before, effort, error));
}

gboolean
nb_solver_search_misere (NbSolver *self,
                         const NbPosition *position,
                         gboolean *next_player_wins,
                         NbEffort *effort,
                         GError **error)
{
  guint64 used_before;

  if (!nb_budget_check (&self->budget, nb_misere_estimate_bytes (position), effort, error))
    return FALSE;
  do
    {
      used_before = self->budget.used;
      if (self->misere == NULL)
        self->misere = nb_misere_new (&self->budget);
      if (nb_misere_search (self->misere, position, next_player_wins, effort, error))
        return TRUE;
    }
  while (recover (self, used_before, effort, error));
  return FALSE;
}

gboolean
nb_solver_find_nimber (
    NbSolver *self, const NbTerm *component, guint64 *nimber, NbEffort *effort, GError **error)
{
  guint64 parts[NB_MAX_PARTS];

  *nimber = component->game->is_nim_heap ? component->state : 0;
  if (component->game->is_nim_heap)
    return TRUE;

  for (guint i = nb_term_split (component, parts); i-- > 0;)
    {
      NbTerm part = nb_term_with_state (component, parts[i]);
      guint64 part_nimber = 0;

      while (!lookup (get_shelf (self, component), parts[i], &part_nimber))
        if (!work_on_part (self, &part, effort, error))
          return FALSE;
      *nimber ^= part_nimber;
    }
  return TRUE;
}
