#include "games/nb-notation.h"
#include "games/wythoff/nb-wythoff.h"
#include "solver/nb-judge.h"
#include "solver/nb-method.h"
#include "study/nb-nimber-sequence.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static void
test_published_nimbers (void)
{
  g_autoptr (GPtrArray) rows = nb_test_read_table ("published.tsv");

  g_assert_cmpuint (rows->len, >, 200);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (NbAnalysis) analysis = nb_test_judge (((GStrv) rows->pdata[i])[0]);

      g_assert_cmpuint (analysis->nimber, ==,
                        g_ascii_strtoull (((GStrv) rows->pdata[i])[1], NULL, 10));
    }
}

static guint64
search (const NbTerm *term, gpointer cache)
{
  guint64 nimber = NB_UNKNOWN;

  g_assert_true (nb_method_search.lookup (cache, term->state, &nimber)
                 || (nb_method_search.solve (cache, term->state, &(NbEffort){ 0 }, NULL)
                     && nb_method_search.lookup (cache, term->state, &nimber)));
  return nimber;
}

/* Along random games, so that small and large states are both met. */
static void
test_formulas_and_tables_match_the_search (void)
{
  static const char *const starts[] = {
    "Wythoff(140,90)",    "Chomp(6x7)",        "Grundy(700)",          "Lasker(300)",
    "Fibonacci(250)",     "Stairs(3,4,2,5,3)", "Turtles(HTHHTHTHHTH)", "MockTurtles(HTHHTHTHHTH)",
    "Ruler(HTHHTHTHHTH)", "S600(square(k))",   "S300(gcd(n,k) = 1)",   "O600(4.3)",
    "O600(4.12)",         "O300(4.0)",         "O600(4.045)"
  };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (NbPosition) start = nb_test_parse (starts[i]);
      NbBudget budget = { 64 * NB_MIB };
      gpointer cache = nb_cache_new (&nb_method_search, start->terms[0].rules, &budget);
      NbTerm term = start->terms[0];

      for (guint step = 0; step < 300; step++)
        {
          g_autoptr (NbPosition) position = nb_position_new (&term, 1, FALSE, NULL);
          g_autoptr (GArray) moves = nb_position_list_moves (position);
          NbOption option = nb_option_of (0, start->terms[0].state);
          guint64 nimber;

          g_assert_true (nb_solver_find_nimber (solver, &term, &nimber, &(NbEffort){ 0 }, NULL));
          g_assert_cmpuint (nimber, ==, search (&term, cache));
          if (moves->len > 0)
            nb_position_get_option (
                position,
                g_array_index (moves, NbMove, g_rand_int_range (rand, 0, (int) moves->len)),
                &option, NULL);
          term.state = option.states[0];
        }
      nb_cache_free (cache);
    }
}

static void
test_wythoff_pairs_match_the_table (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  NbTerm queen = nb_term_from_string ("Wythoff(0,0)");

  for (guint x = 0; x <= 1000; x++)
    for (guint y = 0; y <= 1000; y++)
      {
        guint64 nimber;

        queen.state = nb_wythoff_pair (x, y);
        nb_solver_find_nimber (solver, &queen, &nimber, &(NbEffort){ 0 }, NULL);
        g_assert_cmpint (nimber == 0, ==, nb_wythoff_find_partner (x, FALSE) == y);
      }
}

