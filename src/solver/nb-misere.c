#include "solver/nb-misere.h"

#include "solver/nb-memo.h"

/* A sum that lies deeper than this is put aside and searched from the top of the stack. */
#define DEEPEST 1000
/* The kind of every part that plays like a Nim heap. Its state is the size of that heap. */
#define NIM_KIND 0

/* Every part has a number, and a sum is a sorted list of those numbers. Lists share their
 * beginnings. Each list has a number too, which is looked up from the numbers of its beginning
 * and of its last part. */
typedef enum
{
  UNDECIDED,
  NEXT_WINS,
  NEXT_LOSES
} Verdict;
#define VERDICT_BITS 2

typedef struct
{
  guint64 state;
  guint32 kind;
} Part;

/* The parts under one set of rules. */
typedef struct
{
  const NbRules *rules; /* NULL for NIM_KIND. */
  NbMemo *numbers;
} Kind;

struct _NbMisere
{
  NbBudget *budget;
  GArray *kinds;
  Part *parts;
  guint32 n_parts, parts_capacity;
  NbMemo *sums;
};

/* A stretch of the search's stack of part numbers. */
typedef struct
{
  guint start, length;
} Sum;

typedef struct
{
  NbMisere *cache;
  NbEffort *effort;
  GError **error;
  GArray *stack;
  guint64 *visits_left;
  guint depth;
  guint visits;
  gboolean too_deep;
  Sum deep_sum;
} Search;

typedef struct
{
  Search *search;
  Sum sum;
  guint moved;
  Verdict verdict;
} Turn;

static guint32 *
numbers_of (const Search *search, Sum sum)
{
  return &g_array_index (search->stack, guint32, sum.start);
}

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
  return nb_term_is_nim_heap (term) ? NIM_KIND : find_kind (self, term->rules);
}

static NbTerm
term_of (const NbMisere *self, Part part)
{
  return (NbTerm){ g_array_index (self->kinds, Kind, part.kind).rules, part.state };
}

static gboolean
number_part (Search *search, Part part, guint32 *number)
{
  NbMisere *self = search->cache;
  NbMemo *numbers = g_array_index (self->kinds, Kind, part.kind).numbers;
  NbTerm term = term_of (self, part);
  guint longest;

  if (nb_memo_lookup (numbers, part.state, number))
    return TRUE;

  /* A game that lasts one move at most is a heap of none or one, whatever it looks like. */
  longest = part.kind != NIM_KIND ? nb_term_longest_game_up_to_two (&term) : 2;
  if (longest <= 1)
    return number_part (search, (Part){ longest, NIM_KIND }, number)
           && nb_memo_store (numbers, part.state, *number, search->effort, search->error);

  if (self->n_parts == self->parts_capacity)
    {
      guint32 capacity = self->parts_capacity + self->parts_capacity / 8 + 256;

      if (!nb_budget_grow (self->budget, (gpointer *) &self->parts, self->n_parts * sizeof (Part),
                           capacity * sizeof (Part), search->effort, search->error))
        return FALSE;
      self->parts_capacity = capacity;
    }
  *number = self->n_parts++;
  self->parts[*number] = part;
  return nb_memo_store (numbers, part.state, *number, search->effort, search->error);
}

/* @sum is the top of the stack. Two heaps of one cancel, in misère play too. */
static gboolean
add_part (Search *search, Sum *sum, Part part)
{
  guint32 number;
  guint at = 0;

  if (!number_part (search, part, &number))
    return FALSE;
  part = search->cache->parts[number];
  if (part.kind == NIM_KIND && part.state == 0)
    return TRUE;

  while (at < sum->length && numbers_of (search, *sum)[at] < number)
    at++;
  if (part.kind == NIM_KIND && part.state == 1 && at < sum->length
      && numbers_of (search, *sum)[at] == number)
    g_array_remove_index (search->stack, sum->start + at);
  else
    g_array_insert_val (search->stack, sum->start + at, number);
  sum->length = search->stack->len - sum->start;
  return TRUE;
}

typedef struct
{
  Search *search;
  Sum *sum;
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

  return add_part (addition->search, addition->sum, (Part){ part->state, kind });
}

