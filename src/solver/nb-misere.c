#include "solver/nb-misere.h"

typedef enum
{
  UNDECIDED,
  NEXT_WINS,
  NEXT_LOSES
} Verdict;

typedef struct
{
  NbSumSearch *search;
  NbSum sum;
  guint moved;
  Verdict verdict;
} Turn;

static Verdict decide (NbSumSearch *search, NbSum sum);

static gboolean
try_option (const NbOption *option, gpointer data)
{
  Turn *turn = data;
  NbSum after;
  Verdict reply = nb_sum_play (turn->search, turn->sum, turn->moved, option, &after)
                      ? decide (turn->search, after)
                      : UNDECIDED;

  if (reply == UNDECIDED)
    turn->verdict = UNDECIDED;
  else
    {
      g_array_set_size (turn->search->stack, after.start);
      turn->verdict = reply == NEXT_LOSES ? NEXT_WINS : NEXT_LOSES;
    }
  return reply == NEXT_WINS;
}

/* Beside any sum, exactly one Nim heap loses, and it is a small one. So the largest heap goes
 * first, emptied and then grown, and is never counted through however large it is. */
static guint
find_largest_heap (const NbSumSearch *search, NbSum sum)
{
  guint64 largest = 1;
  guint found = sum.length - 1;

  for (guint i = 0; i < sum.length; i++)
    {
      NbSumPart part = nb_sum_get_part (search, sum, i);

      if (part.kind == NB_NIM_KIND && part.state > largest)
        {
          largest = part.state;
          found = i;
        }
    }
  return found;
}

static Verdict
try_moves (NbSumSearch *search, NbSum sum)
{
  Turn turn = { search, sum, find_largest_heap (search, sum), NEXT_LOSES };

  for (guint i = 0; i < sum.length && turn.verdict == NEXT_LOSES; i++)
    {
      nb_sum_visit_options (search, sum, turn.moved, try_option, &turn);
      turn.moved = (turn.moved + sum.length - 1) % sum.length;
    }
  return turn.verdict;
}

/* UNDECIDED means an error, that no visits are left, or else that deep_sum must be decided first.
 */
static Verdict
decide (NbSumSearch *search, NbSum sum)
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
      || !nb_sum_find_entry (search, sum, &key, &entry))
    return UNDECIDED;

  verdict = entry % (1 << NB_VERDICT_BITS);
  if (verdict != UNDECIDED)
    return verdict;
  if (!nb_sum_descend (search, sum))
    return UNDECIDED;
  verdict = try_moves (search, sum);
  search->depth--;
  return verdict != UNDECIDED
                 && nb_memo_store (search->cache->sums, key, entry | verdict, search->effort,
                                   search->error)
             ? verdict
             : UNDECIDED;
}

static guint32
decide_as_number (NbSumSearch *search, NbSum sum)
{
  return decide (search, sum);
}

/* The one heap that loses beside a large heap is about as large. To get there, the search has to
 * store a sum for each size on the way. */
static guint64
count_unavoidable_sums (const NbSumSearch *search, NbSum sum)
{
  guint64 largest = 0, second = 0;

  for (guint i = 0; i < sum.length; i++)
    {
      NbSumPart part = nb_sum_get_part (search, sum, i);

      if (part.kind == NB_NIM_KIND)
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
  NbSumSearch search = { self, effort, error, stack, visits_left };
  NbSum sum;
  Verdict verdict;

  if (!nb_sum_start (&search, position, &sum)
      || !nb_budget_check (self->budget,
                           (double) count_unavoidable_sums (&search, sum) * sizeof (guint64),
                           effort, error))
    return FALSE;
  verdict = nb_sum_value_at_any_depth (&search, sum, decide_as_number);
  *next_player_wins = verdict == NEXT_WINS;
  return verdict != UNDECIDED;
}

static gboolean
is_tame (const NbTerm *term)
{
  return nb_term_theory (term)->likeness >= NB_LIKE_NIM_IN_MISERE_PLAY;
}

static gboolean
is_short (const NbTerm *part, gpointer data)
{
  return nb_term_longest_game_up_to_two (part) <= 1;
}

/* The rule goes by a term's nimber. That would hide two parts of 2 in one term, which cancel. */
static gboolean
has_tame_parts (const NbTerm *term)
{
  g_autoptr (GArray) parts = NULL;

  if (nb_term_visit_parts (term, is_short, NULL))
    return TRUE;
  parts = nb_term_list_parts (term);
  return parts->len == 1 && is_tame (&g_array_index (parts, NbTerm, 0));
}

gboolean
nb_misere_is_tame (const NbPosition *position)
{
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (!is_tame (term) && !has_tame_parts (term))
      return FALSE;
  return TRUE;
}
