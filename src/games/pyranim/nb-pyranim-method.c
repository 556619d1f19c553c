#include "games/pyranim/nb-pyranim.h"
#include "games/pyranim/tables/nb-frame-table.h"
#include "games/pyranim/tables/nb-stack-table.h"
#include "games/pyranim/tables/nb-sum-table.h"
#include "solver/nb-method.h"

#define NANOSECONDS_PER_BYTE 1
#define START_NANOSECONDS 5e5
/* Covers the small stacks that a table keeps beside its cells. */
#define OVERHEAD_SHARE (1 / 64.0)

typedef struct
{
  NbCache cache;
  NbStackTable *whole;
  NbStackTable *begun; /* Kept after a cancellation, so that playing on does not lose the work. */
  double bytes[NB_MAX_TIERS + 1];

  /* Misère sums are in one of two tables. The first treats all the stacks, side by side, as one
   * state, and the second keeps the terms apart. */
  NbFrameTable *frame; /* It too is kept after a cancellation. */
  NbSumTable *sums;
} Tables;

static void
init (gpointer data)
{
  Tables *self = data;

  self->sums = nb_sum_table_new (self->cache.budget);
}

static void
clear (gpointer data)
{
  Tables *self = data;

  g_clear_pointer (&self->whole, nb_stack_table_free);
  g_clear_pointer (&self->begun, nb_stack_table_free);
  g_clear_pointer (&self->frame, nb_frame_table_free);
  nb_sum_table_free (self->sums);
}

static gboolean
lookup (gpointer data, guint64 stack, guint64 *nimber)
{
  Tables *self = data;

  return self->whole != NULL && nb_stack_table_lookup (self->whole, stack, nimber);
}

static NbCost
estimate (gpointer data, guint64 stack)
{
  Tables *self = data;
  guint base = nb_dyck_tiers (stack);

  if (self->bytes[base] == 0)
    self->bytes[base] = nb_stack_table_count_bytes (base) * (1 + OVERHEAD_SHARE);
  return (NbCost){ START_NANOSECONDS + self->bytes[base] * NANOSECONDS_PER_BYTE,
                   self->bytes[base] };
}

static gboolean
solve (gpointer data, guint64 stack, NbEffort *effort, GError **error)
{
  Tables *self = data;

  if (self->begun != NULL && nb_stack_table_get_tiers (self->begun) != nb_dyck_tiers (stack))
    g_clear_pointer (&self->begun, nb_stack_table_free);
  if (self->begun == NULL)
    self->begun = nb_stack_table_new (self->cache.rules, nb_dyck_tiers (stack), self->cache.budget);

  if (!nb_stack_table_build (self->begun, effort, error))
    {
      if (!g_cancellable_is_cancelled (effort->cancellable))
        g_clear_pointer (&self->begun, nb_stack_table_free);
      return FALSE;
    }

  g_clear_pointer (&self->whole, nb_stack_table_free);
  self->whole = g_steal_pointer (&self->begun);
  return TRUE;
}

typedef struct
{
  NbCost cost;
  guint tiers; /* Of the frame table, or 0 for the table of sums. */
} Plan;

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
lookup_misere (gpointer data, const NbPosition *sum, gboolean *next_player_wins)
{
  const Tables *self = data;
  guint64 word = self->frame != NULL ? pack (sum) : 0;

  return (word != 0 && nb_frame_table_lookup (self->frame, word, next_player_wins))
         || nb_sum_table_lookup (self->sums, sum, next_player_wins);
}

/* The quicker table, unless only the other one fits. */
static Plan
make_plan (const Tables *self, const NbPosition *sum)
{
  double limit = (double) self->cache.budget->limit;
  Plan plan = { nb_sum_table_estimate (self->sums, sum), 0 };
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
estimate_misere (gpointer data, const NbPosition *sum)
{
  return make_plan (data, sum).cost;
}

static gboolean
solve_misere (gpointer data, const NbPosition *sum, NbEffort *effort, GError **error)
{
  Tables *self = data;
  guint tiers = make_plan (self, sum).tiers;

  if (tiers == 0)
    return nb_sum_table_solve (self->sums, sum, effort, error);

  if (self->frame != NULL && nb_frame_table_get_tiers (self->frame) != tiers)
    g_clear_pointer (&self->frame, nb_frame_table_free);
  if (self->frame == NULL)
    self->frame = nb_frame_table_new (tiers, self->cache.budget);
  if (nb_frame_table_build (self->frame, effort, error))
    return TRUE;
  if (!g_cancellable_is_cancelled (effort->cancellable))
    g_clear_pointer (&self->frame, nb_frame_table_free);
  return FALSE;
}

const NbMethod nb_pyranim_method = {
  .cache_size = sizeof (Tables),
  .init = init,
  .clear = clear,
  .lookup = lookup,
  .estimate = estimate,
  .solve = solve,
  .lookup_misere = lookup_misere,
  .estimate_misere = estimate_misere,
  .solve_misere = solve_misere,
};