static gboolean
add_term (Search *search, Sum *sum, Part whole)
{
  NbTerm term = term_of (search->cache, whole);

  return whole.kind == NIM_KIND
             ? add_part (search, sum, whole)
             : nb_term_visit_parts (&term, add_term_part,
                                    &(Addition){ search, sum, term.rules, whole.kind });
}

/* Finds or makes the entry of a sum that is not empty. */
static gboolean
find_entry (Search *search, Sum sum, guint64 *key, guint32 *entry)
{
  NbMemo *sums = search->cache->sums;

  *entry = 0;
  for (guint i = 0; i < sum.length; i++)
    {
      *key = (guint64) (*entry >> VERDICT_BITS) << 32 | numbers_of (search, sum)[i];
      if (nb_memo_lookup (sums, *key, entry))
        continue;
      if (nb_memo_get_size (sums) + 2 > G_MAXUINT32 >> VERDICT_BITS)
        {
          search->cache->budget->ran_out = TRUE;
          search->effort->needed = 0;
          return nb_fail (search->error, NB_ERROR_UNSOLVED,
                          _ ("This position leads to more positions than the search can number."));
        }
      *entry = (nb_memo_get_size (sums) + 1) << VERDICT_BITS;
      if (!nb_memo_store (sums, *key, *entry, search->effort, search->error))
        return FALSE;
    }
  return TRUE;
}

static Verdict decide (Search *search, Sum sum);

static gboolean
try_option (const NbOption *option, gpointer data)
{
  Turn *turn = data;
  Search *search = turn->search;
  Sum after = { search->stack->len, turn->sum.length - 1 };
  guint32 kind = search->cache->parts[numbers_of (search, turn->sum)[turn->moved]].kind;
  Verdict reply = UNDECIDED;
  guint n_added = 0;

  g_array_set_size (search->stack, after.start + after.length);
  for (guint i = 0; i < after.length; i++)
    numbers_of (search, after)[i] = numbers_of (search, turn->sum)[i + (i >= turn->moved)];
  while (n_added < option->n_terms
         && add_term (search, &after, (Part){ option->states[n_added], kind }))
    n_added++;
  if (n_added == option->n_terms)
    reply = decide (search, after);

  if (reply == UNDECIDED)
    turn->verdict = UNDECIDED;
  else
    {
      g_array_set_size (search->stack, after.start);
      turn->verdict = reply == NEXT_LOSES ? NEXT_WINS : NEXT_LOSES;
    }
  return reply == NEXT_WINS;
}

/* Beside any sum, exactly one Nim heap loses, and it is a small one. So the largest heap goes
 * first, emptied and then grown, and is never counted through however large it is. */
static guint
find_largest_heap (const Search *search, Sum sum)
{
  guint64 largest = 1;
  guint found = sum.length - 1;

  for (guint i = 0; i < sum.length; i++)
    {
      Part part = search->cache->parts[numbers_of (search, sum)[i]];

      if (part.kind == NIM_KIND && part.state > largest)
        {
          largest = part.state;
          found = i;
        }
    }
  return found;
}

static Verdict
try_moves (Search *search, Sum sum)
{
  Turn turn = { search, sum, find_largest_heap (search, sum), NEXT_LOSES };

  for (guint i = 0; i < sum.length && turn.verdict == NEXT_LOSES; i++)
    {
      Part part = search->cache->parts[numbers_of (search, sum)[turn.moved]];
      NbTerm term = term_of (search->cache, part);

      if (part.kind == NIM_KIND)
        for (NbOption smaller = nb_option_of (0, 0);
             smaller.states[0] < part.state && try_option (&smaller, &turn);)
          smaller.states[0]++;
      else
        nb_term_visit_moves (&term, try_option, &turn);
      turn.moved = (turn.moved + sum.length - 1) % sum.length;
    }
  return turn.verdict;
}

/* UNDECIDED means an error, that no visits are left, or else that deep_sum must be decided first.
 */
