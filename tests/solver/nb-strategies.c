/* The strategies as a reader would follow them: each is a kind of position to leave. No solver is
 * asked. */

#include "games/cram/nb-cram.h"
#include "games/graph-games/nb-graph-games.h"
#include "solver/nb-claims.h"

typedef gboolean (*Aim) (const NbReason *reason, const NbPosition *position);

static char *
name_part (const NbTerm *part)
{
  return nb_term_is_nim_heap (part)
             ? g_strdup_printf ("%s %" PRIu64, nb_term_game (part)->id, part->state)
             : nb_term_to_string (part);
}

static gboolean
has_twins (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GHashTable) single = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) parts = nb_claims_list_parts (position);

  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree char *name = name_part (&g_array_index (parts, NbTerm, i));

      if (!g_hash_table_remove (single, name))
        g_hash_table_add (single, g_steal_pointer (&name));
    }
  return g_hash_table_size (single) == 0;
}

static gboolean
cancels (const NbReason *reason, const NbPosition *position)
{
  return nb_claims_add_nimbers (position) == 0;
}

static gboolean
keeps_the_tame_rule (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GArray) parts = nb_claims_list_parts (position);
  gboolean is_large = FALSE;

  for (guint i = 0; i < parts->len; i++)
    is_large |= nb_claims_get_nimber (&g_array_index (parts, NbTerm, i)) > 1;
  return nb_claims_add_nimbers (position) == (is_large ? 0 : 1);
}

static const NbTerm *
get_own_term (const NbReason *reason, const NbPosition *position)
{
  return &position->terms[nb_claims_get_live_term (reason) - reason->position->terms];
}

/* The numbers in the notation of the one term that the reason is about. */
static GArray *
read_term (const NbReason *reason, const NbPosition *position)
{
  g_autofree char *text = nb_term_to_string (get_own_term (reason, position));

  return nb_claims_read_numbers (text);
}

static guint64
get (const GArray *numbers, guint index)
{
  return index < numbers->len ? g_array_index (numbers, guint64, index) : 0;
}

static gboolean
adds_up (const NbReason *reason, const NbPosition *position)
{
  g_autofree char *text = nb_reason_to_string (reason);
  g_autoptr (GArray) total = nb_claims_read_numbers (strstr (text, "add up to"));
  g_autoptr (GArray) start = read_term (reason, reason->lost);
  g_autoptr (GArray) now = read_term (reason, position);

  return get (total, 0) > 0 && (get (start, 0) - get (now, 0)) % get (total, 0) == 0;
}

/* As far as the reason's number line reaches. */
static gboolean
is_marked_safe (const NbReason *reason, const NbPosition *position)
{
  const GArray *stops = nb_reason_get_sentence (reason, 0)->line.stops;
  g_autoptr (GArray) now = read_term (reason, position);

  for (guint i = 0; i < stops->len; i++)
    if (g_array_index (stops, NbStop, i).size == get (now, 0))
      return g_array_index (stops, NbStop, i).value != 0;
  return nb_claims_is_safe (reason, get (now, 0));
}

static gboolean
is_on_a_safe_square (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GArray) square = read_term (reason, position);
  guint64 small = MIN (get (square, 0), get (square, 1));
  guint64 difference = get (square, 0) + get (square, 1) - 2 * small;

  if (position->misere && difference < 2)
    return small == 2 - 2 * difference;
  return small == difference * 1618 / 1000;
}

static gboolean
is_out_of_reach (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GArray) heap = read_term (reason, position);

  return get (heap, 0) == (guint64) position->misere
         || (get (heap, 0) > 0
             && nb_claims_get_smallest_fibonacci_part (get (heap, 0) - position->misere)
                    > get (heap, 1));
}

static gboolean
has_equal_arms (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GArray) rows = read_term (reason, position);

  return get (rows, 0) == rows->len && get (rows, 1) <= 1;
}

static gboolean
has_a_longer_row (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GArray) rows = read_term (reason, position);

  return rows->len <= 2 && get (rows, 0) == get (rows, 1) + 1;
}

static gboolean
has_a_longer_column (const NbReason *reason, const NbPosition *position)
{
  g_autoptr (GArray) rows = read_term (reason, position);
  guint64 squares = 0;

  for (guint i = 0; i < rows->len; i++)
    squares += get (rows, i);
  return get (rows, 0) <= 2 && squares + 1 == 2 * (guint64) rows->len;
}

