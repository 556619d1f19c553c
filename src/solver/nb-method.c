#include "solver/nb-method.h"

gpointer
nb_cache_new (const NbMethod *method, const NbRules *rules, NbBudget *budget)
{
  NbCache *self = nb_budget_alloc (budget, method->cache_size);

  *self = (NbCache){ method, rules, budget };
  if (method->init != NULL)
    method->init (self);
  return self;
}

void
nb_cache_free (gpointer cache)
{
  NbCache *self = cache;

  if (self->method->clear != NULL)
    self->method->clear (self);
  for (const GSList *link = self->buffers; link != NULL; link = link->next)
    nb_budget_release (self->budget, link->data);
  g_slist_free (self->buffers);
  nb_budget_free (self->budget, self, self->method->cache_size);
}

gboolean
nb_cache_reserve (NbCache *self, NbBuffer *buffer, guint64 bytes, NbEffort *effort, GError **error)
{
  if (buffer->items == NULL && g_slist_find (self->buffers, buffer) == NULL)
    self->buffers = g_slist_prepend (self->buffers, buffer);
  return nb_budget_reserve (self->budget, buffer, bytes, effort, error);
}
