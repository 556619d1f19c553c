#include "session/play/nb-habits.h"

/* In moves: the longest ending that Hoot sees through. */
#define HORIZON 6
/* In moves. Nobody would sit through a longer game, a chip at a time. */
#define LONGEST_STALLED_GAME 24
#define MOST_STALLS_TRIED 48
#define MOST_MOVES_VETTED 200
#define STALL_SECONDS 1

typedef struct
{
  NbMove move;
  guint64 length;  /* Of the longest game after it. */
  guint64 dislike; /* The opponent plays the one with the least. */
  guint32 lot;     /* Breaks ties at random. */
} Candidate;

typedef guint64 (*Habit) (const NbTurn *turn, const Candidate *candidate);

/* Where a game does not say how long it can last, all but its very end counts as long. */
static guint64
measure (const NbTerm *term)
{
  guint64 length = nb_term_longest_game (term);
  const NbMeasure *total;

  if (length != NB_UNKNOWN)
    return length;
  length = nb_term_longest_game_up_to_two (term);
  total = nb_term_find_measure (term, "total");
  return length <= 1 ? length : HORIZON + 1 + (total != NULL ? total->get (term) : 0);
}

static guint64
measure_all (const NbPosition *position)
{
  guint64 total = 0;

  for (guint i = 0; i < position->n_terms; i++)
    if (!g_uint64_checked_add (&total, total, measure (&position->terms[i])))
      return G_MAXUINT64;
  return total;
}

static guint64
get_distance (guint64 a, guint64 b)
{
  return a > b ? a - b : b - a;
}

static gboolean
count_live (const NbTerm *part, gpointer count)
{
  *(guint *) count += nb_term_can_move (part);
  return TRUE;
}

static guint
count_parts_after (const NbPosition *position, NbMove move)
{
  NbOption option;
  guint count = 0;

  for (guint i = 0; i < position->n_terms; i++)
    if (i != move.term)
      nb_term_visit_parts (&position->terms[i], count_live, &count);
  nb_position_get_option (position, move, &option, NULL);
  nb_option_visit_parts (&option, &position->terms[move.term], count_live, &count);
  return count;
}

static guint64
nibble (const NbTurn *turn, const Candidate *candidate)
{
  return G_MAXUINT64 - candidate->length;
}

static guint64
gobble (const NbTurn *turn, const Candidate *candidate)
{
  return candidate->length;
}

/* Best of all is the same move in a twin, and then as large a one somewhere else. */
static guint64
copy (const NbTurn *turn, const Candidate *candidate)
{
  const NbPosition *now = turn->analysis->position, *before = turn->before;
  guint64 length = measure_all (now);

  if (before == NULL)
    return 0;
  if (candidate->move.code == turn->last.code
      && nb_term_equal (&now->terms[candidate->move.term], &before->terms[turn->last.term]))
    return 0;
  return 1
         + 2
               * MIN (get_distance (measure_all (before) - length, length - candidate->length),
                      G_MAXUINT32)
         + (now->origins[candidate->move.term].site == before->origins[turn->last.term].site);
}

/* A careless move that wipes out much of the game makes a poor contest. */
static gboolean
is_rash (const NbTurn *turn, const Candidate *candidate)
{
  guint64 length = measure_all (turn->analysis->position);

  return length - candidate->length > MAX (length / 5, 2);
}

static guint64
doze (const NbTurn *turn, const Candidate *candidate)
{
  return 2 * (candidate->length <= HORIZON) + is_rash (turn, candidate);
}

static guint64
shun_two_parts (const NbTurn *turn, const Candidate *candidate)
{
  return 2 * (count_parts_after (turn->analysis->position, candidate->move) <= 2)
         + is_rash (turn, candidate);
}

/* It keeps a short game going, and cuts a quarter off a long one. */
static guint64
hold_on (const NbTurn *turn, const Candidate *candidate)
{
  guint64 length = measure_all (turn->analysis->position);

  return get_distance (candidate->length,
                       length > LONGEST_STALLED_GAME ? length - length / 4 : length);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *left = a, *right = b;

  if (left->dislike != right->dislike)
    return left->dislike < right->dislike ? -1 : 1;
  return (left->lot > right->lot) - (left->lot < right->lot);
}

