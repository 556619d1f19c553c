#include "games/pyranim/nb-pyranim.h"
#include "games/pyranim/tables/nb-stack-table.h"
#include "solver/nb-method.h"

#define NANOSECONDS_PER_BYTE 1
#define START_NANOSECONDS 5e5
/* Covers the small stacks that a table keeps beside its cells. */
#define OVERHEAD_SHARE (1 / 64.0)

typedef struct
{
  NbBudget *budget;
  NbStackTable *whole;
  NbStackTable *begun; /* Kept after a cancellation, so that playing on does not lose the work. */
  double bytes[NB_MAX_TIERS + 1];
} Cache;

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  Cache *cache = g_new0 (Cache, 1);

  cache->budget = budget;
  return cache;
}

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->whole, nb_stack_table_free);
  g_clear_pointer (&cache->begun, nb_stack_table_free);
  g_free (cache);
}

static gboolean
lookup (gpointer data, guint64 stack, guint64 *nimber)
{
  Cache *cache = data;

  return cache->whole != NULL && nb_stack_table_lookup (cache->whole, stack, nimber);
}

static NbCost
estimate (gpointer data, guint64 stack)
{
  Cache *cache = data;
  guint base = nb_dyck_tiers (stack);

  if (cache->bytes[base] == 0)
    cache->bytes[base] = nb_stack_table_count_bytes (base) * (1 + OVERHEAD_SHARE);
  return (NbCost){ START_NANOSECONDS + cache->bytes[base] * NANOSECONDS_PER_BYTE,
                   cache->bytes[base] };
}

static gboolean
solve (gpointer data, guint64 stack, NbEffort *effort, GError **error)
{
  Cache *cache = data;

  if (cache->begun != NULL && nb_stack_table_get_tiers (cache->begun) != nb_dyck_tiers (stack))
    g_clear_pointer (&cache->begun, nb_stack_table_free);
  if (cache->begun == NULL)
    cache->begun = nb_stack_table_new (nb_dyck_tiers (stack), cache->budget);

  if (!nb_stack_table_build (cache->begun, effort, error))
    {
      if (!g_cancellable_is_cancelled (effort->cancellable))
        g_clear_pointer (&cache->begun, nb_stack_table_free);
      return FALSE;
    }

  g_clear_pointer (&cache->whole, nb_stack_table_free);
  cache->whole = g_steal_pointer (&cache->begun);
  return TRUE;
}

const NbMethod nb_pyranim_method = { new_cache, free_cache, lookup, estimate, solve };
