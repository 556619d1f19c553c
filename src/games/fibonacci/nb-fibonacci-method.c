/* A higher limit only adds options, so it never lowers a heap's nimber. Each heap therefore needs
 * just the limits at which its nimber rises, and there are few of those. */

#include "games/fibonacci/nb-fibonacci.h"

#define HEAPS_BETWEEN_POLLS 16

typedef struct
{
  GArray *rises; /* Of guint32: for each heap in turn, the least limit for nimber 1, 2 and so on. */
  GArray *starts; /* Of guint32: where each heap's stretch of those starts, and then their end. */
} Table;

static guint
find_nimber (const Table *self, guint size, guint limit)
{
  const guint32 *starts = (const guint32 *) self->starts->data;
  guint end = starts[size + 1];

  while (end > starts[size] && g_array_index (self->rises, guint32, end - 1) > limit)
    end--;
  return end - starts[size];
}

static void
add_heap (Table *self, guint size)
{
  g_autofree guint8 *seen = g_new0 (guint8, size + 2);
  guint mex = 0;

  for (guint32 take = 1; take <= size; take++)
    for (seen[find_nimber (self, size - take, 2 * take)] = TRUE; seen[mex]; mex++)
      g_array_append_val (self->rises, take);
  g_array_append_val (self->starts, self->rises->len);
}

static gboolean
solve (gpointer cache, guint64 state, NbEffort *effort, GError **error)
{
  Table *self = cache;

  for (guint size = self->starts->len - 1; size <= nb_fibonacci_get_size (state); size++)
    {
      double share = size / (nb_fibonacci_get_size (state) + 1.0);

      if (size % HEAPS_BETWEEN_POLLS == 0 && !nb_effort_continue (effort, share * share, error))
        return FALSE;
      add_heap (self, size);
    }
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 state, guint64 *nimber)
{
  const Table *self = cache;

  if (nb_fibonacci_get_size (state) + 1 >= self->starts->len)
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
  Table self = { g_array_new (FALSE, FALSE, sizeof (guint32)),
                 g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1) };

  return g_memdup2 (&self, sizeof self);
}

static void
free_cache (gpointer cache)
{
  g_array_unref (((Table *) cache)->rises);
  g_array_unref (((Table *) cache)->starts);
  g_free (cache);
}

const NbMethod nb_fibonacci_method = { new_cache, free_cache, lookup, estimate, solve };
