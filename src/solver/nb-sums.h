#pragma once

/* Whole sums, numbered so that the misère search and the genus can remember them.
 *
 * Every part has a number, and a sum is a sorted list of those numbers. Lists share their
 * beginnings. Each list has a number too, which is looked up from the numbers of its beginning
 * and of its last part. */

#include "core/nb-position.h"
#include "solver/nb-budget.h"
#include "solver/nb-memo.h"

/* The kind of every part that plays like a Nim heap. Its state is the size of that heap. */
#define NB_NIM_KIND 0
/* A sum's entry is its number, and below that this many bits for its verdict. */
#define NB_VERDICT_BITS 2

typedef struct
{
  guint64 state;
  guint32 kind;
} NbSumPart;

typedef struct
{
  NbBudget *budget;
  GArray *kinds;
  NbSumPart *parts;
  guint32 n_parts, parts_capacity;
  NbMemo *sums;
  NbBuffer genera; /* Of NbGenus: each that has come up. */
  guint32 n_genera;
  NbMemo *genus_of;  /* By a sum's number, 1 more than the index of its genus. */
  NbMemo *genus_for; /* The same by a hash of the genus. */
} NbMisere;

NbMisere *nb_misere_new (NbBudget *budget);
void nb_misere_free (NbMisere *self);

/* A stretch of the search's stack of part numbers. */
typedef struct
{
  guint start, length;
} NbSum;

typedef struct
{
  NbMisere *cache;
  NbEffort *effort;
  GError **error;
  GArray *stack;
  guint64 *visits_left;
  guint depth;
  guint visits;
  gboolean too_deep;
  NbSum deep_sum;
} NbSumSearch;

static inline guint32 *
nb_sum_get_numbers (const NbSumSearch *search, NbSum sum)
{
  return &g_array_index (search->stack, guint32, sum.start);
}

static inline NbSumPart
nb_sum_get_part (const NbSumSearch *search, NbSum sum, guint index)
{
  return search->cache->parts[nb_sum_get_numbers (search, sum)[index]];
}

/* These two put a sum on top of the stack. Like the third, they fail when memory runs out. */
gboolean nb_sum_start (NbSumSearch *search, const NbPosition *position, NbSum *sum);
gboolean
nb_sum_play (NbSumSearch *search, NbSum sum, guint moved, const NbOption *option, NbSum *after);

/* Finds or makes the entry of a sum. That of the empty one is 0. */
gboolean nb_sum_find_entry (NbSumSearch *search, NbSum sum, guint64 *key, guint32 *entry);

/* Those of one part. A Nim heap starts with the smallest. */
gboolean nb_sum_visit_options (
    NbSumSearch *search, NbSum sum, guint index, NbOptionVisitor visit, gpointer data);

/* Adds 1 to the depth. If that is too deep, it puts @sum aside instead, and returns FALSE. */
gboolean nb_sum_descend (NbSumSearch *search, NbSum sum);

/* @value returns 0 if it has failed, or put a sum aside. That is then valued first. */
guint32 nb_sum_value_at_any_depth (NbSumSearch *search,
                                   NbSum root,
                                   guint32 (*value) (NbSumSearch *search, NbSum sum));
