#include "session/play/nb-opponent.h"

/* In moves: the longest ending that Clever sees through. */
#define CLEVER_HORIZON 6
#define CLEVER_LUCK 0.35
#define MOST_STALLS_TRIED 48
#define STALL_SECONDS 1
/* In moves. Nobody would sit through a longer game, a chip at a time. */
#define LONGEST_STALLED_GAME 1000

typedef struct
{
  NbMove move;
  guint64 length; /* Of the longest game after it. */
  guint32 lot;    /* Breaks ties at random. */
} Candidate;

const char *
nb_level_get_name (NbLevel level)
{
  static const char *const names[] = { N_ ("Easy"), N_ ("Clever"), N_ ("Perfect") };

  return _ (names[level]);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *left = a, *right = b;

  if (left->length != right->length)
    return left->length > right->length ? -1 : 1;
  return (left->lot > right->lot) - (left->lot < right->lot);
}

/* Where a game does not say how long it can last, all but its very end counts as long. */
static guint64
measure (const NbTerm *term)
{
  guint64 length = nb_term_longest_game (term);

  if (length != NB_UNKNOWN)
    return length;
  length = nb_term_longest_game_up_to_two (term);
  return length <= 1 ? length : CLEVER_HORIZON + 1;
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

/* Those that keep the game longest come first. */
static GArray *
rank (const NbPosition *position, const GArray *moves, GRand *rand)
{
  GArray *candidates =
      g_array_sized_new (FALSE, FALSE, sizeof (Candidate), MIN (moves->len, NB_ENOUGH_MOVES));
  guint64 length = measure_all (position);

  for (guint i = 0; i < MIN (moves->len, NB_ENOUGH_MOVES); i++)
    {
      NbMove move = g_array_index (moves, NbMove, i);
      const NbTerm *before = &position->terms[move.term];
      Candidate candidate = { move, length - measure (before), g_rand_int (rand) };
      NbOption option;

      nb_position_get_option (position, move, &option, NULL);
      for (guint k = 0; k < option.n_terms; k++)
        candidate.length += measure (&(NbTerm){ before->rules, option.states[k] });
      g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

static guint
count_longer (const GArray *candidates, guint64 length)
{
  guint count = 0;

  while (count < candidates->len && g_array_index (candidates, Candidate, count).length > length)
    count++;
  return count;
}

static NbMove
pick (const GArray *candidates, guint first, guint end, GRand *rand)
{
  return g_array_index (candidates, Candidate, g_rand_int_range (rand, first, end)).move;
}

/* Of the moves that keep most of the game, the one with the fewest winning replies. */
static NbMove
stall (NbSolver *solver, const NbPosition *position, const GArray *moves, NbEffort *effort)
{
  Candidate best = g_array_index (moves, Candidate, 0);
  guint64 shortest = best.length - best.length / 8;
  gint64 deadline = nb_judge_get_deadline (STALL_SECONDS);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < MIN (moves->len, MOST_STALLS_TRIED)
                    && g_array_index (moves, Candidate, i).length >= shortest;
       i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (position, g_array_index (moves, Candidate, i).move, NULL);
      g_autoptr (NbAnalysis) replies = nb_judge_by (solver, after, deadline, effort);

      if (replies->outcome != NB_OUTCOME_UNKNOWN && !replies->may_lack_wins
          && replies->wins->len < fewest)
        {
          best = g_array_index (moves, Candidate, i);
          fewest = replies->wins->len;
        }
    }
  return best.move;
}

NbMove
nb_opponent_choose (
    NbSolver *solver, const NbAnalysis *analysis, NbLevel level, GRand *rand, NbEffort *effort)
{
  g_autoptr (GArray) legal = nb_position_list_moves (analysis->position);
  g_autoptr (GArray) moves = rank (analysis->position, legal, rand);
  g_autoptr (GArray) wins = rank (analysis->position, analysis->wins, rand);
  /* In misère play a win on the spot leaves the opponent one last move. */
  guint64 horizon = level == NB_LEVEL_EASY ? (guint64) analysis->position->misere : CLEVER_HORIZON;
  guint n_long_moves = count_longer (moves, horizon), n_long_wins = count_longer (wins, horizon);

  if (wins->len > 0
      && (level == NB_LEVEL_PERFECT
          || (level == NB_LEVEL_CLEVER && g_rand_double (rand) < CLEVER_LUCK)))
    return pick (wins, 0, wins->len, rand);
  if (wins->len > n_long_wins)
    return pick (wins, n_long_wins, wins->len, rand);
  if (analysis->outcome == NB_OUTCOME_P && level != NB_LEVEL_EASY
      && measure_all (analysis->position) <= LONGEST_STALLED_GAME)
    return stall (solver, analysis->position, moves, effort);
  return pick (moves, 0, n_long_moves > 0 ? n_long_moves : moves->len, rand);
}
