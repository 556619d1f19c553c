/* The search keeps its own stack, with a frame for each part that waits for another. When it comes
 * back to a part it visits the moves again, and passes over those that it has valued. */

#include "solver/nb-memo.h"
#include "solver/nb-method.h"

#define NANOSECONDS_PER_PART 1500

/* What is found for each part: its nimber, or the length of its longest game. */
typedef struct
{
  guint32 (*add) (guint32 a, guint32 b); /* The value of two parts side by side. */
  guint32 (*conclude) (guint32 *values,
                       guint64 first,
                       guint64 end);          /* From those of the options. */
  guint64 (*by_formula) (const NbTerm *part); /* Or NB_UNKNOWN. */
  guint steps_between_polls;
} Quantity;

typedef struct
{
  NbCache base;
  const Quantity *quantity;
  NbMemo *known;
  GHashTable *others; /* An NbMemo for each other set of rules that parts turn out to have. */
} Cache;

typedef struct
{
  NbTerm part;
  guint64 first_value; /* Where the values of its options start. */
} Frame;

typedef struct
{
  NbBuffer buffer;
  guint64 length;
} Stack;

typedef struct
{
  Cache *cache;
  NbEffort *effort;
  GError **error;
  Stack frames; /* Of Frame. */
  Stack values; /* Of guint32. */

  /* The visit to the top frame's moves. */
  NbTerm term;
  guint64 n_to_skip;
  guint32 sum;
  gboolean waits;
  NbTerm awaited;
} Search;

static gboolean
make_room (Search *search, Stack *stack, gsize item_size)
{
  guint64 bytes = (stack->length + 1) * item_size;

  return bytes <= stack->buffer.bytes
         || nb_budget_reserve (search->cache->base.budget, &stack->buffer, bytes, search->effort,
                               search->error);
}

/* A search that goes round in a circle soon meets the part at the last power of two again. */
static gboolean
check_for_circle (Search *search, NbTerm part)
{
  const Frame *frames = search->frames.buffer.items;
  g_autoptr (GError) cause = NULL;

  if (nb_term_game (&part)->check == NULL || search->frames.length == 0
      || !nb_term_equal (
          &part, &frames[((guint64) 1 << (g_bit_storage (search->frames.length) - 1)) - 1].part))
    return TRUE;
  return nb_fail (search->error, NB_ERROR_UNSOLVED, "%s",
                  nb_term_game (&part)->check (&part, &cause)
                      ? _ ("This game could go on for ever.")
                      : cause->message);
}

static gboolean
push_frame (Search *search, NbTerm part)
{
  if (!check_for_circle (search, part) || !make_room (search, &search->frames, sizeof (Frame)))
    return FALSE;
  ((Frame *) search->frames.buffer.items)[search->frames.length++] =
      (Frame){ part, search->values.length };
  return TRUE;
}

static NbMemo *
get_memo (Cache *self, const NbRules *rules)
{
  if (rules == self->base.rules)
    return self->known;
  if (!g_hash_table_contains (self->others, rules))
    g_hash_table_insert (self->others, (gpointer) rules, nb_memo_new (self->base.budget));
  return g_hash_table_lookup (self->others, rules);
}

static gboolean
lookup_other (Cache *self, const NbTerm *part, guint32 *value)
{
  guint64 by_formula = self->quantity->by_formula (part);

  *value = (guint32) by_formula;
  return by_formula <= G_MAXINT32
         || nb_memo_lookup (get_memo (self, part->rules), part->state, value);
}

static gboolean
add_part (const NbTerm *part, gpointer data)
{
  Search *search = data;
  Cache *cache = search->cache;
  guint32 value;

  search->waits = part->rules == cache->base.rules
                      ? !nb_memo_lookup (cache->known, part->state, &value)
                      : !lookup_other (cache, part, &value);
  if (search->waits)
    search->awaited = *part;
  else
    search->sum = cache->quantity->add (search->sum, value);
  return !search->waits;
}

static gboolean
value_option (const NbOption *option, gpointer data)
{
  Search *search = data;

  if (search->n_to_skip > 0)
    {
      search->n_to_skip--;
      return TRUE;
    }
  search->sum = 0;
  if (!nb_option_visit_parts (option, &search->term, add_part, search)
      || !make_room (search, &search->values, sizeof (guint32)))
    return FALSE;
  ((guint32 *) search->values.buffer.items)[search->values.length++] = search->sum;
  return TRUE;
}

/* The least number that is missing from @values, which it reorders: each that is small enough to
 * matter goes to the index that it names. */
