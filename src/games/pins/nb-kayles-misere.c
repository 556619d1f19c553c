/* Sibert and Conway: a sum of Kayles rows has the same winner in misère play as in normal play,
 * unless its rows fit one of a few patterns. */

#include "games/pins/nb-pins.h"
#include "solver/nb-method.h"

#define LONGEST_EXCEPTION 25
#define N_GROUPS 3
#define N_LENGTHS 3

typedef enum
{
  EVEN,
  ODD,
  ONE
} Amount;

/* So many rows, each of which has one of these lengths. */
typedef struct
{
  Amount amount;
  guint lengths[N_LENGTHS];
} Group;

/* A sum fits a pattern if it consists of exactly these groups. */
static const Group exceptions[][N_GROUPS] = {
  /* P in normal play. */
  { { EVEN, { 5 } }, { EVEN, { 4, 1 } } },
  { { EVEN, { 17, 12, 9 } }, { EVEN, { 20, 4, 1 } } },
  { { ONE, { 25 } }, { EVEN, { 17, 12, 9 } }, { ODD, { 20, 4, 1 } } },
  /* N in normal play. */
  { { ODD, { 5 } }, { ODD, { 4, 1 } } },
  { { EVEN, { 5 } }, { ODD, { 4, 1 } } },
  { { ODD, { 9 } }, { EVEN, { 4, 1 } } },
  { { ONE, { 12 } }, { EVEN, { 4, 1 } } },
  { { EVEN, { 17, 12, 9 } }, { ODD, { 20, 4, 1 } } },
  { { ONE, { 25 } }, { ODD, { 9 } }, { ODD, { 4, 1 } } },
};

typedef struct
{
  const NbRules *rules;
  NbBudget *budget;
  gboolean filled;
  guint8 nimbers[NB_MAX_PINS + 1];
} Cache;

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  Cache *cache;

  if (nb_pins_get_code (rules) != NB_KAYLES)
    return NULL;
  cache = g_new0 (Cache, 1);
  cache->rules = rules;
  cache->budget = budget;
  return cache;
}

/* @counts has the number of rows of each length. Empty rows are not among the @n_rows. */
static gboolean
fits (const Group pattern[N_GROUPS], const guint counts[LONGEST_EXCEPTION + 1], guint n_rows)
{
  for (const Group *group = pattern; group < pattern + N_GROUPS; group++)
    {
      guint count = 0;

      for (guint i = 0; i < N_LENGTHS && group->lengths[i] > 0; i++)
        count += counts[group->lengths[i]];
      if (group->amount == ONE ? count != 1 : count % 2 != (group->amount == ODD))
        return FALSE;
      n_rows -= count;
    }
  return n_rows == 0;
}

static gboolean
is_exception (const NbPosition *sum)
{
  guint counts[LONGEST_EXCEPTION + 1] = { 0 };

  for (guint i = 0; i < sum->n_terms; i++)
    {
      if (sum->terms[i].state > LONGEST_EXCEPTION)
        return FALSE;
      counts[sum->terms[i].state]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (exceptions); i++)
    if (fits (exceptions[i], counts, sum->n_terms - counts[0]))
      return TRUE;
  return FALSE;
}

static gboolean
lookup (gpointer data, const NbPosition *sum, gboolean *next_player_wins)
{
  const Cache *cache = data;
  guint nimber = 0;

  if (!cache->filled)
    return FALSE;
  for (guint i = 0; i < sum->n_terms; i++)
    nimber ^= cache->nimbers[sum->terms[i].state];
  *next_player_wins = (nimber != 0) != is_exception (sum);
  return TRUE;
}

/* The nimbers of Kayles soon repeat, so no search is worth trying first. */
static NbCost
estimate (gpointer data, const NbPosition *sum)
{
  return (NbCost){ 0, 0 };
}

static gboolean
solve (gpointer data, const NbPosition *sum, NbEffort *effort, GError **error)
{
  Cache *cache = data;
  gpointer normal = nb_pins_method.new_cache (cache->rules, cache->budget);

  cache->filled = nb_pins_method.solve (normal, NB_MAX_PINS, effort, error);
  for (guint length = 0; cache->filled && length <= NB_MAX_PINS; length++)
    {
      guint64 nimber = 0;

      nb_pins_method.lookup (normal, length, &nimber);
      cache->nimbers[length] = nimber;
    }
  nb_pins_method.free_cache (normal);
  return cache->filled;
}

const NbMisereMethod nb_kayles_misere_method = { new_cache, g_free, lookup, estimate, solve };
