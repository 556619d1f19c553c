#include "solver/nb-facts.h"

#define FIRST_CAPACITY 1024
#define SLOTS_PER_POLL 65536

gboolean
nb_facts_add (NbFacts *self, guint64 part, guint64 excluded)
{
  for (NbFact *slot = nb_facts_get_home (self, part);; slot = nb_facts_get_next (self, slot))
    {
      guint64 found = __atomic_load_n (&slot->part, __ATOMIC_RELAXED);
      gboolean is_new = found == 0
                        && __atomic_compare_exchange_n (&slot->part, &found, part, FALSE,
                                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED);

      if (is_new || found == part)
        {
          __atomic_fetch_or (&slot->excluded, excluded, __ATOMIC_RELAXED);
          return is_new;
        }
    }
}

/* Fourfold, unless that leaves too little for the next step. Then it takes all that there is, if
 * that is enough to be worth it. */
static guint64
choose_capacity (const NbFacts *self, const NbBudget *budget)
{
  guint64 room = (budget->limit - MIN (budget->used, budget->limit)) / sizeof (NbFact);
  guint64 usual = MAX (4 * self->capacity, FIRST_CAPACITY);

  return MIN (3 * usual <= room ? usual : MAX (room - room / 16, usual / 2), G_MAXUINT32);
}

gboolean
nb_facts_grow (NbFacts *self, NbBudget *budget, NbEffort *effort, GError **error)
{
  NbFacts grown = { NULL, choose_capacity (self, budget), self->size };

  grown.slots = nb_budget_map (budget, grown.capacity * sizeof (NbFact), effort, error);
  if (grown.slots == NULL)
    return FALSE;
  for (guint64 i = 0; i < self->capacity; i++)
    {
      NbFact *slot = nb_facts_get_home (&grown, self->slots[i].part);

      if (i % SLOTS_PER_POLL == 0 && !nb_effort_continue (effort, -1, error))
        {
          nb_facts_clear (&grown, budget);
          return FALSE;
        }
      if (self->slots[i].part == 0)
        continue;
      while (slot->part != 0)
        slot = nb_facts_get_next (&grown, slot);
      *slot = self->slots[i];
    }
  nb_facts_clear (self, budget);
  *self = grown;
  return TRUE;
}

void
nb_facts_clear (NbFacts *self, NbBudget *budget)
{
  if (self->slots != NULL)
    nb_budget_unmap (budget, self->slots, self->capacity * sizeof (NbFact));
  *self = (NbFacts){ 0 };
}
