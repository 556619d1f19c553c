#include "solver/nb-sums.h"

/* A sum that lies deeper than this is put aside and searched from the top of the stack. */
#define DEEPEST 1000

/* The parts under one set of rules. */
typedef struct
{
  const NbRules *rules; /* NULL for NB_NIM_KIND. */
  NbMemo *numbers;
} Kind;

static guint32
find_kind (NbMisere *self, const NbRules *rules)
{
  for (guint32 i = 0; i < self->kinds->len; i++)
    if (g_array_index (self->kinds, Kind, i).rules == rules)
      return i;
  g_array_append_vals (self->kinds, &(Kind){ rules, nb_memo_new (self->budget) }, 1);
  return self->kinds->len - 1;
}

static guint32
get_kind (NbMisere *self, const NbTerm *term)
{
  return nb_term_is_nim_heap (term) ? NB_NIM_KIND : find_kind (self, term->rules);
}

static NbTerm
term_of (const NbMisere *self, NbSumPart part)
{
  return (NbTerm){ g_array_index (self->kinds, Kind, part.kind).rules, part.state };
}

static gboolean
number_part (NbSumSearch *search, NbSumPart part, guint32 *number)
{
  NbMisere *self = search->cache;
  NbMemo *numbers = g_array_index (self->kinds, Kind, part.kind).numbers;
  NbTerm term = term_of (self, part);
  guint longest;

  if (nb_memo_lookup (numbers, part.state, number))
    return TRUE;

  /* A game that lasts one move at most is a heap of none or one, whatever it looks like. */
  longest = part.kind != NB_NIM_KIND ? nb_term_longest_game_up_to_two (&term) : 2;
  if (longest <= 1)
    return number_part (search, (NbSumPart){ longest, NB_NIM_KIND }, number)
           && nb_memo_store (numbers, part.state, *number, search->effort, search->error);

  if (self->n_parts == self->parts_capacity)
    {
      guint32 capacity = self->parts_capacity + self->parts_capacity / 8 + 256;

      if (!nb_budget_grow (self->budget, (gpointer *) &self->parts,
                           self->n_parts * sizeof (NbSumPart), capacity * sizeof (NbSumPart),
                           search->effort, search->error))
        return FALSE;
      self->parts_capacity = capacity;
    }
  *number = self->n_parts++;
  self->parts[*number] = part;
  return nb_memo_store (numbers, part.state, *number, search->effort, search->error);
}

/* @sum is the top of the stack. Two heaps of one cancel, in misère play too. */
static gboolean
add_part (NbSumSearch *search, NbSum *sum, NbSumPart part)
{
  guint32 number;
  guint at = 0;

  if (!number_part (search, part, &number))
    return FALSE;
  part = search->cache->parts[number];
  if (part.kind == NB_NIM_KIND && part.state == 0)
    return TRUE;

  while (at < sum->length && nb_sum_get_numbers (search, *sum)[at] < number)
    at++;
  if (part.kind == NB_NIM_KIND && part.state == 1 && at < sum->length
      && nb_sum_get_numbers (search, *sum)[at] == number)
    g_array_remove_index (search->stack, sum->start + at);
  else
    g_array_insert_val (search->stack, sum->start + at, number);
  sum->length = search->stack->len - sum->start;
  return TRUE;
}

typedef struct
{
  NbSumSearch *search;
  NbSum *sum;
  const NbRules *rules;
  guint32 kind;
} Addition;

/* Most parts have the rules of their term, whose kind is at hand. */
static gboolean
add_term_part (const NbTerm *part, gpointer data)
{
  const Addition *addition = data;
  guint32 kind =
      part->rules == addition->rules ? addition->kind : get_kind (addition->search->cache, part);

  return add_part (addition->search, addition->sum, (NbSumPart){ part->state, kind });
}

static gboolean
add_term (NbSumSearch *search, NbSum *sum, NbSumPart whole)
{
  NbTerm term = term_of (search->cache, whole);

  return whole.kind == NB_NIM_KIND
             ? add_part (search, sum, whole)
             : nb_term_visit_parts (&term, add_term_part,
                                    &(Addition){ search, sum, term.rules, whole.kind });
}