static guint32
find_mex (guint32 *values, guint64 first, guint64 end)
{
  guint32 mex = 0;

  for (guint64 i = first; i < end; i++)
    for (guint32 value = values[i]; first + value < end && values[first + value] != value;)
      {
        guint32 displaced = values[first + value];

        values[first + value] = value;
        value = displaced;
      }
  while (first + mex < end && values[first + mex] == mex)
    mex++;
  return mex;
}

static guint32
add_nimbers (guint32 a, guint32 b)
{
  return a ^ b;
}

static guint32
add_lengths (guint32 a, guint32 b)
{
  return a + b;
}

static guint32
find_length (guint32 *values, guint64 first, guint64 end)
{
  guint32 length = 0;

  for (guint64 i = first; i < end; i++)
    length = MAX (length, values[i] + 1);
  return length;
}

/* Solves the top frame, or else puts the part that it waits for on top of it. */
static gboolean
take_step (Search *search)
{
  Frame top = ((Frame *) search->frames.buffer.items)[search->frames.length - 1];
  guint32 value;

  search->term = top.part;
  search->n_to_skip = search->values.length - top.first_value;
  search->waits = FALSE;
  if (!nb_term_visit_moves (&search->term, value_option, search))
    return search->waits && push_frame (search, search->awaited);

  value = search->cache->quantity->conclude (search->values.buffer.items, top.first_value,
                                             search->values.length);
  search->values.length = top.first_value;
  search->frames.length--;
  return nb_memo_store (get_memo (search->cache, top.part.rules), top.part.state, value,
                        search->effort, search->error);
}

/* 0 if the game does not say. */
static double
count_descendants (const Cache *cache, guint64 part)
{
  const NbTheory *theory = &cache->base.rules->game->theory;

  return theory->count_descendants != NULL
             ? theory->count_descendants (&(NbTerm){ cache->base.rules, part })
             : 0;
}

static gboolean
solve (gpointer data, guint64 part, NbEffort *effort, GError **error)
{
  Cache *cache = data;
  Search search = { cache, effort, error };
  double expected = count_descendants (cache, part);
  /* A rule that is typed may have a million moves. */
  guint steps_between_polls =
      cache->base.rules->game->check != NULL ? 1 : cache->quantity->steps_between_polls;
  gboolean going = push_frame (&search, (NbTerm){ cache->base.rules, part });

  for (guint step = 0; going && search.frames.length > 0; step++)
    {
      double size = (double) nb_memo_get_size (cache->known);

      going = (step % steps_between_polls != 0
               || nb_effort_continue (effort, size < expected ? size / expected : -1, error))
              && take_step (&search);
    }
  nb_budget_release (cache->base.budget, &search.frames.buffer);
  nb_budget_release (cache->base.budget, &search.values.buffer);
  return going;
}

static void
init (Cache *self, const Quantity *quantity)
{
  self->quantity = quantity;
  self->known = nb_memo_new (self->base.budget);
  self->others = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) nb_memo_free);
}

static guint64
get_nimber_by_formula (const NbTerm *part)
{
  const NbTheory *theory = nb_term_theory (part);

  return theory->get_nimber != NULL ? theory->get_nimber (part) : NB_UNKNOWN;
}

static void
init_for_nimbers (gpointer cache)
{
  static const Quantity nimber = { add_nimbers, find_mex, get_nimber_by_formula, 256 };

  init (cache, &nimber);
}

/* The games that lack a formula for it may have thousands of moves, so each step is polled. */
static void
init_for_lengths (gpointer cache)
{
  static const Quantity length = { add_lengths, find_length, nb_term_longest_game, 1 };

  init (cache, &length);
}

static void
clear (gpointer data)
{
  Cache *cache = data;

  nb_memo_free (cache->known);
  g_hash_table_unref (cache->others);
}

static gboolean
lookup (gpointer data, guint64 part, guint64 *nimber)
{
  Cache *cache = data;
  guint32 value;

  if (!nb_memo_lookup (cache->known, part, &value))
    return FALSE;
  *nimber = value;
  return TRUE;
}

static NbCost
estimate (gpointer cache, guint64 part)
{
  double parts = count_descendants (cache, part);

  return (NbCost){ parts * NANOSECONDS_PER_PART, parts * NB_MEMO_ENTRY_BYTES };
}

const NbMethod nb_method_search = {
  sizeof (Cache), init_for_nimbers, clear, lookup, estimate, solve
};
const NbMethod nb_method_search_length = { sizeof (Cache), init_for_lengths, clear,
                                           lookup,         estimate,         solve };
