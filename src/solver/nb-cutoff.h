#pragma once

/* A method for games that fall apart as they are played. It asks whether a part has a certain
 * nimber, which is whether that part beside a Nim heap is lost, and stops at the first move that
 * settles it. All cores search together. A part is not 0, and its nimber is below 64. */

#include "solver/nb-facts.h"
#include "solver/nb-method.h"

#define NB_MOST_SPLITS 112

/* What one move leaves. */
typedef struct
{
  guint64 largest; /* Of its parts, or 0 for none. */
  guint16 first_other;
  guint8 n_others;
  guint8 nimber; /* Of those parts that the game can value at a glance, and leaves out. */
  guint32 cost;  /* Cheaper moves are tried first. */
} NbSplit;

typedef struct
{
  guint n_splits, n_others;
  NbSplit splits[NB_MOST_SPLITS];
  guint64 others[32 * 64];
} NbSplits;

static inline NbSplit *
nb_splits_add (NbSplits *self)
{
  self->splits[self->n_splits] = (NbSplit){ .first_other = self->n_others };
  return &self->splits[self->n_splits++];
}

/* Adds to the last split. */
static inline void
nb_splits_add_part (NbSplits *self, guint64 part)
{
  NbSplit *split = &self->splits[self->n_splits - 1];

  if (split->largest != 0)
    {
      gboolean is_larger = __builtin_popcountll (part) > __builtin_popcountll (split->largest);

      self->others[self->n_others++] = is_larger ? split->largest : part;
      split->n_others++;
      part = is_larger ? part : split->largest;
    }
  split->largest = part;
}

typedef struct
{
  NbCache base;
  /* Adds a split for each move. Any thread may call it. The method's init () sets it. */
  void (*split) (const NbRules *rules, guint64 part, NbSplits *splits);
  NbFacts facts;
} NbCutoffCache;

/* The other members of the method, but for estimate (). */
void nb_cutoff_clear (gpointer data);
gboolean nb_cutoff_lookup (gpointer cache, guint64 part, guint64 *nimber);
gboolean nb_cutoff_solve (gpointer cache, guint64 part, NbEffort *effort, GError **error);
gboolean nb_cutoff_test (gpointer data,
                         guint64 part,
                         guint64 nimber,
                         gboolean *has_it,
                         NbEffort *effort,
                         GError **error);

#define NB_CUTOFF_METHOD(init, estimate)                                                           \
  {                                                                                                \
    sizeof (NbCutoffCache), init, nb_cutoff_clear, nb_cutoff_lookup, estimate, nb_cutoff_solve,    \
        .test = nb_cutoff_test                                                                     \
  }
