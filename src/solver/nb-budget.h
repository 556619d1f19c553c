#pragma once

#include "solver/nb-effort.h"

#define NB_MIB ((guint64) 1 << 20)

/* The memory that all of one solver's caches share. */
typedef struct
{
  guint64 limit;
  guint64 used;
} NbBudget;

guint64 nb_machine_memory (void);

/* 1 GiB, or a quarter of the machine's memory if that is less. */
guint64 nb_budget_get_default (void);

/* Whether it is reasonable to offer a budget of @bytes on this machine. */
gboolean nb_machine_has_room (guint64 bytes);

/* In MiB, rounded up, which is how budgets are set; in a larger unit when that is absurd. */
char *nb_format_memory (guint64 bytes);

/* Grows or creates *@block, whose new bytes are not cleared. Fails with NB_ERROR_UNSOLVED,
 * leaving it as it was, when the budget or the system has no room. */
gboolean nb_budget_grow (NbBudget *self,
                         gpointer *block,
                         guint64 old_size,
                         guint64 new_size,
                         NbEffort *effort,
                         GError **error);
void nb_budget_free (NbBudget *self, gpointer block, guint64 size);

/* The same for one large block of zeroes, in huge pages if the system has them. */
gpointer nb_budget_map (NbBudget *self, guint64 size, NbEffort *effort, GError **error);
void nb_budget_unmap (NbBudget *self, gpointer block, guint64 size);

/* Fails with NB_ERROR_UNSOLVED when work that takes about @bytes cannot fit even alone. */
gboolean nb_budget_check (const NbBudget *self, double bytes, NbEffort *effort, GError **error);
