#include "games/pyranim/nb-pairing.h"
#include "games/pyranim/nb-pyranim.h"
#include "session/play/nb-habits.h"
#include "session/play/nb-hint.h"
#include "solver/nb-budget.h"
#include "solver/nb-judge.h"
#include "solver/nb-pass.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

typedef struct
{
  NbSolver *tables;
  guint n_covered;
} Check;

/* Every stack is a state of two tiers less, on two full layers. */
static gboolean
check_stack (guint64 word, gpointer data)
{
  NbTerm stack = nb_pyranim_term (nb_dyck_raise (nb_dyck_raise (word)));
  Check *check = data;
  guint64 proved, solved;

  if (nb_pairing_prove_stack (stack.state, &proved) == NULL)
    return TRUE;
  g_assert_true (nb_solver_find_nimber (check->tables, &stack, &solved, &(NbEffort){ 0 }, NULL));
  g_assert_cmpuint (proved, ==, solved);
  check->n_covered++;
  return TRUE;
}

static void
test_both_theorems_agree_with_the_tables (void)
{
  g_autoptr (NbSolver) tables = nb_solver_new (256 * NB_MIB);
  Check check = { tables };

  nb_solver_use_theorems (tables, FALSE);
  for (guint base = 14; base >= 2; base--)
    nb_dyck_visit_states (base - 2, check_stack, &check);
  g_test_message ("%u stacks are covered", check.n_covered);
  /* The low stacks of base 14 alone are so many. */
  g_assert_cmpuint (check.n_covered, >, 1 << 12);
}

static void
assert_sound (NbSolver *solver, const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbAnalysis) analysis = nb_pass_make_brief (solver, position);
  NbMove move;

  if (analysis->outcome != NB_OUTCOME_UNKNOWN)
    g_assert_cmpint (analysis->outcome == NB_OUTCOME_N, ==, nb_oracle_next_player_wins (text));
  if (nb_pairing_advise (position, &move))
    g_assert_cmpint (nb_analysis_get_outcome_after (analysis, move), ==, NB_OUTCOME_P);
  for (guint i = 0; i < analysis->wins->len; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (position, nb_analysis_get_win (analysis, i), NULL);
      g_autofree char *left = nb_position_to_string (after);

      g_assert_false (nb_oracle_next_player_wins (left));
    }
}

/* With no memory at all, the solver has only the theorems. */
static void
test_deductions_agree_with_the_oracle (void)
{
  static const char *const sums[][2] = {
    { "", "" }, { "misere ", "" }, { "", " + N2" }, { "misere ", " + N1" }, { "misere ", " + P3" }
  };
  g_autoptr (NbSolver) solver = nb_solver_new (0);
  g_auto (GStrv) states = nb_oracle_list_states (6);

  for (GStrv state = states; *state != NULL; state++)
    for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
      {
        g_autofree char *text = g_strconcat (sums[i][0], *state, sums[i][1], NULL);

        assert_sound (solver, text);
      }
}

static void
test_the_largest_pyramids_are_won (void)
{
  g_autofree char *output = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "P29", "P30", "misere P30"), NULL, &output, NULL), ==,
      3);
  lines = g_strsplit (output, "\n", -1);
  g_assert_nonnull (strstr (lines[0], "\"outcome\":\"N\",\"nimber\":1,"));
  for (guint i = 0; i < 3; i++)
    g_assert_true (g_regex_match_simple (
        "\"outcome\":\"N\".*\"winning_moves\":null,\"unsolved\":.*\"some_winning_moves\":\\[\"",
        lines[i], 0, 0));
  g_assert_nonnull (strstr (lines[1], "\"outcome\":\"N\",\"nimber\":null,"));
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("solve", "P29 + N1"), NULL, NULL, NULL), ==, 0);
}

static NbMove
choose_at_random (const NbPosition *position, GRand *rand)
{
  g_autoptr (GArray) moves = nb_position_list_moves (position);

  return g_array_index (moves, NbMove, g_rand_int_range (rand, 0, (int) moves->len));
}

static void
test_perfect_wins_thirty_tiers (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint game = 0; game < 12; game++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (game % 2 == 0 ? "P30" : "misere P30");
      guint ply = 0;

      for (; nb_position_can_move (position); ply++)
        {
          g_autoptr (NbPosition) before = position;
          /* With its time up before it starts, it can only go by the theorems. */
          g_autoptr (NbAnalysis) analysis =
              ply % 2 == 0 ? nb_judge_quickly (solver, before, 0, &(NbEffort){ 0 }) : NULL;

          g_assert_true (analysis == NULL || analysis->wins->len > 0);
          position = nb_position_play (
              before,
              analysis != NULL ? nb_opponent_choose (
                  NB_OPPONENT_NIMBOT, &(NbTurn){ solver, &(NbEffort){ 0 }, rand, analysis })
                               : choose_at_random (before, rand),
              NULL);
        }
      g_assert_cmpuint (ply % 2, ==, !position->misere);
    }
}

static void
test_the_strategy_wins_thirty_tiers (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint game = 0; game < 400; game++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (game % 2 == 0 ? "P30" : "misere P29");
      guint ply = 0;

      for (; nb_position_can_move (position); ply++)
        {
          g_autoptr (NbPosition) before = position;
          NbMove move = choose_at_random (before, rand);

          g_assert_true (ply % 2 == 1 || nb_pairing_advise (before, &move));
          position = nb_position_play (before, move, NULL);
        }
      g_assert_cmpuint (ply % 2, ==, !position->misere);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pairing/both-theorems-agree-with-the-tables",
                   test_both_theorems_agree_with_the_tables);
  g_test_add_func ("/pairing/deductions-agree-with-the-oracle",
                   test_deductions_agree_with_the_oracle);
  g_test_add_func ("/pairing/the-largest-pyramids-are-won", test_the_largest_pyramids_are_won);
  g_test_add_func ("/pairing/perfect-wins-thirty-tiers", test_perfect_wins_thirty_tiers);
  g_test_add_func ("/pairing/the-strategy-wins-thirty-tiers", test_the_strategy_wins_thirty_tiers);
  return g_test_run ();
}
