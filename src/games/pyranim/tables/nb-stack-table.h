#pragma once

#include "solver/nb-method.h"

/* The nimber of every connected Pyranim stack up to some base. */
typedef struct _NbStackTable NbStackTable;

/* What such a table takes while it is built. */
double nb_stack_table_count_bytes (guint tiers);

/* An empty table. @rules are Pyranim's, for the search of the small stacks. It takes its memory
 * only when it is built. */
NbStackTable *nb_stack_table_new (const NbRules *rules, guint tiers, NbBudget *budget);
void nb_stack_table_free (NbStackTable *self);

guint nb_stack_table_get_tiers (const NbStackTable *self);

/* Goes on from where it was last cancelled. After any other failure, free the table. */
gboolean nb_stack_table_build (NbStackTable *self, NbEffort *effort, GError **error);

/* @stack is a part as nb_dyck_split () gives it. Knows nothing until the whole table is built. */
gboolean nb_stack_table_lookup (const NbStackTable *self, guint64 stack, guint64 *nimber);
