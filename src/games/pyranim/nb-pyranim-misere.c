#include "games/pyranim/nb-pyranim-misere.h"

#include "games/pyranim/nb-dyck.h"
#include "games/pyranim/tables/nb-frame-table.h"
#include "games/pyranim/tables/nb-sum-table.h"

typedef struct
{
  NbBudget *budget;
  NbFrameTable *frame; /* Kept after a cancellation, so that playing on does not lose the work. */
  NbSumTable *sums;
} Cache;

typedef struct
{
  NbCost cost;
  guint tiers; /* Of the frame table, or 0 for the table of sums. */
} Plan;

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  Cache *cache = g_new0 (Cache, 1);

  cache->budget = budget;
  cache->sums = nb_sum_table_new (budget);
  return cache;
}

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->frame, nb_frame_table_free);
  nb_sum_table_free (cache->sums);
  g_free (cache);
}

/* All stacks of @sum side by side in the smallest frame, or 0 if no frame is wide enough. */
static guint64
pack (const NbPosition *sum)
{
  const guint64 empty = nb_dyck_pyramid (0);
  guint64 word = empty;

  for (guint term = 0; term < sum->n_terms; term++)
    {
      guint64 stacks[NB_MAX_TIERS];
      guint n_stacks = nb_dyck_split (sum->terms[term].state, stacks);

      for (guint i = 0; i < n_stacks; i++)
        {
          if (nb_dyck_tiers (word) + nb_dyck_tiers (stacks[i]) > NB_MAX_TIERS)
            return 0;
          /* Two stacks meet at height 1, so the last D of one and the first U of the next go. */
          word |= stacks[i] >> 1 << (nb_dyck_length (word) - 1);
        }
    }
  return word != empty ? word : nb_dyck_shift (empty);
}

static gboolean
lookup (gpointer data, const NbPosition *sum, gboolean *next_player_wins)
{
  const Cache *cache = data;
  guint64 word = cache->frame != NULL ? pack (sum) : 0;

  return (word != 0 && nb_frame_table_lookup (cache->frame, word, next_player_wins))
         || nb_sum_table_lookup (cache->sums, sum, next_player_wins);
}

/* The quicker table, unless only the other one fits. */
static Plan
make_plan (const Cache *cache, const NbPosition *sum)
{
  double limit = (double) cache->budget->limit;
  Plan plan = { nb_sum_table_estimate (cache->sums, sum), 0 };
  guint64 word = pack (sum);

  if (word != 0)
    {
      NbCost cost = nb_frame_table_estimate (nb_dyck_tiers (word));

      if (cost.bytes <= limit && (plan.cost.bytes > limit || cost.work < plan.cost.work))
        plan = (Plan){ cost, nb_dyck_tiers (word) };
    }
  return plan;
}

static NbCost
estimate (gpointer data, const NbPosition *sum)
{
  return make_plan (data, sum).cost;
}

static gboolean
solve (gpointer data, const NbPosition *sum, NbEffort *effort, GError **error)
{
  Cache *cache = data;
  guint tiers = make_plan (cache, sum).tiers;

  if (tiers == 0)
    return nb_sum_table_solve (cache->sums, sum, effort, error);

  if (cache->frame != NULL && nb_frame_table_get_tiers (cache->frame) != tiers)
    g_clear_pointer (&cache->frame, nb_frame_table_free);
  if (cache->frame == NULL)
    cache->frame = nb_frame_table_new (tiers, cache->budget);
  if (nb_frame_table_build (cache->frame, effort, error))
    return TRUE;
  if (!g_cancellable_is_cancelled (effort->cancellable))
    g_clear_pointer (&cache->frame, nb_frame_table_free);
  return FALSE;
}

const NbMisereMethod nb_pyranim_misere_method = { new_cache, free_cache, lookup, estimate, solve };
