/* Every thread searches from the root, and they share what they find. A thread puts off a move that
 * another is busy with, so they spread out over the moves that all have to be refuted. */

#include "solver/nb-cutoff.h"

#include "solver/nb-side-thread.h"

#include <pthread.h>

#define N_NIMBERS 64
#define STEPS_PER_POLL 256
#define N_BUSY_SLOTS 4096
/* Threads do not tell each other about smaller parts. */
#define LEAST_SHARED_SIZE 16

typedef enum
{
  NO,
  YES,
  STOPPED,
} Answer;

typedef struct
{
  NbCutoffCache *cache;
  guint64 root;
  guint nimber;
  gboolean stops;
  GArray *helpers; /* Of pthread_t, or NULL before any is started. */
  guint32 busy[N_BUSY_SLOTS];
} Search;

typedef struct
{
  Search *search;
  NbFacts *facts;
  NbEffort *effort; /* NULL for a helper. */
  guint n_steps, n_added;
} Searcher;

static guint64
bit (guint nimber)
{
  return (guint64) 1 << nimber;
}

static gboolean
is_settled (guint64 excluded)
{
  return (~excluded & (~excluded - 1)) == 0;
}

static Answer
learn (Searcher *self, guint64 part, guint64 excluded, Answer answer)
{
  self->n_added += nb_facts_add (self->facts, part, excluded);
  return answer;
}

static void
count_added (Searcher *self)
{
  __atomic_fetch_add (&self->facts->size, self->n_added, __ATOMIC_RELAXED);
  self->n_added = 0;
}

static void
stop (Search *search)
{
  __atomic_store_n (&search->stops, TRUE, __ATOMIC_RELAXED);
}

static Answer has_nimber (Searcher *self, guint64 part, guint nimber);

static void *
help (void *data)
{
  Search *search = data;
  Searcher self = { search, &search->cache->facts };

  has_nimber (&self, search->root, search->nimber);
  count_added (&self);
  stop (search);
  return NULL;
}

/* Each thread adds some parts before it counts them, and the table must have room for those. If the
 * system refuses a thread, the others do its share. */
static void
start_helpers (Search *search)
{
  guint64 most =
      MIN (nb_count_cores () - 1, search->cache->facts.capacity / (16 * (guint64) STEPS_PER_POLL));
  pthread_t thread;

  search->helpers = g_array_new (FALSE, FALSE, sizeof (pthread_t));
  while (search->helpers->len < most && pthread_create (&thread, NULL, help, search) == 0)
    g_array_append_val (search->helpers, thread);
}

static gboolean
goes_on (Searcher *self)
{
  Search *search = self->search;

  if (++self->n_steps
          % (self->facts->capacity > 16 * (guint64) STEPS_PER_POLL ? STEPS_PER_POLL : 16)
      == 0)
    {
      count_added (self);
      if (nb_facts_are_full (self->facts)
          || (self->effort != NULL && !nb_effort_continue (self->effort, -1, NULL)))
        stop (search);
      else if (self->effort != NULL && search->helpers == NULL)
        start_helpers (search);
    }
  return !__atomic_load_n (&search->stops, __ATOMIC_RELAXED);
}

static gboolean
add_nimber (Searcher *self, guint64 part, guint *sum)
{
  for (guint nimber = 0;; nimber++)
    {
      Answer answer = has_nimber (self, part, nimber);

      if (answer == NO)
        continue;
      *sum ^= nimber;
      return answer == YES;
    }
}

static Answer
split_has_nimber (Searcher *self, const NbSplits *all, const NbSplit *split, guint nimber)
{
  nimber ^= split->nimber;
  for (guint i = 0; i < split->n_others; i++)
    if (!add_nimber (self, all->others[split->first_other + i], &nimber))
      return STOPPED;
  return has_nimber (self, split->largest, nimber);
}

/* Keeps only those splits that may have @nimber and need a search, the cheapest first. Returns the
 * nimbers that the others are known to have. */
static guint64
sift (const NbFacts *facts, NbSplits *all, guint nimber)
{
  guint64 reached = 0;
  guint n_kept = 0;

  for (guint i = 0; i < all->n_splits; i++)
    __builtin_prefetch (nb_facts_get_home (facts, all->splits[i].largest));
  for (guint i = 0; i < all->n_splits; i++)
    {
      NbSplit split = all->splits[i];
      guint64 excluded = split.largest != 0 ? nb_facts_get (facts, split.largest) : ~bit (0);
      guint at = n_kept;

      for (; split.n_others > 0; split.n_others--)
        {
          guint64 other = nb_facts_get (facts, all->others[split.first_other + split.n_others - 1]);

          if (!is_settled (other))
            break;
          split.nimber ^= __builtin_ctzll (~other);
        }
      if (split.n_others == 0 && is_settled (excluded))
        reached |= bit (split.nimber ^ __builtin_ctzll (~excluded));
      if (split.n_others == 0 && (is_settled (excluded) || excluded & bit (split.nimber ^ nimber)))
        continue;
      for (n_kept++; at > 0 && all->splits[at - 1].cost > split.cost; at--)
        all->splits[at] = all->splits[at - 1];
      all->splits[at] = split;
    }
  all->n_splits = n_kept;
  return reached;
}

