#pragma once

/* A method for games whose states are sizes, and whose moves lead to smaller sizes. It finds their
 * nimbers in order. */

#include "solver/nb-method.h"

typedef struct _NbSizeTable NbSizeTable;

/* Marks the nimber of each option of the next size. Returns FALSE for an error. */
typedef gboolean (*NbOptionMarker) (NbSizeTable *table, GError **error);

struct _NbSizeTable
{
  NbCache cache;
  NbBuffer block;   /* It holds the three arrays. */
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

/* The members of its NbMethod, but for solve (), which passes the game's marker on. */
#define NB_SIZE_TABLE_METHOD                                                                       \
  .cache_size = sizeof (NbSizeTable), .lookup = nb_size_table_lookup,                              \
  .estimate = nb_size_table_estimate

gboolean nb_size_table_lookup (gpointer data, guint64 size, guint64 *nimber);
NbCost nb_size_table_estimate (gpointer self, guint64 size);

/* A size may have at most as many options as it is large. */
gboolean nb_size_table_solve (
    NbSizeTable *self, NbOptionMarker mark_options, guint64 size, NbEffort *effort, GError **error);
