#pragma once

#include "solver/nb-budget.h"

/* What an entry costs in a table that is as full as it gets. */
#define NB_MEMO_ENTRY_BYTES 16

/* A hash table from 64-bit keys to numbers below G_MAXUINT32, within a budget. */
typedef struct _NbMemo NbMemo;

NbMemo *nb_memo_new (NbBudget *budget);
void nb_memo_free (NbMemo *self);

guint64 nb_memo_get_size (const NbMemo *self);
gboolean nb_memo_lookup (const NbMemo *self, guint64 key, guint32 *value);

/* Adds or replaces an entry. Fails as nb_budget_grow () does. */
gboolean nb_memo_store (NbMemo *self, guint64 key, guint32 value, NbEffort *effort, GError **error);
