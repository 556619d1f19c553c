#pragma once

#include "solver/nb-effort.h"

#define NB_MIB ((guint64) 1 << 20)

/* The memory that all of one solver's caches share. */
typedef struct
{
  guint64 limit;
  guint64 used;
  gboolean ran_out; /* Set by a failure that freeing other caches might have prevented. */
} NbBudget;

/* An array that grows within a budget. */
typedef struct
{
  gpointer items;
  guint64 bytes;
} NbBuffer;

/* The least memory limit of this process's control groups and their parents, as a container or
 * systemd sets it, or G_MAXUINT64. It looks for /proc and /sys under @root. */
guint64 nb_cgroup_read_memory_limit (const char *root);

/* The machine's memory, or what this process's control group allows if that is less. */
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

/* Makes @buffer hold at least @bytes, with some to spare if it has to grow. Fails in the same way.
 */
gboolean nb_budget_reserve (
    NbBudget *self, NbBuffer *buffer, guint64 bytes, NbEffort *effort, GError **error);
void nb_budget_release (NbBudget *self, NbBuffer *buffer);

/* A small block of zeroes, for the fixed part of a cache. It is counted, but never refused. Free it
 * with nb_budget_free (). */
gpointer nb_budget_alloc (NbBudget *self, gsize size);

/* Like nb_budget_grow (), for one large block of zeroes, in huge pages if the system has them. */
gpointer nb_budget_map (NbBudget *self, guint64 size, NbEffort *effort, GError **error);
void nb_budget_unmap (NbBudget *self, gpointer block, guint64 size);

/* Fails with NB_ERROR_UNSOLVED when work that takes about @bytes cannot fit even alone. */
gboolean nb_budget_check (const NbBudget *self, double bytes, NbEffort *effort, GError **error);
