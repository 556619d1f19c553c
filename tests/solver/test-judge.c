#include "support/nb-oracle.h"
#include "support/nb-test.h"

static void
assert_wins (const char *text, const char *expected)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge (text);
  g_autofree char *wins = nb_test_list_wins (analysis);

  g_assert_cmpstr (wins, ==, expected);
}

static void
assert_nimber (const char *text, guint64 expected)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge (text);

  g_assert_cmpuint (analysis->nimber, ==, expected);
}

static void
test_sums (gconstpointer prefix)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < NB_SAMPLE (400); i++)
    {
      g_autofree char *sum = nb_oracle_random_position (rand, 3);
      g_autofree char *text = g_strconcat (prefix, sum, NULL);

      nb_assert_matches_oracle (text);
    }
}

static void
test_pyranim_nimbers (void)
{
  g_auto (GStrv) states = nb_oracle_list_states (7);

  for (guint i = 0; states[i] != NULL; i++)
    assert_nimber (states[i], nb_oracle_nimber (states[i]));
}

static void
test_take_away_nimbers (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 60; i++)
    {
      int a = g_rand_int_range (rand, 1, 6);
      int b = a + g_rand_int_range (rand, 2, 8);
      int c = b + g_rand_int_range (rand, 2, 12);

      /* Downwards, so that the first answer comes through the period. */
      for (int chips = 400; chips >= 0; chips--)
        {
          g_autofree char *text = g_strdup_printf ("S%d(%d,%d,%d)", chips, a, b, c);

          assert_nimber (text, nb_oracle_nimber (text));
        }
    }
}

static void
test_reference_values (void)
{
  nb_assert_reference_nimbers (18);
}

static void
test_misere_faults (void)
{
  assert_wins ("misere N2 + N1 + N1", "misere N1 + N1 + N1");
  assert_wins ("misere S23(1-4)", "misere S21(1-4)");
  nb_assert_matches_oracle ("misere N1 + N1 + N1");
  nb_assert_matches_oracle ("misere N0");
  nb_assert_matches_oracle ("misere P6");
  nb_assert_matches_oracle ("misere P5 + P3 + N4");
  /* Deeper than the search goes in one run. */
  nb_assert_matches_oracle ("misere P2 + S2500(1,2)");
}

/* Beside any sum exactly one Nim heap loses, so the oracle can find it among the small ones. */
static void
test_misere_beside_a_giant_heap (void)
{
  g_autofree char *lost = NULL;

  for (guint chips = 0; lost == NULL || nb_oracle_next_player_wins (lost); chips++)
    {
      g_free (lost);
      lost = g_strdup_printf ("misere P4 + N%u", chips);
    }
  assert_wins ("misere P4 + N1000000000000", lost);
  assert_wins ("misere UUDUDD + N1000000000000 + N999999999999",
               "misere UUDUDD + N999999999999 + N999999999999");
}

/* By the pairing theorem, taking an edge but for its base chip wins in misère play too. */
static void
test_misere_pyramid_is_won_by_an_edge (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("misere P12");
  NbMove edge = nb_test_find_move (analysis->position, 0, "UUDUUUUUUUUUUUDDDDDDDDDDDD");

  g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_N);
  g_assert_cmpint (nb_analysis_get_outcome_after (analysis, edge), ==, NB_OUTCOME_P);
  g_assert_cmpuint (analysis->nimber, ==, NB_UNKNOWN);
}

static void
test_misere_needs_no_normal_nimber (void)
{
  g_autoptr (NbAnalysis) alone = nb_test_judge ("misere Wythoff(2000,3000)");
  g_autoptr (NbAnalysis) sum = nb_test_judge ("misere Wythoff(1001,0) + N1");
  g_autofree char *wins = nb_test_list_wins (sum);

  g_assert_null (alone->unsolved);
  g_assert_cmpint (alone->outcome, ==, NB_OUTCOME_N);
  g_assert_cmpuint (alone->terms[0].nimber, ==, NB_UNKNOWN);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "misere Wythoff(2000,3000)"), NULL, NULL, NULL), ==,
      0);
  /* On the edge a queen is a Nim heap. */
  g_assert_null (sum->unsolved);
  g_assert_cmpstr (wins, ==, "misere Wythoff(0,0) + N1");
}

static void
test_hopeless_misere_search_ends (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("misere Wythoff(2000,3000) + N1");

  g_assert_nonnull (analysis->unsolved);
  g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
}

static void
keep_first_verdict (gpointer result, gpointer slot)
{
  g_autoptr (NbAnalysis) analysis = result;

  if (analysis->outcome != NB_OUTCOME_UNKNOWN && *(NbAnalysis **) slot == NULL)
    *(NbAnalysis **) slot = g_steal_pointer (&analysis);
}

static void
test_misere_verdict_precedes_slow_nimbers (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse ("misere Wythoff(500,0) + N1");
  g_autoptr (NbAnalysis) early = NULL;
  g_autoptr (NbAnalysis) whole =
      nb_judge (solver, position, &(NbEffort){ .on_partial = keep_first_verdict, .data = &early });

  g_assert_cmpint (early->outcome, ==, NB_OUTCOME_N);
  g_assert_cmpuint (early->terms[0].nimber, ==, NB_UNKNOWN);
  g_assert_cmpuint (whole->terms[0].nimber, ==, 500);
}