gboolean
nb_sum_find_entry (NbSumSearch *search, NbSum sum, guint64 *key, guint32 *entry)
{
  NbMemo *sums = search->cache->sums;

  *entry = 0;
  for (guint i = 0; i < sum.length; i++)
    {
      *key = (guint64) (*entry >> NB_VERDICT_BITS) << 32 | nb_sum_get_numbers (search, sum)[i];
      if (nb_memo_lookup (sums, *key, entry))
        continue;
      if (nb_memo_get_size (sums) + 2 > G_MAXUINT32 >> NB_VERDICT_BITS)
        {
          search->cache->budget->ran_out = TRUE;
          search->effort->needed = 0;
          return nb_fail (search->error, NB_ERROR_UNSOLVED,
                          _ ("This position leads to more positions than the search can number."));
        }
      *entry = (nb_memo_get_size (sums) + 1) << NB_VERDICT_BITS;
      if (!nb_memo_store (sums, *key, *entry, search->effort, search->error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nb_sum_start (NbSumSearch *search, const NbPosition *position, NbSum *sum)
{
  *sum = (NbSum){ search->stack->len, 0 };
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (!add_term (search, sum, (NbSumPart){ term->state, get_kind (search->cache, term) }))
      return FALSE;
  return TRUE;
}

gboolean
nb_sum_play (NbSumSearch *search, NbSum sum, guint moved, const NbOption *option, NbSum *after)
{
  guint32 kind = nb_sum_get_part (search, sum, moved).kind;

  *after = (NbSum){ search->stack->len, sum.length - 1 };
  g_array_set_size (search->stack, after->start + after->length);
  for (guint i = 0; i < after->length; i++)
    nb_sum_get_numbers (search, *after)[i] = nb_sum_get_numbers (search, sum)[i + (i >= moved)];
  for (guint i = 0; i < option->n_terms; i++)
    if (!add_term (search, after, (NbSumPart){ option->states[i], kind }))
      return FALSE;
  return TRUE;
}

gboolean
nb_sum_visit_options (
    NbSumSearch *search, NbSum sum, guint index, NbOptionVisitor visit, gpointer data)
{
  NbSumPart part = nb_sum_get_part (search, sum, index);
  NbTerm term = term_of (search->cache, part);

  if (part.kind != NB_NIM_KIND)
    return nb_term_visit_moves (&term, visit, data);
  for (NbOption smaller = nb_option_of (0, 0); smaller.states[0] < part.state; smaller.states[0]++)
    if (!visit (&smaller, data))
      return FALSE;
  return TRUE;
}

gboolean
nb_sum_descend (NbSumSearch *search, NbSum sum)
{
  if (search->depth < DEEPEST)
    {
      search->depth++;
      return TRUE;
    }
  search->too_deep = TRUE;
  search->deep_sum = sum;
  return FALSE;
}

guint32
nb_sum_value_at_any_depth (NbSumSearch *search,
                           NbSum root,
                           guint32 (*value) (NbSumSearch *search, NbSum sum))
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (NbSum));
  guint32 result = 0;

  g_array_append_val (waiting, root);
  while (waiting->len > 0)
    {
      NbSum sum = g_array_index (waiting, NbSum, waiting->len - 1);
      guint end = sum.start + sum.length;

      g_array_set_size (search->stack, end);
      search->too_deep = FALSE;
      result = value (search, sum);
      if (search->too_deep)
        {
          g_array_remove_range (search->stack, end, search->deep_sum.start - end);
          g_array_append_vals (waiting, &(NbSum){ end, search->deep_sum.length }, 1);
        }
      else if (result == 0)
        break;
      else
        g_array_set_size (waiting, waiting->len - 1);
    }
  return result;
}

NbMisere *
nb_misere_new (NbBudget *budget)
{
  NbMisere *self = g_new0 (NbMisere, 1);

  self->budget = budget;
  self->kinds = g_array_new (FALSE, FALSE, sizeof (Kind));
  self->sums = nb_memo_new (budget);
  self->genus_of = nb_memo_new (budget);
  self->genus_for = nb_memo_new (budget);
  find_kind (self, NULL);
  return self;
}

void
nb_misere_free (NbMisere *self)
{
  for (guint i = 0; i < self->kinds->len; i++)
    nb_memo_free (g_array_index (self->kinds, Kind, i).numbers);
  g_array_unref (self->kinds);
  nb_budget_free (self->budget, self->parts, self->parts_capacity * sizeof (NbSumPart));
  nb_memo_free (self->sums);
  nb_memo_free (self->genus_of);
  nb_memo_free (self->genus_for);
  nb_budget_release (self->budget, &self->genera);
  g_free (self);
}
