#pragma once

/* For each part, the nimbers that it is known not to have, as bits. Once only one bit is left, that
 * is its nimber. Threads read and add facts without locks, since a fact never stops being true. */

#include "solver/nb-budget.h"

typedef struct
{
  guint64 part; /* 0 in a free slot. */
  guint64 excluded;
} NbFact;

typedef struct
{
  NbFact *slots;
  guint64 capacity;
  guint64 size; /* Those who add parts keep it up. */
} NbFacts;

static inline guint64
nb_facts_hash (guint64 part)
{
  return (part ^ part >> 29) * 0x9E3779B97F4A7C15;
}

static inline NbFact *
nb_facts_get_home (const NbFacts *self, guint64 part)
{
  return &self->slots[(nb_facts_hash (part) >> 32) * self->capacity >> 32];
}

static inline NbFact *
nb_facts_get_next (const NbFacts *self, NbFact *slot)
{
  return slot + 1 < self->slots + self->capacity ? slot + 1 : self->slots;
}

static inline guint64
nb_facts_get (const NbFacts *self, guint64 part)
{
  for (NbFact *slot = nb_facts_get_home (self, part);; slot = nb_facts_get_next (self, slot))
    {
      guint64 found = __atomic_load_n (&slot->part, __ATOMIC_RELAXED);

      if (found == part || found == 0)
        return found == 0 ? 0 : __atomic_load_n (&slot->excluded, __ATOMIC_RELAXED);
    }
}

/* Returns whether @part is new. */
gboolean nb_facts_add (NbFacts *self, guint64 part, guint64 excluded);

/* Whether it must grow before more parts come. A quarter of it is still free then. */
static inline gboolean
nb_facts_are_full (const NbFacts *self)
{
  return __atomic_load_n (&self->size, __ATOMIC_RELAXED) >= self->capacity / 4 * 3;
}

/* For one thread alone. Fails as nb_budget_grow () does, or when cancelled. */
gboolean nb_facts_grow (NbFacts *self, NbBudget *budget, NbEffort *effort, GError **error);
void nb_facts_clear (NbFacts *self, NbBudget *budget);
