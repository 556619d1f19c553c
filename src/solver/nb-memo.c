#include "solver/nb-memo.h"

/* Shards grow one at a time, so growing never delays a cancellation or doubles the memory. */
#define SHARD_BITS 9

typedef struct __attribute__ ((packed))
{
  guint64 key;
  guint32 value_plus_one; /* 0 in a free slot. */
} Slot;

typedef struct
{
  Slot *slots;
  guint32 capacity;
  guint32 size;
} Shard;

struct _NbMemo
{
  NbBudget *budget;
  guint64 size;
  Shard shards[1 << SHARD_BITS];
};

NbMemo *
nb_memo_new (NbBudget *budget)
{
  NbMemo *self = nb_budget_alloc (budget, sizeof *self);

  self->budget = budget;
  return self;
}

void
nb_memo_free (NbMemo *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->shards); i++)
    nb_budget_free (self->budget, self->shards[i].slots, self->shards[i].capacity * sizeof (Slot));
  nb_budget_free (self->budget, self, sizeof *self);
}

guint64
nb_memo_get_size (const NbMemo *self)
{
  return self->size;
}

static guint64
hash (guint64 key)
{
  const guint64 golden_ratio = 0x9E3779B97F4A7C15;

  key *= golden_ratio;
  return (key ^ key >> 32) * golden_ratio;
}

static guint
shard_of (guint64 key)
{
  return hash (key) >> (64 - SHARD_BITS);
}

/* The slot that holds @key, or the free one where it belongs. */
static Slot *
find_slot (const Shard *shard, guint64 key)
{
  guint32 at = (hash (key) << SHARD_BITS >> 32) * shard->capacity >> 32;

  while (shard->slots[at].value_plus_one != 0 && shard->slots[at].key != key)
    at = at + 1 < shard->capacity ? at + 1 : 0;
  return &shard->slots[at];
}

gboolean
nb_memo_lookup (const NbMemo *self, guint64 key, guint32 *value)
{
  const Shard *shard = &self->shards[shard_of (key)];
  guint32 found = shard->size > 0 ? find_slot (shard, key)->value_plus_one : 0;

  *value = found - 1;
  return found != 0;
}

static gboolean
grow (NbMemo *self, Shard *shard, NbEffort *effort, GError **error)
{
  Shard grown = { .capacity = shard->capacity + shard->capacity / 2 + 8, .size = shard->size };
  gpointer block = NULL;

  if (!nb_budget_grow (self->budget, &block, 0, grown.capacity * sizeof (Slot), effort, error))
    return FALSE;

  grown.slots = memset (block, 0, grown.capacity * sizeof (Slot));
  for (guint32 i = 0; i < shard->capacity; i++)
    if (shard->slots[i].value_plus_one != 0)
      *find_slot (&grown, shard->slots[i].key) = shard->slots[i];
  nb_budget_free (self->budget, shard->slots, shard->capacity * sizeof (Slot));
  *shard = grown;
  return TRUE;
}

gboolean
nb_memo_store (NbMemo *self, guint64 key, guint32 value, NbEffort *effort, GError **error)
{
  Shard *shard = &self->shards[shard_of (key)];
  Slot *slot;

  if (shard->size >= shard->capacity / 4 * 3 && !grow (self, shard, effort, error))
    return FALSE;

  slot = find_slot (shard, key);
  if (slot->value_plus_one == 0)
    {
      shard->size++;
      self->size++;
    }
  *slot = (Slot){ key, value + 1 };
  return TRUE;
}
