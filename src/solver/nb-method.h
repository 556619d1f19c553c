#pragma once

#include "core/nb-position.h"
#include "solver/nb-budget.h"

/* What it would take to find one part's nimber, or who wins one misère sum. */
typedef struct
{
  double work;  /* Roughly in nanoseconds, counting only what is not cached. */
  double bytes; /* The least that the cache will then hold. */
} NbCost;

/* A way to find nimbers, with a cache for each set of rules. The solver takes, for each part, the
 * method that is quickest among those that fit the budget. */
struct _NbMethod
{
  gpointer (*new_cache) (const NbRules *rules, NbBudget *budget);
  GDestroyNotify free_cache;

  gboolean (*lookup) (gpointer cache, guint64 part, guint64 *nimber);
  NbCost (*estimate) (gpointer cache, guint64 part);
  /* On success lookup () knows @part and all that can arise from it. On failure, which is
   * cancellation or NB_ERROR_UNSOLVED, the cache holds only finished values. */
  gboolean (*solve) (gpointer cache, guint64 part, NbEffort *effort, GError **error);
};

/* A game's own way to decide misère sums in which all terms have the same rules. */
struct _NbMisereMethod
{
  /* Returns NULL for rules that the method does not cover. */
  gpointer (*new_cache) (const NbRules *rules, NbBudget *budget);
  GDestroyNotify free_cache;

  gboolean (*lookup) (gpointer cache, const NbPosition *sum, gboolean *next_player_wins);
  /* The cost of the next call of solve (). */
  NbCost (*estimate) (gpointer cache, const NbPosition *sum);
  /* Takes one of the few steps after which lookup () knows @sum and all that can arise from it.
   * Fails with G_IO_ERROR_CANCELLED or NB_ERROR_UNSOLVED. */
  gboolean (*solve) (gpointer cache, const NbPosition *sum, NbEffort *effort, GError **error);
};

/* Memoised search over independent parts. It needs only a game's rules, and is bounded in depth and
 * in nimbers by nothing but the budget. */
extern const NbMethod nb_method_search;
/* The same search. In place of a nimber it finds how many moves the longest game has. */
extern const NbMethod nb_method_search_length;