static void
test_giant_take_away_heaps (void)
{
  assert_nimber ("S1000000000000(2,5,7)",
                 nb_oracle_nimber ("S100(2,5,7)")); /* Both are 12 mod 22. */
  assert_nimber ("S9223372036854775807(1,3,4)", 0); /* 0 mod 7. */
  assert_nimber ("S9223372036854775807(1-1000)", G_MAXINT64 % 1001);
}

static void
test_wide_low_state_needs_no_table (void)
{
  GString *word = g_string_new ("UU");
  g_autofree char *text = NULL;

  for (guint i = 0; i < 29; i++)
    g_string_append (word, "UD");
  text = g_string_free (g_string_append (word, "DD"), FALSE);
  assert_nimber (text, 2);
}

static void
test_budget_binds (void)
{
  static const struct
  {
    const char *text;
    gboolean solved;
  } steps[] = {
    { "P14", TRUE },
    { "P16", FALSE },
    { "P15", TRUE },
    { "misere P13", TRUE },
    { "misere P15", TRUE },
    { "misere P15 + N2", FALSE },
    { "misere P3 + N1000000000 + N2000000000", FALSE },
    { "P15 + P13", TRUE },
  };
  g_autoptr (NbSolver) solver = nb_solver_new (18 * NB_MIB);

  nb_solver_use_theorems (solver, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (steps[i].text);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });

      g_test_message ("%s", steps[i].text);
      g_assert_cmpint (analysis->outcome != NB_OUTCOME_UNKNOWN, ==, steps[i].solved);
      g_assert_cmpint (analysis->needed > 18 * NB_MIB, ==, !steps[i].solved);
    }
}

static void
test_known_faults (void)
{
  assert_nimber ("N2147483648 + N2147483649", 1);
  assert_wins ("N2147483648 + N2147483649", "N2147483648 + N2147483648");
  assert_wins ("N9223372036854775807 + N9223372036854775806",
               "N9223372036854775806 + N9223372036854775806");
  assert_wins ("S4(2,3)", "S1(2,3)");
  assert_wins ("P3", "UUUDUDDD");
  assert_wins ("N2 + N1 + N1", "N0 + N1 + N1");
  assert_wins ("N3 + N5 + N7", "N2 + N5 + N7; N3 + N4 + N7; N3 + N5 + N6");
}

static void
test_stacks_have_nimbers (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("UUDDUUUDDD");

  g_assert_cmpuint (analysis->terms[0].n_parts, ==, 2);
  g_assert_cmpuint (nb_analysis_get_part_nimber (analysis, 0, 0), ==, 1);
  g_assert_cmpuint (nb_analysis_get_part_nimber (analysis, 0, 1), ==, 2);
}

static void
test_hopeless_term_spares_the_rest (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("P30 + P4");

  g_assert_nonnull (analysis->unsolved);
  g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
  g_assert_cmpuint (analysis->terms[0].nimber, ==, NB_UNKNOWN);
  g_assert_cmpuint (analysis->terms[1].nimber, ==, 4);
}

/* The theorems for the pyramid must not send the solver through all the queen's moves. */
static void
test_hopeless_term_beside_a_pyramid_ends (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("P4 + Wythoff(1000000000,999999999)");

  g_assert_nonnull (analysis->unsolved);
  g_assert_cmpuint (analysis->terms[0].nimber, ==, 4);
  g_assert_true (analysis->terms[1].has_unvalued_moves);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/judge/sums-match-plain-search", "", test_sums);
  g_test_add_func ("/judge/pyranim-matches-the-oracle", test_pyranim_nimbers);
  g_test_add_func ("/judge/take-away-matches-the-oracle", test_take_away_nimbers);
  g_test_add_func ("/judge/reference-values", test_reference_values);
  g_test_add_func ("/judge/known-faults", test_known_faults);
  g_test_add_data_func ("/judge/misere-sums-match-plain-search", "misere ", test_sums);
  g_test_add_func ("/judge/misere-faults", test_misere_faults);
  g_test_add_func ("/judge/misere-beside-a-giant-heap", test_misere_beside_a_giant_heap);
  g_test_add_func ("/judge/misere-pyramid-is-won-by-an-edge",
                   test_misere_pyramid_is_won_by_an_edge);
  g_test_add_func ("/judge/misere-needs-no-normal-nimber", test_misere_needs_no_normal_nimber);
  g_test_add_func ("/judge/hopeless-misere-search-ends", test_hopeless_misere_search_ends);
  g_test_add_func ("/judge/misere-verdict-precedes-slow-nimbers",
                   test_misere_verdict_precedes_slow_nimbers);
  g_test_add_func ("/judge/giant-take-away-heaps", test_giant_take_away_heaps);
  g_test_add_func ("/judge/wide-low-state-needs-no-table", test_wide_low_state_needs_no_table);
  g_test_add_func ("/judge/budget-binds", test_budget_binds);
  g_test_add_func ("/judge/stacks-have-nimbers", test_stacks_have_nimbers);
  g_test_add_func ("/judge/hopeless-term-spares-the-rest", test_hopeless_term_spares_the_rest);
  g_test_add_func ("/judge/hopeless-term-beside-a-pyramid-ends",
                   test_hopeless_term_beside_a_pyramid_ends);
  return g_test_run ();
}
