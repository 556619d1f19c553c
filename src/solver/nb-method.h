#pragma once

#include "core/nb-position.h"
#include "solver/nb-budget.h"

/* What it would take to find one part's nimber, or who wins one misère sum. */
typedef struct
{
  double work;  /* Roughly in nanoseconds, counting only what is not cached. */
  double bytes; /* The least that the cache will then hold. */
} NbCost;

/* The start of every method's cache. There is one cache for each set of rules. */
typedef struct
{
  const NbMethod *method;
  const NbRules *rules;
  NbBudget *budget;
  GSList *buffers; /* Those that nb_cache_reserve () has grown. */
} NbCache;

/* A way to find nimbers. The solver takes, for each part, the method that is quickest among those
 * that fit the budget. */
struct _NbMethod
{
  gsize cache_size;
  /* Optional. The first is for a cache that cannot start as zeroes, and the second for one that
   * holds more than buffers. */
  void (*init) (gpointer cache);
  void (*clear) (gpointer cache);

  gboolean (*lookup) (gpointer cache, guint64 part, guint64 *nimber);
  NbCost (*estimate) (gpointer cache, guint64 part);
  /* On success lookup () knows @part, and unless there is test (), all that can arise from it. On
   * failure, which is cancellation or NB_ERROR_UNSOLVED, the cache holds only finished values. */
  gboolean (*solve) (gpointer cache, guint64 part, NbEffort *effort, GError **error);

  /* Optional: the same three for misère sums in which all terms have the cache's rules. A solution
   * may take a few calls, and the estimate is that of the next. A sum that the method does not
   * cover costs G_MAXDOUBLE bytes. */
  gboolean (*lookup_misere) (gpointer cache, const NbPosition *sum, gboolean *next_player_wins);
  NbCost (*estimate_misere) (gpointer cache, const NbPosition *sum);
  gboolean (*solve_misere) (gpointer cache,
                            const NbPosition *sum,
                            NbEffort *effort,
                            GError **error);

  /* Optional, for a method that cuts its search off: whether @part has that nimber. This is often
   * far quicker than finding the nimber. It fails as solve () does. */
  gboolean (*test) (gpointer cache,
                    guint64 part,
                    guint64 nimber,
                    gboolean *has_it,
                    NbEffort *effort,
                    GError **error);
};

gpointer nb_cache_new (const NbMethod *method, const NbRules *rules, NbBudget *budget);
void nb_cache_free (gpointer cache);

/* As nb_budget_reserve (), for a buffer that is a member of the cache. It is freed with it. */
gboolean
nb_cache_reserve (NbCache *self, NbBuffer *buffer, guint64 bytes, NbEffort *effort, GError **error);

/* Memoised search over independent parts. It needs only a game's rules, and is bounded in depth and
 * in nimbers by nothing but the budget. */
extern const NbMethod nb_method_search;
/* The same search. In place of a nimber it finds how many moves the longest game has. */
extern const NbMethod nb_method_search_length;
