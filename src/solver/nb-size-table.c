#include "solver/nb-size-table.h"

#define SIZES_BETWEEN_POLLS 16

static gsize
count_bytes (guint32 capacity)
{
  return (gsize) capacity * 3 * sizeof (guint32);
}

gboolean
nb_size_table_lookup (gpointer data, guint64 size, guint64 *nimber)
{
  const NbSizeTable *self = data;

  if (size < self->size)
    *nimber = self->nimbers[size];
  return size < self->size;
}

NbCost
nb_size_table_estimate (gpointer self, guint64 size)
{
  return (NbCost){ (double) size * (double) size, (double) count_bytes (size) };
}

static gboolean
make_room (NbSizeTable *self, guint64 size, NbEffort *effort, GError **error)
{
  guint32 capacity = 1U << g_bit_storage (size + 1);

  if (capacity <= self->capacity)
    return TRUE;
  if (!nb_cache_reserve (&self->cache, &self->block, count_bytes (capacity), effort, error))
    return FALSE;
  self->nimbers = self->block.items;
  self->notes = memmove (self->nimbers + capacity, self->nimbers + self->capacity,
                         self->n_notes * sizeof (guint32));
  self->capacity = capacity;
  self->seen = memset (self->notes + capacity, 0, capacity * sizeof (guint32));
  return TRUE;
}

gboolean
nb_size_table_solve (
    NbSizeTable *self, NbOptionMarker mark_options, guint64 size, NbEffort *effort, GError **error)
{
  if (!make_room (self, size, effort, error))
    return FALSE;
  for (; self->size <= size; self->size++)
    {
      double share = (double) self->size / (double) (size + 1);
      guint32 mex = 0;

      if ((self->size % SIZES_BETWEEN_POLLS == 0
           && !nb_effort_continue (effort, share * share, error))
          || !mark_options (self, error))
        return FALSE;
      while (self->seen[mex] == self->size + 1)
        mex++;
      self->nimbers[self->size] = mex;
    }
  return TRUE;
}
