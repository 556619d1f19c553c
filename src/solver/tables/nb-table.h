#pragma once

#include "solver/nb-budget.h"

/* The nimber of every connected Pyranim stack up to some base. */
typedef struct _NbTable NbTable;

/* What such a table takes while it is built. */
double nb_table_count_bytes (guint tiers);

/* An empty table. It takes its memory only when it is built. */
NbTable *nb_table_new (guint tiers, NbBudget *budget);
void nb_table_free (NbTable *self);

guint nb_table_get_tiers (const NbTable *self);

/* Goes on from where it was last cancelled. After any other failure, free the table. */
gboolean nb_table_build (NbTable *self, NbEffort *effort, GError **error);

/* @stack is a part as NbGame.split gives it. Knows nothing until the whole table is built. */
gboolean nb_table_lookup (const NbTable *self, guint64 stack, guint64 *nimber);
