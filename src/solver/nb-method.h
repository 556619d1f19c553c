#pragma once

#include "core/nb-game.h"
#include "solver/nb-budget.h"

/* What it would take to find one part's nimber. */
typedef struct
{
  double work;  /* Roughly in nanoseconds, counting only what is not cached. */
  double bytes; /* The least that the cache will then hold. */
} NbCost;

/* A way to find nimbers. It keeps a cache for each variant of a game that it applies to. The
 * solver takes, for each part, the method that is quickest among those that fit the budget. */
typedef struct
{
  gboolean (*applies) (const NbGame *game);
  gpointer (*new_cache) (const NbTerm *part, NbBudget *budget);
  GDestroyNotify free_cache;

  gboolean (*lookup) (gpointer cache, guint64 part, guint64 *nimber);
  NbCost (*estimate) (gpointer cache, guint64 part);
  /* On success lookup () knows @part and all that can arise from it. On failure, which is
   * cancellation or NB_ERROR_UNSOLVED, the cache holds only finished values. */
  gboolean (*solve) (gpointer cache, guint64 part, NbEffort *effort, GError **error);
} NbMethod;

/* Memoised search over independent parts. It applies to games that count their descendants. */
extern const NbMethod nb_method_search;

/* Nimbers by heap size, up to a proved period. It applies to games with a set of takes. */
extern const NbMethod nb_method_sequence;

/* The same for octal games. */
extern const NbMethod nb_method_octal;

/* A table of all Pyranim stacks up to the base that is asked for. */
extern const NbMethod nb_method_tables;
