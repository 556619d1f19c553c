#pragma once

/* A method for games whose states are sizes, and whose moves lead to smaller sizes. It finds their
 * nimbers in order. */

#include "solver/nb-method.h"

typedef struct _NbSizeTable NbSizeTable;

/* Marks the nimber of each option of the next size. Returns FALSE for an error. */
typedef gboolean (*NbOptionMarker) (NbSizeTable *table, GError **error);

struct _NbSizeTable
{
  const NbRules *rules;
  NbOptionMarker mark_options;
  NbBudget *budget;
  guint32 size;     /* The next one to find. */
  guint32 capacity; /* A power of two, above every size and nimber so far. */
  guint32 *nimbers;
  guint32 *seen;  /* For each nimber, 1 more than the last size that had it as an option. */
  guint32 *notes; /* For the game's own use, with room for one for each size. */
  guint32 n_notes;
};

static inline void
nb_size_table_mark (NbSizeTable *self, guint32 nimber)
{
  self->seen[nimber] = self->size + 1;
}

/* A size may have at most as many options as it is large. */
gpointer nb_size_table_new (const NbRules *rules, NbBudget *budget, NbOptionMarker mark_options);

/* The other members of its NbMethod. */
#define NB_SIZE_TABLE_METHOD                                                                       \
  nb_size_table_free, nb_size_table_lookup, nb_size_table_estimate, nb_size_table_solve

void nb_size_table_free (gpointer data);
gboolean nb_size_table_lookup (gpointer data, guint64 size, guint64 *nimber);
NbCost nb_size_table_estimate (gpointer self, guint64 size);
gboolean nb_size_table_solve (gpointer data, guint64 size, NbEffort *effort, GError **error);
