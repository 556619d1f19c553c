/* Games that have rules and nothing else. */

#include "games/nb-games.h"
#include "games/nim/nb-nim.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-task-kind.h"
#include "session/play/nb-habits.h"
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

static const NbGame taking = { .visit_moves = visit_takes };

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

/* Two heaps, with a byte for each. One is of Nim, and from the other one or two chips go. */
static gboolean
visit_pair_moves (const NbTerm *pair, NbOptionVisitor visit, gpointer data)
{
  for (guint64 take = 1; take <= (pair->state & 0xFF); take++)
    if (!visit (&(NbOption){ take, 1, { pair->state - take } }, data))
      return FALSE;
  for (guint64 take = 1; take <= MIN (pair->state >> 8, 2); take++)
    if (!visit (&(NbOption){ take << 8, 1, { pair->state - (take << 8) } }, data))
      return FALSE;
  return TRUE;
}

/* It comes apart only once it is small, so that a search meets the other games on its way. */
static gboolean
visit_pair_parts (const NbTerm *pair, NbTermVisitor visit, gpointer data)
{
  NbTerm nim = nb_nim_heap (pair->state & 0xFF), other = make_heap (&taking, 2, pair->state >> 8);

  return other.state > 4 ? visit (pair, data) : visit (&nim, data) && visit (&other, data);
}

static const NbGame pairs = { .visit_moves = visit_pair_moves,
                              .theory.visit_parts = visit_pair_parts };

static void
test_parts_may_be_of_other_games (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 2 * 5 * 9; i-- > 0;)
    {
      guint nim = i / 2 % 5, other = i / 10;
      NbTerm pair = make_heap (&pairs, 0, other << 8 | nim);
      g_autoptr (NbPosition) position = nb_position_new (&pair, 1, i % 2, NULL);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });
      g_autofree char *same =
          g_strdup_printf ("%sN%u + S%u(1,2)", i % 2 ? "misere " : "", nim, other);
      g_auto (GStrv) wins = nb_oracle_list_wins (same);
      guint64 length;

      g_assert_cmpuint (analysis->terms[0].nimber, ==, nim ^ other % 3);
      g_assert_cmpint (analysis->outcome == NB_OUTCOME_N, ==, nb_oracle_next_player_wins (same));
      g_assert_cmpuint (analysis->wins->len, ==, g_strv_length (wins));
      g_assert_true (nb_solver_find_length (solver, &pair, &length, &(NbEffort){ 0 }, NULL));
      g_assert_cmpuint (length, ==, nim + other);
    }
}

static void
test_a_game_needs_only_its_moves (void)
{
  NbTerm heap = make_heap (&taking, 2, 5);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) sizeless = NULL;
  NbOption option;

  g_assert_true (nb_term_play (&heap, 2, &option, NULL));
  g_assert_cmpuint (option.states[0], ==, 3);
  g_assert_false (nb_term_play (&heap, 3, &option, &refusal));
  g_assert_error (refusal, NB_ERROR, NB_ERROR_ILLEGAL_MOVE);
  g_assert_cmpuint (nb_term_get_size (&heap), ==, 0);
  g_assert_false (nb_term_resize (&heap, 1, &sizeless));
  g_assert_error (sizeless, NB_ERROR, NB_ERROR_LIMIT);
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
      NbMove chosen = nb_opponent_choose (NB_OPPONENT_NIMBOT,
                                          &(NbTurn){ solver, &(NbEffort){ 0 }, rand, analysis });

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

static NbSolution *
solve_step (NbSolver *solver, NbElement *step, NbPosition *position)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbExercise exercise = { .chapter = chapters->pdata[0], .data = step };

  return nb_solution_find (solver, exercise, position, &(NbEffort){ 0 });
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
      g_autoptr (NbSolution) solution = solve_step (solver, step, position);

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

  nb_element_set (step, "goal", "length = 3");
  solution = solve_step (solver, step, position);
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
  g_test_add_func ("/search/parts-may-be-of-other-games", test_parts_may_be_of_other_games);
  g_test_add_func ("/search/a-game-needs-only-its-moves", test_a_game_needs_only_its_moves);
  return g_test_run ();
}