/* The favourites come first. Without a habit, the order is random. */
static GArray *
rank (const NbTurn *turn, const GArray *moves, Habit habit)
{
  const NbPosition *position = turn->analysis->position;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  guint64 length = measure_all (position);

  for (guint i = 0; i < MIN (moves->len, NB_ENOUGH_MOVES); i++)
    {
      NbMove move = g_array_index (moves, NbMove, i);
      const NbTerm *before = &position->terms[move.term];
      Candidate candidate = { move, length - measure (before), 0, g_rand_int (turn->rand) };
      NbOption option;

      nb_position_get_option (position, move, &option, NULL);
      for (guint k = 0; k < option.n_terms; k++)
        candidate.length += measure (&(NbTerm){ before->rules, option.states[k] });
      candidate.dislike = habit != NULL ? habit (turn, &candidate) : 0;
      g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* In misère play a win on the spot leaves one last move. */
static gboolean
wins_on_the_spot (const NbPosition *position, const Candidate *candidate)
{
  return candidate->length == (guint64) position->misere;
}

static gboolean
throws_the_game (const NbTurn *turn, NbMove move)
{
  g_autoptr (NbPosition) after = nb_position_play (turn->analysis->position, move, NULL);
  g_autoptr (NbAnalysis) blank = nb_analysis_new (after);
  g_autoptr (GArray) moves = NULL;
  g_autoptr (GArray) replies = NULL;

  if (!nb_position_can_move (after))
    return after->misere;
  if (nb_position_count_live_terms (after, NULL) > 2)
    return FALSE;
  moves = nb_position_list_moves (after);
  replies = rank (&(NbTurn){ .rand = turn->rand, .analysis = blank }, moves, NULL);
  for (guint i = 0; i < replies->len; i++)
    if (wins_on_the_spot (after, &g_array_index (replies, Candidate, i)))
      return TRUE;
  return FALSE;
}

/* Brings the favourite that does not throw the game to the front, if there is one. */
static void
vet (const NbTurn *turn, GArray *candidates)
{
  for (guint i = 0; i < MIN (candidates->len, MOST_MOVES_VETTED); i++)
    if (!throws_the_game (turn, g_array_index (candidates, Candidate, i).move))
      {
        g_array_remove_range (candidates, 0, i);
        return;
      }
}

/* Of the moves that are nearly as well liked as the first, the one with the fewest winning replies.
 */
static NbMove
stall (const NbTurn *turn, const GArray *moves)
{
  Candidate best = g_array_index (moves, Candidate, 0);
  guint64 most_dislike = best.dislike + best.length / 8;
  gint64 deadline = nb_judge_get_deadline (STALL_SECONDS);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < MIN (moves->len, MOST_STALLS_TRIED)
                    && g_array_index (moves, Candidate, i).dislike <= most_dislike;
       i++)
    {
      NbMove move = g_array_index (moves, Candidate, i).move;
      g_autoptr (NbPosition) after = nb_position_play (turn->analysis->position, move, NULL);
      g_autoptr (NbAnalysis) replies = nb_judge_by (turn->solver, after, deadline, turn->effort);

      if (replies->outcome != NB_OUTCOME_UNKNOWN && !replies->may_lack_wins
          && replies->wins->len < fewest && !throws_the_game (turn, move))
        {
          best.move = move;
          fewest = replies->wins->len;
        }
    }
  return best.move;
}

static gboolean
sees (NbOpponent self, const NbPosition *position, const Candidate *win)
{
  return self == NB_OPPONENT_NIMBOT || (self == NB_OPPONENT_HOOT && win->length <= HORIZON)
         || (self == NB_OPPONENT_TWOFOLD && count_parts_after (position, win->move) <= 2);
}

NbMove
nb_opponent_choose (NbOpponent self, const NbTurn *turn)
{
  static const Habit habits[] = { nibble, gobble, copy, doze, shun_two_parts, hold_on };
  const NbAnalysis *analysis = turn->analysis;
  g_autoptr (GArray) wins = rank (turn, analysis->wins, NULL);
  g_autoptr (GArray) legal = NULL;
  g_autoptr (GArray) moves = NULL;

  for (guint i = 0; i < wins->len; i++)
    if (wins_on_the_spot (analysis->position, &g_array_index (wins, Candidate, i)))
      return g_array_index (wins, Candidate, i).move;
  for (guint i = 0; i < wins->len; i++)
    if (sees (self, analysis->position, &g_array_index (wins, Candidate, i)))
      return g_array_index (wins, Candidate, i).move;
  legal = nb_position_list_moves (analysis->position);
  moves = rank (turn, legal, habits[self]);
  vet (turn, moves);
  return self == NB_OPPONENT_NIMBOT && analysis->outcome == NB_OUTCOME_P
             ? stall (turn, moves)
             : g_array_index (moves, Candidate, 0).move;
}