/* Whether some split has @nimber. The first is never put off, since it is the likeliest to make the
 * others needless. */
static Answer
try_splits (Searcher *self, const NbSplits *all, guint nimber, gboolean is_shared)
{
  guint8 order[2 * NB_MOST_SPLITS];
  guint length = all->n_splits;
  Answer answer = NO;

  for (guint i = 0; i < length && answer == NO; i++)
    {
      guint index = i < all->n_splits ? i : order[i];
      guint64 hash = nb_facts_hash (all->splits[index].largest);
      guint32 *busy = &self->search->busy[(hash >> 32) % N_BUSY_SLOTS];

      if (is_shared && i > 0 && i < all->n_splits
          && __atomic_load_n (busy, __ATOMIC_RELAXED) == (guint32) hash)
        {
          order[length++] = i;
          continue;
        }
      if (is_shared)
        __atomic_store_n (busy, (guint32) hash, __ATOMIC_RELAXED);
      answer = split_has_nimber (self, all, &all->splits[index], nimber);
      if (is_shared)
        __atomic_store_n (busy, 0, __ATOMIC_RELAXED);
    }
  return answer;
}

/* NO if a move leads to @nimber, and YES if none does. Then the part has that or a smaller one. */
static Answer
lacks_move_to (Searcher *self, guint64 part, guint nimber)
{
  const NbCutoffCache *cache = self->search->cache;
  NbSplits all;
  guint64 excluded;
  Answer found;

  all.n_splits = all.n_others = 0;
  cache->split (cache->base.rules, part, &all);
  excluded = all.n_splits + 1 < N_NIMBERS ? -bit (all.n_splits + 1) : 0;
  excluded |= sift (self->facts, &all, nimber);
  found = excluded & bit (nimber)
              ? YES
              : try_splits (self, &all, nimber, __builtin_popcountll (part) >= LEAST_SHARED_SIZE);
  if (found == STOPPED)
    return STOPPED;
  return found == YES ? learn (self, part, excluded | bit (nimber), NO)
                      : learn (self, part, excluded | -bit (nimber) << 1, YES);
}

static Answer
has_nimber (Searcher *self, guint64 part, guint nimber)
{
  guint64 excluded = part != 0 ? nb_facts_get (self->facts, part) : ~bit (0);
  Answer answer = YES;

  if (excluded & bit (nimber) || is_settled (excluded))
    return excluded & bit (nimber) ? NO : YES;
  if (!goes_on (self))
    return STOPPED;
  if (~excluded >> nimber != 1)
    answer = lacks_move_to (self, part, nimber);
  for (guint smaller = 0; smaller < nimber && answer == YES; smaller++)
    {
      Answer other = has_nimber (self, part, smaller);

      answer = other == STOPPED ? STOPPED : other == NO;
    }
  return answer;
}

static void
search_until_stopped (NbCutoffCache *cache, guint64 part, guint nimber, NbEffort *effort)
{
  g_autofree Search *search = g_new0 (Search, 1);
  Searcher self = { search, &cache->facts, effort };

  search->cache = cache;
  search->root = part;
  search->nimber = nimber;
  has_nimber (&self, part, nimber);
  count_added (&self);
  stop (search);
  for (guint i = 0; search->helpers != NULL && i < search->helpers->len; i++)
    pthread_join (g_array_index (search->helpers, pthread_t, i), NULL);
  g_clear_pointer (&search->helpers, g_array_unref);
}

static guint64
get_excluded (const NbCutoffCache *cache, guint64 part)
{
  return cache->facts.slots != NULL ? nb_facts_get (&cache->facts, part) : 0;
}

/* A search that stops for a larger table starts again, and soon gets back to where it was. */
gboolean
nb_cutoff_test (
    gpointer data, guint64 part, guint64 nimber, gboolean *has_it, NbEffort *effort, GError **error)
{
  NbCutoffCache *cache = data;

  while (nimber < N_NIMBERS && !(get_excluded (cache, part) & bit (nimber))
         && !is_settled (get_excluded (cache, part)))
    {
      if (!nb_effort_continue (effort, -1, error)
          || (nb_facts_are_full (&cache->facts)
              && !nb_facts_grow (&cache->facts, cache->base.budget, effort, error)))
        return FALSE;
      search_until_stopped (cache, part, nimber, effort);
    }
  *has_it = nimber < N_NIMBERS && !(get_excluded (cache, part) & bit (nimber));
  return TRUE;
}

gboolean
nb_cutoff_solve (gpointer cache, guint64 part, NbEffort *effort, GError **error)
{
  gboolean has_it = FALSE;

  for (guint nimber = 0; !has_it; nimber++)
    if (!nb_cutoff_test (cache, part, nimber, &has_it, effort, error))
      return FALSE;
  return TRUE;
}

gboolean
nb_cutoff_lookup (gpointer cache, guint64 part, guint64 *nimber)
{
  guint64 excluded = get_excluded (cache, part);

  if (!is_settled (excluded))
    return FALSE;
  *nimber = __builtin_ctzll (~excluded);
  return TRUE;
}

void
nb_cutoff_clear (gpointer data)
{
  NbCutoffCache *cache = data;

  nb_facts_clear (&cache->facts, cache->base.budget);
}