static Verdict
decide (Search *search, Sum sum)
{
  guint64 key = 0;
  guint32 entry;
  Verdict verdict;

  if (sum.length == 0)
    return NEXT_WINS;
  if (*search->visits_left == 0)
    return UNDECIDED;
  --*search->visits_left;
  if ((search->visits++ % 1024 == 0 && !nb_effort_continue (search->effort, -1, search->error))
      || !find_entry (search, sum, &key, &entry))
    return UNDECIDED;

  verdict = entry % (1 << VERDICT_BITS);
  if (verdict != UNDECIDED)
    return verdict;
  if (search->depth == DEEPEST)
    {
      search->too_deep = TRUE;
      search->deep_sum = sum;
      return UNDECIDED;
    }

  search->depth++;
  verdict = try_moves (search, sum);
  search->depth--;
  return verdict != UNDECIDED
                 && nb_memo_store (search->cache->sums, key, entry | verdict, search->effort,
                                   search->error)
             ? verdict
             : UNDECIDED;
}

static Verdict
decide_at_any_depth (Search *search, Sum root)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Sum));
  Verdict verdict = UNDECIDED;

  g_array_append_val (waiting, root);
  while (waiting->len > 0)
    {
      Sum sum = g_array_index (waiting, Sum, waiting->len - 1);
      guint end = sum.start + sum.length;

      g_array_set_size (search->stack, end);
      search->too_deep = FALSE;
      verdict = decide (search, sum);
      if (search->too_deep)
        {
          g_array_remove_range (search->stack, end, search->deep_sum.start - end);
          g_array_append_vals (waiting, &(Sum){ end, search->deep_sum.length }, 1);
        }
      else if (verdict == UNDECIDED)
        break;
      else
        g_array_set_size (waiting, waiting->len - 1);
    }
  return verdict;
}

/* The one heap that loses beside a large heap is about as large. To get there, the search has to
 * store a sum for each size on the way. */
static guint64
count_unavoidable_sums (const Search *search, Sum sum)
{
  guint64 largest = 0, second = 0;

  for (guint i = 0; i < sum.length; i++)
    {
      Part part = search->cache->parts[numbers_of (search, sum)[i]];

      if (part.kind == NIM_KIND)
        {
          second = MAX (second, MIN (largest, part.state));
          largest = MAX (largest, part.state);
        }
    }
  return second;
}

gboolean
nb_misere_search (NbMisere *self,
                  const NbPosition *position,
                  guint64 *visits_left,
                  gboolean *next_player_wins,
                  NbEffort *effort,
                  GError **error)
{
  g_autoptr (GArray) stack = g_array_sized_new (FALSE, FALSE, sizeof (guint32), 1024);
  Search search = { self, effort, error, stack, visits_left };
  Sum sum = { 0, 0 };
  Verdict verdict;

  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (!add_term (&search, &sum, (Part){ term->state, get_kind (self, term) }))
      return FALSE;

  if (!nb_budget_check (self->budget,
                        (double) count_unavoidable_sums (&search, sum) * sizeof (guint64), effort,
                        error))
    return FALSE;
  verdict = decide_at_any_depth (&search, sum);
  *next_player_wins = verdict == NEXT_WINS;
  return verdict != UNDECIDED;
}

static gboolean
is_tame (const NbTerm *term)
{
  return nb_term_theory (term)->likeness >= NB_LIKE_NIM_IN_MISERE_PLAY;
}

static gboolean
is_tame_part (const NbTerm *part, gpointer data)
{
  return is_tame (part) || nb_term_longest_game_up_to_two (part) <= 1;
}

gboolean
nb_misere_is_tame (const NbPosition *position)
{
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (!is_tame (term) && !nb_term_visit_parts (term, is_tame_part, NULL))
      return FALSE;
  return TRUE;
}

NbMisere *
nb_misere_new (NbBudget *budget)
{
  NbMisere *self = g_new0 (NbMisere, 1);

  self->budget = budget;
  self->kinds = g_array_new (FALSE, FALSE, sizeof (Kind));
  self->sums = nb_memo_new (budget);
  find_kind (self, NULL);
  return self;
}

void
nb_misere_free (NbMisere *self)
{
  for (guint i = 0; i < self->kinds->len; i++)
    nb_memo_free (g_array_index (self->kinds, Kind, i).numbers);
  g_array_unref (self->kinds);
  nb_budget_free (self->budget, self->parts, self->parts_capacity * sizeof (Part));
  nb_memo_free (self->sums);
  g_free (self);
}