/* Neighbouring Fibonacci numbers are where rounding would go wrong first. */
static void
test_a_huge_wythoff_has_its_wins_but_no_nimber (void)
{
  g_autoptr (NbAnalysis) lost = nb_test_judge ("Wythoff(267914296,433494437)");
  g_autoptr (NbAnalysis) won = nb_test_judge ("Wythoff(267914297,433494438)");
  g_autoptr (NbAnalysis) sum = nb_test_judge ("Wythoff(267914297,433494438) + N1");
  g_autofree char *wins = nb_test_list_wins (won);

  g_assert_cmpint (lost->outcome, ==, NB_OUTCOME_P);
  g_assert_nonnull (strstr (wins, "Wythoff(267914296,433494437)"));
  g_assert_cmpuint (won->nimber, ==, NB_UNKNOWN);
  g_assert_cmpint (sum->outcome, ==, NB_OUTCOME_UNKNOWN);
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "wythoff 3 5 + 2", "Wythoff(3,5) + N2" },
    { "Wythoff's game (3, 5)", "Wythoff(3,5)" },
    { "CHOMP(3 × 5)", "Chomp(5,5,5)" },
    { "Chomp 2x2", "Chomp(2,2)" },
    { "Chomp(3,1,0)", "Chomp(3,1)" },
    { "mock turtles (h t t h)", "MockTurtles(HTTH)" },
    { "Turning Turtles HT", "Turtles(HT)" },
    { "Grundy 3 7", "Grundy(3) + Grundy(7)" },
    { "Lasker’s Nim 7", "Lasker(7)" },
    { "Fibonacci 20", "Fibonacci(20,19)" },
    { "Fibonacci(5,9)", "Fibonacci(5,5)" },
    { "staircase nim 2, 0, 3", "Stairs(2,0,3)" },
    { "Stairs 0 0 0 0 0 0 0 255", "Stairs(0,0,0,0,0,0,0,255)" },
    { "Stairs 51 0 0 0 0 0 0 0 0", "Stairs(51,0,0,0,0,0,0,0,0)" },
    { "S30( k  <= n/2 ) N1", "S30(k <= n/2) + N1" },
    { "S10000(k > 1 and n mod (k-1) = 0)", "S10000(k > 1 and n mod (k-1) = 0)" },
    { "S62(2^k > n)", "S62(2^k > n)" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (cases[i][0]);

      nb_assert_position (position, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    NbError code;
  } cases[] = { { "Wythoff(3)", NB_ERROR_PARSE },
                { "Wythoff(1,000)", NB_ERROR_AMBIGUOUS },
                { "Wythoff(1000000001,0)", NB_ERROR_LIMIT },
                { "Chomp(3,5)", NB_ERROR_PARSE },
                { "Chomp(0)", NB_ERROR_PARSE },
                { "Chomp(30x31)", NB_ERROR_LIMIT },
                { "Chomp(99x1)", NB_ERROR_LIMIT },
                { "Stairs(256)", NB_ERROR_LIMIT },
                { "Stairs(200,56)", NB_ERROR_LIMIT },
                { "Stairs(52,0,0,0,0,0,0,0,0)", NB_ERROR_LIMIT },
                { "Ruler(HX)", NB_ERROR_PARSE },
                { "Grundy(10001)", NB_ERROR_LIMIT },
                { "Fibonacci 17 6", NB_ERROR_LIMIT },
                { "S10001(odd(k))", NB_ERROR_LIMIT },
                { "S63(2^k > n)", NB_ERROR_FORMULA },
                { "S9000(k / (n - 8765) = 1)", NB_ERROR_FORMULA },
                { "S5(squar(k))", NB_ERROR_PARSE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i].text);
      g_assert_null (nb_position_parse (cases[i].text, &error));
      g_assert_error (error, NB_ERROR, (int) cases[i].code);
    }
}

static void
test_sequences_go_by_name_or_formula (void)
{
  static const char *const cases[][2] = {
    { "grundy", "Grundy(6)" },         { "Lasker's Nim", "Lasker(6)" },
    { "Fibonacci", "Fibonacci(6,5)" }, { "(k <= n/2)", "S6(k <= n/2)" },
    { "(k) <= n/2", "S6(k <= n/2)" },  { "4.3", "O6(4.3)" }
  };
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree NbSequence *sequence = nb_sequence_compute (
          solver, nb_rules_parse (cases[i][0], NULL), 6, &(NbEffort){ 0 }, NULL);

      g_assert_cmpuint (sequence->nimbers[6], ==, nb_oracle_nimber (cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/further-games/published-nimbers", test_published_nimbers);
  g_test_add_func ("/further-games/formulas-and-tables-match-the-search",
                   test_formulas_and_tables_match_the_search);
  g_test_add_func ("/further-games/wythoff-pairs-match-the-table",
                   test_wythoff_pairs_match_the_table);
  g_test_add_func ("/further-games/a-huge-wythoff-has-its-wins-but-no-nimber",
                   test_a_huge_wythoff_has_its_wins_but_no_nimber);
  g_test_add_func ("/further-games/spellings", test_spellings);
  g_test_add_func ("/further-games/refusals", test_refusals);
  g_test_add_func ("/further-games/sequences-go-by-name-or-formula",
                   test_sequences_go_by_name_or_formula);
  return g_test_run ();
}