static guint64
measure (const NbPosition *position, const char *name)
{
  guint64 total = 0;

  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    total += nb_term_can_move (term) ? nb_term_find_measure (term, name)->get (term) : 0;
  return total;
}

static gboolean
has_whole_pairs (const NbReason *reason, const NbPosition *position)
{
  return measure (position, "broken") == 0
         && measure (position, "summits") % 2
                == (position->misere && measure (position, "pairs") == 0);
}

/* The square that a half turn leaves in its place, or the two that it swaps, must be gone. */
static gboolean
is_the_same_upside_down (const NbReason *reason, const NbPosition *position)
{
  const NbTerm *term = get_own_term (reason, position);
  int columns = (int) nb_cram_get_board (term)->columns;
  guint64 live = nb_cram_get_live (nb_cram_get_board (term), term->state);
  int first = g_bit_nth_lsf (live, -1), last = g_bit_nth_msf (live, -1);

  for (int square = first; square >= 0; square = g_bit_nth_lsf (live, square))
    {
      int row = first / columns + last / columns - square / columns,
          column = first % columns + last % columns - square % columns;

      if (column < 0 || column >= columns || !(live >> (row * columns + column) & 1)
          || abs (row - square / columns) + abs (column - square % columns) <= 1)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_twin_points (const NbReason *reason, const NbPosition *position)
{
  guint8 twins[NB_MOST_POINTS];

  return !nb_position_can_move (position)
         || nb_graph_find_twins (get_own_term (reason, position), twins) != 0;
}

/* The first whose words a reason has is the one that it states. */
static struct
{
  const char *words;
  Aim aim;
  gboolean is_met;
} strategies[] = {
  { "the same move in the twin", has_twins },
  { "no heap above 1", keeps_the_tame_rule },
  { "Equal heaps cancel", cancels },
  { "pairs them all off again", cancels },
  { "cancels it again", cancels },
  { "add up to", adds_up },
  { "going to a safe size again", is_marked_safe },
  { "exactly one safe square", is_on_a_safe_square },
  { "is within reach", is_out_of_reach },
  { "The two arms", has_equal_arms },
  { "The poison’s row", has_a_longer_row },
  { "The poison’s column", has_a_longer_column },
  { "leaving whole pairs", has_whole_pairs },
  { "its twin across the centre", is_the_same_upside_down },
  { "pair off as twins", has_twin_points },
};

static NbPosition *
find_answer (const NbReason *reason, Aim aim, const NbPosition *tried)
{
  g_autoptr (GArray) moves = nb_position_list_moves (tried);

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (tried, g_array_index (moves, NbMove, i), NULL);

      if (aim (reason, after))
        return g_steal_pointer (&after);
    }
  nb_claims_fail (reason, "Answering every reply");
}

/* The loser is to move. @won has the positions that this strategy has been seen to win. */
static void
play_out (const NbReason *reason, Aim aim, const NbPosition *position, GHashTable *won)
{
  g_autoptr (GArray) moves = NULL;

  if (!g_hash_table_add (won, nb_position_to_string (position)))
    return;
  moves = nb_position_list_moves (position);
  NB_ASSERT_CLAIM (reason, moves->len > 0 || !position->misere);
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NbPosition) tried =
          nb_position_play (position, g_array_index (moves, NbMove, i), NULL);
      g_autoptr (NbPosition) answered = NULL;

      if (position->misere && !nb_position_can_move (tried))
        continue;
      answered = find_answer (reason, aim, tried);
      play_out (reason, aim, answered, won);
    }
}

void
nb_claims_play_strategy (const NbReason *reason)
{
  static GHashTable *won[G_N_ELEMENTS (strategies)];
  g_autofree char *text = nb_reason_to_string (reason);

  for (guint i = 0; i < G_N_ELEMENTS (strategies); i++)
    if (strstr (text, strategies[i].words) != NULL)
      {
        if (won[i] == NULL)
          won[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
        strategies[i].is_met = TRUE;
        NB_ASSERT_CLAIM (reason, strategies[i].aim (reason, reason->lost));
        play_out (reason, strategies[i].aim, reason->lost, won[i]);
        return;
      }
  /* In misère Kayles the rule is the list of exceptions, which the claims check. */
  NB_ASSERT_CLAIM (reason, reason->kind == NB_REASON_ENDING || reason->kind == NB_REASON_REPLIES
                               || strstr (text, "exception") != NULL);
}

void
nb_claims_assert_all_played (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (strategies); i++)
    if (!strategies[i].is_met)
      g_test_fail_printf ("No reason said “%s”", strategies[i].words);
}
