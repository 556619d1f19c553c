#include "solver/nb-size-table.h"

#define SIZES_BETWEEN_POLLS 16

gpointer
nb_size_table_new (const NbRules *rules, NbBudget *budget, NbOptionMarker mark_options)
{
  return g_memdup2 (&(NbSizeTable){ rules, mark_options, budget }, sizeof (NbSizeTable));
}

/* One block holds all three arrays. */
static gsize
count_bytes (guint32 capacity)
{
  return (gsize) capacity * 3 * sizeof (guint32);
}

void
nb_size_table_free (gpointer data)
{
  NbSizeTable *self = data;

  nb_budget_free (self->budget, self->nimbers, count_bytes (self->capacity));
  g_free (self);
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
  if (!nb_budget_grow (self->budget, (gpointer *) &self->nimbers, count_bytes (self->capacity),
                       count_bytes (capacity), effort, error))
    return FALSE;
  self->notes = memmove (self->nimbers + capacity, self->nimbers + self->capacity,
                         self->n_notes * sizeof (guint32));
  self->capacity = capacity;
  self->seen = memset (self->notes + capacity, 0, capacity * sizeof (guint32));
  return TRUE;
}

gboolean
nb_size_table_solve (gpointer data, guint64 size, NbEffort *effort, GError **error)
{
  NbSizeTable *self = data;

  if (!make_room (self, size, effort, error))
    return FALSE;
  for (; self->size <= size; self->size++)
    {
      double share = (double) self->size / (double) (size + 1);
      guint32 mex = 0;

      if ((self->size % SIZES_BETWEEN_POLLS == 0
           && !nb_effort_continue (effort, share * share, error))
          || !self->mark_options (self, error))
        return FALSE;
      while (self->seen[mex] == self->size + 1)
        mex++;
      self->nimbers[self->size] = mex;
    }
  return TRUE;
}
