#include "games/take-away/nb-take-away.h"
#include "solver/nb-method.h"

#define FIRST_CAPACITY 256
#define HEAPS_BETWEEN_POLLS 1024

typedef struct
{
  NbBudget *budget;
  const NbTakeSet *set;
  guint16 *nimbers;
  guint64 length;
  guint64 capacity;

  /* A nimber depends only on the window of nimbers before it, as wide as the largest take. So a
   * window that recurs proves a period. Each window is compared with the one ending at the anchor,
   * which moves on whenever the length doubles (Brent's method). */
  guint window;
  guint64 anchor;
  guint64 period; /* 0 until it is proved. */
} Sequence;

static guint16
find_next_nimber (const Sequence *self)
{
  guint64 seen[NB_MAX_TAKE / 64 + 1] = { 0 };
  guint16 mex = 0;

  for (const NbTakeRun *run = self->set->runs; run < self->set->runs + self->set->n_runs; run++)
    for (guint64 take = run->first; take <= run->last && take <= self->length; take++)
      {
        guint16 nimber = self->nimbers[self->length - take];

        seen[nimber / 64] |= (guint64) 1 << nimber % 64;
      }
  while (seen[mex / 64] >> mex % 64 & 1)
    mex++;
  return mex;
}

static void
look_for_period (Sequence *self)
{
  const guint16 *starts = self->nimbers;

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
make_room (Sequence *self, NbEffort *effort, GError **error)
{
  guint64 capacity = self->capacity + self->capacity / 8 + FIRST_CAPACITY;

  if (!nb_budget_grow (self->budget, (gpointer *) &self->nimbers,
                       self->capacity * sizeof *self->nimbers, capacity * sizeof *self->nimbers,
                       effort, error))
    return FALSE;
  self->capacity = capacity;
  return TRUE;
}

static gboolean
solve (gpointer cache, guint64 heap, NbEffort *effort, GError **error)
{
  Sequence *self = cache;
  gboolean may_reach_heap = heap < self->budget->limit / sizeof *self->nimbers;

  while (self->length <= heap && self->period == 0)
    {
      if (self->length % HEAPS_BETWEEN_POLLS == 0
          && !nb_effort_continue (effort, may_reach_heap ? (double) self->length / (heap + 1) : -1,
                                  error))
        return FALSE;
      if (self->length == self->capacity && !make_room (self, effort, error))
        return FALSE;
      self->nimbers[self->length] = find_next_nimber (self);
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
  *nimber =
      self->nimbers[heap < self->length ? heap
                                        : self->anchor + (heap - self->anchor) % self->period];
  return TRUE;
}

/* The period is not known in advance, but it is usually below the square of the largest take. */
static NbCost
estimate (gpointer cache, guint64 heap)
{
  const Sequence *self = cache;

  return (NbCost){ .work = (double) MIN (heap, self->window * self->window) * (self->window + 10) };
}

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  Sequence *self = g_new0 (Sequence, 1);

  self->budget = budget;
  self->set = (const NbTakeSet *) rules;
  self->anchor = self->window = nb_take_set_get_largest (self->set);
  return self;
}

static void
free_cache (gpointer cache)
{
  Sequence *self = cache;

  nb_budget_free (self->budget, self->nimbers, self->capacity * sizeof *self->nimbers);
  g_free (self);
}

const NbMethod nb_take_away_method = { new_cache, free_cache, lookup, estimate, solve };
