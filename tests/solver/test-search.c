/* Games that have rules and nothing else. */

#include "games/nb-games.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-task-kind.h"
#include "session/play/nb-opponent.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

/* A heap from which any number up to the limit is taken, the least first. */
typedef struct
{
  NbRules rules;
  guint64 limit;
} TakingRules;

static gboolean
visit_takes (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 take = 1; take <= MIN (heap->state, ((const TakingRules *) heap->rules)->limit);
       take++)
    if (!visit (&(NbOption){ take, 1, { heap->state - take } }, data))
      return FALSE;
  return TRUE;
}

static gboolean
take (const NbTerm *heap, guint64 count, NbOption *option, GError **error)
{
  *option = nb_option_of (count, heap->state - count);
  return TRUE;
}

static const NbGame taking = { .visit_moves = visit_takes, .play = take };

/* Lasker's Nim: take from a heap, or cut it in two. */
static gboolean
visit_takes_and_cuts (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 smaller = 1; 2 * smaller <= heap->state; smaller++)
    if (!visit (&(NbOption){ smaller << 32, 2, { heap->state - smaller, smaller } }, data))
      return FALSE;
  return visit_takes (heap, visit, data);
}

static const NbGame lasker = { .visit_moves = visit_takes_and_cuts, .divides = TRUE };

static NbTerm
make_heap (const NbGame *game, guint64 limit, guint64 chips)
{
  TakingRules rules = { { game }, limit };

  return (NbTerm){ nb_rules_intern (&rules.rules, sizeof rules), chips };
}

static guint64
find_nimber (NbTerm term, guint64 budget, GError **error)
{
  g_autoptr (NbSolver) solver = nb_solver_new (budget);
  guint64 nimber = NB_UNKNOWN;

  nb_solver_find_nimber (solver, &term, &nimber, &(NbEffort){ 0 }, error);
  return nimber;
}

static void
test_nimbers_have_no_bound (void)
{
  g_assert_cmpuint (find_nimber (make_heap (&taking, 1000, 1000), 64 * NB_MIB, NULL), ==, 1000);
}

static void
test_depth_has_no_bound (void)
{
  g_assert_cmpuint (find_nimber (make_heap (&taking, 2, 1000001), 128 * NB_MIB, NULL), ==,
                    1000001 % 3);
}

static void
test_depth_is_within_the_budget (void)
{
  g_autoptr (GError) error = NULL;

  find_nimber (make_heap (&taking, 2, G_MAXINT64), 4 * NB_MIB, &error);
  g_assert_error (error, NB_ERROR, NB_ERROR_UNSOLVED);
}

/* Its nimbers are those of Nim, with 4k + 3 and 4k + 4 swapped. */
static void
test_moves_may_leave_two_terms (void)
{
  for (guint chips = 1; chips < 300; chips += 7)
    g_assert_cmpuint (find_nimber (make_heap (&lasker, 1000, chips), 64 * NB_MIB, NULL), ==,
                      chips + (chips % 4 == 3) - (chips % 4 == 0));
}

static void
test_plays_without_a_longest_game (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2 * 8 * 8; i++)
    {
      const NbTerm terms[] = { make_heap (&taking, 3, i / 2 % 8 + 1),
                               make_heap (&taking, 2, i / 16) };
      g_autoptr (NbPosition) position = nb_position_new (terms, 2, i % 2, NULL);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });
      g_autofree char *same =
          g_strdup_printf ("%sS%u(1-3) + S%u(1,2)", i % 2 ? "misere " : "", i / 2 % 8 + 1, i / 16);
      g_auto (GStrv) wins = nb_oracle_list_wins (same);
      NbMove chosen =
          nb_opponent_choose (solver, analysis, NB_LEVEL_PERFECT, rand, &(NbEffort){ 0 });

      g_assert_cmpuint (analysis->wins->len, ==, g_strv_length (wins));
      g_assert_cmpint (nb_analysis_get_outcome_after (analysis, chosen) == NB_OUTCOME_P, ==,
                       wins[0] != NULL);
      g_assert_null (nb_analysis_describe_length (analysis));
    }
}

static guint64
find_length (const char *text, guint64 budget, guint seconds)
{
  g_autoptr (NbSolver) solver = nb_solver_new (budget);
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbAnalysis) blank = nb_analysis_new (position);
  g_autoptr (NbAnalysis) measured =
      nb_judge_length (solver, blank, nb_judge_get_deadline (seconds), &(NbEffort){ 0 });

  return nb_analysis_get_length (measured);
}

static void
assert_length_matches_oracle (const char *text)
{
  g_test_message ("%s", text);
  g_assert_cmpuint (find_length (text, 64 * NB_MIB, 100), ==, nb_oracle_longest_game (text));
}

static void
test_lengths_match_the_oracle (void)
{
  static const char *const texts[] = {
    "Turtles(TTTTTH)",
    "Ruler(HTHTTHH)",
    "MockTurtles(THTTHTHH)",
    "S12(square(k))",
    "S31(prime(k))",
    "O9(4.3)",
    "O8(4.07)",
    "misere MockTurtles(TTH) + N2 + S9(prime(k))",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_length_matches_oracle (texts[i]);
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    for (const char *const *text = nb_oracle_get_samples ((*game)->id); *text != NULL; text++)
      assert_length_matches_oracle (*text);
}

static void
test_length_search_gives_up (void)
{
  const char *endless = "MockTurtles(HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH)";

  g_assert_cmpuint (find_length (endless, NB_MIB, 1000), ==, NB_UNKNOWN);
  g_assert_cmpuint (find_length (endless, 1024 * NB_MIB, 0), ==, NB_UNKNOWN);
}

static void
test_longest_step_is_answered (void)
{
  static const char *const texts[] = { "S12(square(k))", "MockTurtles(TTH) + MockTurtles(TTH)" };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);
      g_autoptr (NbElement) step = nb_step_data_new ("longest", position);
      g_autoptr (NbSolution) solution =
          nb_solution_find (solver, (NbExercise){ .data = step }, position, &(NbEffort){ 0 });

      g_assert_cmpint (solution->analysis->outcome, !=, NB_OUTCOME_UNKNOWN);
      g_assert_cmpuint (solution->number, ==, nb_oracle_longest_game (texts[i]));
    }
}

static void
test_length_can_be_built (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse ("S0(prime(k))");
  g_autoptr (NbElement) step = nb_step_data_new ("build", position);
  g_autoptr (NbSolution) solution = NULL;

  nb_element_set (step, "goal", "longest-game");
  nb_element_set (step, "moves", "3");
  solution = nb_solution_find (solver, (NbExercise){ .data = step }, position, &(NbEffort){ 0 });
  nb_assert_position (solution->example, "S6(prime(k))");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/nimbers-have-no-bound", test_nimbers_have_no_bound);
  g_test_add_func ("/search/depth-has-no-bound", test_depth_has_no_bound);
  g_test_add_func ("/search/depth-is-within-the-budget", test_depth_is_within_the_budget);
  g_test_add_func ("/search/moves-may-leave-two-terms", test_moves_may_leave_two_terms);
  g_test_add_func ("/search/plays-without-a-longest-game", test_plays_without_a_longest_game);
  g_test_add_func ("/search/lengths-match-the-oracle", test_lengths_match_the_oracle);
  g_test_add_func ("/search/length-search-gives-up", test_length_search_gives_up);
  g_test_add_func ("/search/longest-step-is-answered", test_longest_step_is_answered);
  g_test_add_func ("/search/length-can-be-built", test_length_can_be_built);
  return g_test_run ();
}
