#pragma once

#include "core/nb-term.h"
#include "solver/nb-budget.h"

/* What it would take to find one part's nimber. */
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

/* Memoised search over independent parts. It needs only a game's rules, and is bounded in depth and
 * in nimbers by nothing but the budget. */
extern const NbMethod nb_method_search;
