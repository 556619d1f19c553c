/* A higher limit only adds options, so it never lowers a heap's nimber. Each heap therefore needs
 * just the limits at which its nimber rises, and there are few of those. */

#include "games/fibonacci/nb-fibonacci.h"

#define HEAPS_BETWEEN_POLLS 16

typedef struct
{
  NbBudget *budget;
  NbBuffer
      rises; /* Of guint32: for each heap in turn, the least limit for nimber 1, 2 and so on. */
  NbBuffer starts; /* Of guint32: where each heap's stretch of those starts, and then their end. */
  guint n_rises, n_heaps;
} Table;

static guint
find_nimber (const Table *self, guint size, guint limit)
{
  const guint32 *starts = self->starts.items, *rises = self->rises.items;
  guint end = starts[size + 1];

  while (end > starts[size] && rises[end - 1] > limit)
    end--;
  return end - starts[size];
}

static void
add_heap (Table *self)
{
  guint32 *starts = self->starts.items, *rises = self->rises.items;
  guint size = self->n_heaps++, mex = 0;
  g_autofree guint8 *seen = g_new0 (guint8, size + 2);

  starts[size] = self->n_rises;
  for (guint32 take = 1; take <= size; take++)
    for (seen[find_nimber (self, size - take, 2 * take)] = TRUE; seen[mex]; mex++)
      rises[self->n_rises++] = take;
  starts[size + 1] = self->n_rises;
}

/* For one more heap, whose nimber is at most its size. */
static gboolean
make_room (Table *self, NbEffort *effort, GError **error)
{
  return nb_budget_reserve (self->budget, &self->starts, (self->n_heaps + 2) * sizeof (guint32),
                            effort, error)
         && nb_budget_reserve (self->budget, &self->rises,
                               (self->n_rises + self->n_heaps) * sizeof (guint32), effort, error);
}

static gboolean
solve (gpointer cache, guint64 state, NbEffort *effort, GError **error)
{
  Table *self = cache;

  for (guint size = self->n_heaps; size <= nb_fibonacci_get_size (state); size++)
    {
      double share = size / (nb_fibonacci_get_size (state) + 1.0);

      if ((size % HEAPS_BETWEEN_POLLS == 0 && !nb_effort_continue (effort, share * share, error))
          || !make_room (self, effort, error))
        return FALSE;
      add_heap (self);
    }
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 state, guint64 *nimber)
{
  const Table *self = cache;

  if (nb_fibonacci_get_size (state) >= self->n_heaps)
    return FALSE;
  *nimber = find_nimber (self, nb_fibonacci_get_size (state), nb_fibonacci_get_limit (state));
  return TRUE;
}

static NbCost
estimate (gpointer cache, guint64 state)
{
  return (NbCost){ .work = 2.0 * nb_fibonacci_get_size (state) * nb_fibonacci_get_size (state) };
}

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  return g_memdup2 (&(Table){ budget }, sizeof (Table));
}

static void
free_cache (gpointer cache)
{
  Table *self = cache;

  nb_budget_release (self->budget, &self->rises);
  nb_budget_release (self->budget, &self->starts);
  g_free (self);
}

const NbMethod nb_fibonacci_method = { new_cache, free_cache, lookup, estimate, solve };
