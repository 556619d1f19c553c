#include "games/take-away/nb-take-away.h"
#include "solver/nb-method.h"

#define HEAPS_BETWEEN_POLLS 1024

typedef struct
{
  NbCache cache;
  const NbTakeSet *set;
  NbBuffer nimbers; /* Of guint16. */
  guint64 length;

  /* A nimber depends only on the window of nimbers before it, as wide as the largest take. So a
   * window that recurs proves a period. Each window is compared with the one ending at the anchor,
   * which moves on whenever the length doubles (Brent's method). */
  guint window;
  guint64 anchor;
  guint64 period; /* 0 until it is proved. */
} Sequence;

static guint16 *
get_nimbers (const Sequence *self)
{
  return self->nimbers.items;
}

static guint16
find_next_nimber (const Sequence *self)
{
  guint64 seen[NB_MAX_TAKE / 64 + 1] = { 0 };
  guint16 mex = 0;

  for (const NbTakeRun *run = self->set->runs; run < self->set->runs + self->set->n_runs; run++)
    for (guint64 take = run->first; take <= run->last && take <= self->length; take++)
      {
        guint16 nimber = get_nimbers (self)[self->length - take];

        seen[nimber / 64] |= (guint64) 1 << nimber % 64;
      }
  while (seen[mex / 64] >> mex % 64 & 1)
    mex++;
  return mex;
}

static void
look_for_period (Sequence *self)
{
  const guint16 *starts = get_nimbers (self);

  if (self->length <= self->anchor)
    return;
  if (memcmp (starts + (self->anchor - self->window), starts + (self->length - self->window),
              self->window * sizeof *starts)
      == 0)
    self->period = self->length - self->anchor;
  else if (self->length == 2 * self->anchor)
    self->anchor = self->length;
}

static gboolean
solve (gpointer cache, guint64 heap, NbEffort *effort, GError **error)
{
  Sequence *self = cache;
  gboolean may_reach_heap = heap < self->cache.budget->limit / sizeof (guint16);

  while (self->length <= heap && self->period == 0)
    {
      if (self->length % HEAPS_BETWEEN_POLLS == 0
          && !nb_effort_continue (effort, may_reach_heap ? (double) self->length / (heap + 1) : -1,
                                  error))
        return FALSE;
      if (!nb_cache_reserve (&self->cache, &self->nimbers, (self->length + 1) * sizeof (guint16),
                             effort, error))
        return FALSE;
      get_nimbers (self)[self->length] = find_next_nimber (self);
      self->length++;
      look_for_period (self);
    }
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 heap, guint64 *nimber)
{
  const Sequence *self = cache;

  if (heap >= self->length && self->period == 0)
    return FALSE;
  *nimber = get_nimbers (
      self)[heap < self->length ? heap : self->anchor + (heap - self->anchor) % self->period];
  return TRUE;
}

/* The period is not known in advance, but it is usually below the square of the largest take. */
static NbCost
estimate (gpointer cache, guint64 heap)
{
  const Sequence *self = cache;

  return (NbCost){ .work = (double) MIN (heap, self->window * self->window) * (self->window + 10) };
}

static void
init (gpointer cache)
{
  Sequence *self = cache;

  self->set = (const NbTakeSet *) self->cache.rules;
  self->anchor = self->window = nb_take_set_get_largest (self->set);
}

const NbMethod nb_take_away_method = {
  .cache_size = sizeof (Sequence),
  .init = init,
  .lookup = lookup,
  .estimate = estimate,
  .solve = solve,
};
