#include "solver/nb-memo.h"
#include "solver/nb-method.h"

/* A mex is at most the number of options, and no searched part has this many. */
#define MEX_LIMIT 256
#define NANOSECONDS_PER_PART 1500

typedef struct
{
  NbTerm kind;
  NbMemo *nimbers;
} Cache;

typedef struct
{
  Cache *cache;
  NbEffort *effort;
  GError **error;
  double expected;
} Search;

typedef struct
{
  Search *search;
  guint64 seen[MEX_LIMIT / 64];
} Options;

static gboolean find_nimber (Search *search, guint64 part, guint32 *nimber);

static gboolean
note_option (guint64 state, gpointer data)
{
  Options *options = data;
  NbTerm option = nb_term_with_state (&options->search->cache->kind, state);
  guint64 parts[NB_MAX_PARTS];
  guint n_parts = option.game->split (&option, parts);
  guint32 sum = 0;

  for (guint i = 0; i < n_parts; i++)
    {
      guint32 nimber;

      if (!find_nimber (options->search, parts[i], &nimber))
        return FALSE;
      sum ^= nimber;
    }
  options->seen[sum / 64] |= (guint64) 1 << sum % 64;
  return TRUE;
}

static gboolean
find_nimber (Search *search, guint64 part, guint32 *nimber)
{
  NbMemo *nimbers = search->cache->nimbers;
  NbTerm component = nb_term_with_state (&search->cache->kind, part);
  Options options = { .search = search };
  guint64 size;

  if (nb_memo_lookup (nimbers, part, nimber))
    return TRUE;
  if (!component.game->visit_moves (&component, note_option, &options))
    return FALSE;

  for (*nimber = 0; options.seen[*nimber / 64] >> *nimber % 64 & 1; ++*nimber)
    g_assert (*nimber + 1 < MEX_LIMIT);

  size = nb_memo_get_size (nimbers);
  if (size % 256 == 0
      && !nb_effort_continue (
          search->effort, size < search->expected ? size / search->expected : -1, search->error))
    return FALSE;
  return nb_memo_store (nimbers, part, *nimber, search->effort, search->error);
}

static gboolean
applies (const NbGame *game)
{
  return game->count_descendants != NULL;
}

static gpointer
new_cache (const NbTerm *part, NbBudget *budget)
{
  Cache *cache = g_new (Cache, 1);

  *cache = (Cache){ *part, nb_memo_new (budget) };
  return cache;
}

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  nb_memo_free (cache->nimbers);
  g_free (cache);
}

static gboolean
lookup (gpointer data, guint64 part, guint64 *nimber)
{
  Cache *cache = data;
  guint32 value;

  if (!nb_memo_lookup (cache->nimbers, part, &value))
    return FALSE;
  *nimber = value;
  return TRUE;
}

static double
count_descendants (const Cache *cache, guint64 part)
{
  NbTerm component = nb_term_with_state (&cache->kind, part);

  return component.game->count_descendants (&component);
}

static NbCost
estimate (gpointer cache, guint64 part)
{
  double parts = count_descendants (cache, part);

  return (NbCost){ parts * NANOSECONDS_PER_PART, parts * NB_MEMO_ENTRY_BYTES };
}

static gboolean
solve (gpointer cache, guint64 part, NbEffort *effort, GError **error)
{
  Search search = { cache, effort, error, count_descendants (cache, part) };
  guint32 nimber;

  return find_nimber (&search, part, &nimber);
}

const NbMethod nb_method_search = { applies, new_cache, free_cache, lookup, estimate, solve };
