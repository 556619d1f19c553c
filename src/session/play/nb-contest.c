#include "session/play/nb-contest.h"

#include "games/nb-notation.h"
#include "session/play/nb-habits.h"

#define N_TRIAL_GAMES 3
#define MOST_DRAWS 40

typedef struct
{
  GRand *rand;
  int named['z' - 'a' + 1];
} Dice;

static int
read_number (const GMatchInfo *gap, const char *group)
{
  g_autofree char *digits = g_match_info_fetch_named (gap, group);

  return digits != NULL ? (int) g_ascii_strtoll (digits, NULL, 10) : 0;
}

static gboolean
fill_gap (const GMatchInfo *gap, GString *text, gpointer data)
{
  Dice *dice = data;
  g_autofree char *name = g_match_info_fetch_named (gap, "name");
  g_autofree char *letters = g_match_info_fetch_named (gap, "letters");
  int unnamed = 0, most = read_number (gap, "most");
  int *number = name != NULL && *name != '\0' ? &dice->named[*name - 'a'] : &unnamed;

  if (letters != NULL && *letters != '\0')
    {
      for (int i = read_number (gap, "count"); i > 0; i--)
        g_string_append_c (text, letters[g_rand_int_range (dice->rand, 0, (int) strlen (letters))]);
      return FALSE;
    }
  if (most > 0)
    *number = g_rand_int_range (dice->rand, read_number (gap, "least"), most + 1);
  g_string_append_printf (text, "%d", *number);
  return FALSE;
}

NbPosition *
nb_contest_fill (const char *pattern, GRand *rand)
{
  g_autoptr (GRegex) gaps = g_regex_new (
      "\\{(?:(?<letters>\\w+):(?<count>\\d+)|(?<name>[a-z])?=?(?:(?<least>\\d+)-(?<most>\\d+))?)\\}",
      0, 0, NULL);
  g_auto (GStrv) choices = g_strsplit (pattern, "|", -1);
  const char *choice = choices[g_rand_int_range (rand, 0, (int) g_strv_length (choices))];
  g_autofree char *text =
      g_regex_replace_eval (gaps, choice, -1, 0, 0, fill_gap, &(Dice){ rand }, NULL);

  return nb_position_parse (text, NULL);
}

/* It stops as soon as the contest is real, or the solver does not know who is winning. */
static NbContest
play_out (NbTurn turn, NbPosition *start, NbOpponent opponent)
{
  g_autoptr (NbPosition) position = nb_position_ref (start);
  g_autoptr (NbPosition) before = NULL;
  gint64 deadline = nb_judge_get_deadline (1);
  NbContest contest = { 0 };

  for (; nb_position_can_move (position) && !nb_contest_is_real (contest); contest.n_moves++)
    {
      g_autoptr (NbAnalysis) analysis =
          nb_judge_quickly (turn.solver, position, deadline, turn.effort);
      g_autoptr (GArray) moves = nb_position_list_moves (position);
      gboolean is_own_turn = analysis->wins->len > 0;

      if (!is_own_turn && analysis->outcome != NB_OUTCOME_P)
        break;
      contest.n_decisions += is_own_turn && 2 * analysis->wins->len <= moves->len;
      turn.analysis = analysis;
      turn.before = before;
      turn.last = nb_opponent_choose (is_own_turn ? NB_OPPONENT_NIMBOT : opponent, &turn);
      nb_position_set (&before, position);
      nb_position_unref (position);
      position = nb_position_play (before, turn.last, NULL);
    }
  return contest;
}

NbContest
nb_contest_measure (
    NbSolver *solver, NbPosition *position, NbOpponent opponent, GRand *rand, NbEffort *effort)
{
  NbContest least = { G_MAXUINT, G_MAXUINT };

  for (guint i = 0; i < N_TRIAL_GAMES && nb_contest_is_real (least); i++)
    {
      NbContest game = play_out ((NbTurn){ solver, effort, rand }, position, opponent);

      least = (NbContest){ MIN (least.n_moves, game.n_moves),
                           MIN (least.n_decisions, game.n_decisions) };
    }
  return least;
}

NbPosition *
nb_contest_draw (
    NbSolver *solver, const char *pattern, NbOpponent opponent, GRand *rand, NbEffort *effort)
{
  NbPosition *best = NULL;
  guint best_merit = 0;

  for (guint i = 0; i < MOST_DRAWS; i++)
    {
      g_autoptr (NbPosition) position = nb_contest_fill (pattern, rand);
      NbContest contest = nb_contest_measure (solver, position, opponent, rand, effort);
      guint merit = 1 + contest.n_moves + 2 * contest.n_decisions;

      if (merit > best_merit || nb_contest_is_real (contest))
        nb_position_set (&best, position);
      if (nb_contest_is_real (contest))
        break;
      best_merit = MAX (best_merit, merit);
    }
  return best;
}
