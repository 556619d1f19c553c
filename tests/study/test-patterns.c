#include "games/nb-notation.h"
#include "solver/nb-budget.h"
#include "study/nb-nimber-sequence.h"
#include "study/patterns/nb-survey.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbInquiry *
inquire (const char *template, guint last, const char *where, const char *claim)
{
  g_autoptr (NbQuestion) question = nb_question_copy (
      (NbQuestion){ NULL, (char *) where, (char *) claim, last, (char *) template });
  g_autoptr (GError) error = NULL;
  NbInquiry *inquiry = nb_inquiry_new (question, &(NbField){ 0 }, &error);

  g_assert_no_error (error);
  return inquiry;
}

static void
check_cell (const NbChart *chart, guint cell)
{
  g_autoptr (NbPosition) position = nb_chart_get_position (chart, cell);
  g_autoptr (GArray) cells = nb_chart_list_options (chart, cell, &(NbEffort){ 0 });
  g_autofree char *text = position != NULL ? nb_position_to_string (position) : NULL;
  g_auto (GStrv) options = position != NULL ? nb_oracle_list_options (text) : NULL;
  guint n_listed = 0;

  if (position == NULL)
    {
      g_assert_cmpuint (chart->flags[cell], ==, NB_CELL_DONE | NB_CELL_ABSENT);
      return;
    }
  g_assert_cmpuint (chart->flags[cell], ==,
                    NB_CELL_DONE
                        | (nb_oracle_next_player_wins (text) ? NB_CELL_WON : NB_CELL_LOST));
  g_assert_cmpuint (chart->values[cell].nimber, ==,
                    position->misere ? NB_UNKNOWN : nb_oracle_nimber (text));
  for (guint other = 0; other < chart->length; other++)
    {
      g_autoptr (NbPosition) after = nb_chart_get_position (chart, other);
      g_autofree char *written = after != NULL ? nb_position_to_string (after) : NULL;

      if (after != NULL && g_strv_contains ((const char *const *) options, written))
        {
          g_assert_cmpuint (n_listed, <, cells->len);
          g_assert_cmpuint (g_array_index (cells, guint, n_listed), ==, other);
          n_listed++;
        }
    }
  g_assert_cmpuint (n_listed, ==, cells->len);
}

static void
test_charts_match_the_oracle (void)
{
  static const char *const templates[] = { "Wythoff({a},{b})",  "N{a} + N{b} + N{c}",
                                           "Kayles {n} + N{m}", "Chomp({a},{b})",
                                           "N{a} + N{a}",       "Fibonacci({n},{m})",
                                           "Euclid({ A },{b})", "S{n}(1,{k})",
                                           "Grundy({n})" };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (templates); i++)
    {
      g_autofree char *template = g_strconcat (i % 2 ? "misere " : "", templates[i / 2], NULL);
      g_autoptr (NbInquiry) inquiry = inquire (template, 6, NULL, NULL);
      g_autoptr (NbChart) chart = nb_chart_new (inquiry, 1, FALSE, NULL);
      g_auto (NbValuer) valuer = { solver, &(NbEffort){ 0 }, .goes_on = TRUE };

      g_test_message ("%s", template);
      g_assert_true (nb_chart_fill (chart, &valuer, NULL));
      for (guint cell = 0; cell < chart->length; cell++)
        check_cell (chart, cell);
    }
}

static void
test_templates_mean_what_they_say (void)
{
  static const char *const templates[] = { "Wythoff({a},{b})",   "Fibonacci({a}) + N{b}",
                                           "Fibonacci({a},{b})", "Chomp({a}x{b})",
                                           "P{a} + Lasker({b})", "Stairs({a},{b})",
                                           "Moore({a},{b},3)",   "J{a} + S{b}(2,5)" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (30);

  for (guint i = 0; i < G_N_ELEMENTS (templates); i++)
    {
      g_autoptr (NbTemplate) template = nb_template_parse (templates[i], 0, NULL);

      for (guint round = 0; round < 200; round++)
        {
          guint64 numbers[NB_MOST_LETTERS] = { g_rand_int_range (rand, 0, 2 << round % 15),
                                               g_rand_int_range (rand, 0, 2 << round % 14) };
          g_autofree char *a = g_strdup_printf ("%" PRIu64, numbers[0]),
                          *b = g_strdup_printf ("%" PRIu64, numbers[1]);
          g_autoptr (GString) text = g_string_new (templates[i]);
          g_autoptr (NbPosition) filled = nb_template_fill (template, numbers);
          g_autoptr (NbPosition) typed = NULL;

          g_string_replace (text, "{a}", a, 0);
          g_string_replace (text, "{b}", b, 0);
          typed = nb_position_parse_saved (text->str, NULL);
          if (typed == NULL || filled == NULL ? typed != filled
                                              : !nb_position_equal (typed, filled))
            g_error ("%s is filled in wrongly", text->str);
        }
    }
}

static void
test_suggestions (void)
{
  static const struct
  {
    const char *template, *words;
    gboolean is_proved;
  } cases[] = {
    { "N{a} + N{b} + N{c}", "nim-sum of the numbers", TRUE },
    { "S{n}(1-4)", "dividing by 5", TRUE },
    { "Kayles {n}", "size 71 on, the nimbers repeat with a period of 12. Before that there are 14",
      TRUE },
    { "Lasker({n})", "size 1 on, adding 4 to the size adds 4" },
    { "Chomp({a},{b})", "a = b + 1" },
    { "Empty and Divide({a},{b})", "every number is odd" },
    { "Euclid({a},{b})", "less than the golden ratio" },
    { "Wythoff({a},{b})", "two lines" },
    { "Game({a},{b}: any (a) -> (a-k))", "nim-sum of the numbers" },
    { "misere N{a} + N{b}", "a = b. That holds where a > 1 or b > 1" },
    { "misere S{n}(1-4)", "n mod 5 = 1" },
    { "S{n}(1-4) + N1", "period of 5" },
    { "Stairs({a},{b},{c})", "xor(a, c)" },
    { "Moore({a},{b},{c})", "a = b = c" },
    { "Grundy({n})" },
    { "S{n}(square(k))" },
  };
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbInquiry) inquiry = inquire (cases[i].template, 5, NULL, NULL);
      g_autoptr (NbSuggestion) found = nb_inquiry_suggest (inquiry, solver, &(NbEffort){ 0 });

      if (found->is_proved != cases[i].is_proved || found->is_found != (cases[i].words != NULL)
          || (found->is_found
              && (strstr (found->text, cases[i].words) == NULL
                  || g_str_has_suffix (found->text, "not proved.") == found->is_proved)))
        g_error ("%s: %s", cases[i].template, found->text);
    }
}

static void
test_claims (void)
{
  static const struct
  {
    const char *template, *where, *claim, *words;
    NbClaimStatus status;
  } cases[] = {
    { "Wythoff({a},{b})", "a < b and lost", "b = 2a", "a = 3, b = 5", NB_CLAIM_FAILS },
    { "N{a} + N{b} + N{c}", "a > 0 and b > 0", "lost = (a + b = c)", "a = 1, b = 1, c = 0",
      NB_CLAIM_FAILS },
    { "N{a} + N{b}", "", "nimber = xor(a, b)", "441", NB_CLAIM_HOLDS },
    { "N{a}", "a > 99", "lost", "0 positions", NB_CLAIM_OPEN },
    { "N{a}", "", "6/a > 0", "a = 0", NB_CLAIM_STOPPED },
    { "P{a} + P30", "", "nimber < 99", "not solved", NB_CLAIM_STOPPED },
  };
  g_autoptr (NbSolver) solver = nb_solver_new (4 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbInquiry) inquiry =
          inquire (cases[i].template, 20, cases[i].where, cases[i].claim);
      g_autoptr (NbClaimResult) result = nb_inquiry_try (inquiry, solver, &(NbEffort){ 0 }, NULL);

      if (result->status != cases[i].status || strstr (result->text, cases[i].words) == NULL)
        g_error ("%s: %s", cases[i].claim, result->text);
    }
}

static NbProgression
find_by_definition (const guint32 *values, guint count)
{
  for (guint length = 1; length < count; length++)
    for (guint start = 0; 2 * (count - start) >= count && count - start >= 3 * length; start++)
      {
        gint64 saltus = (gint64) values[start + length] - values[start];
        gboolean fits = saltus >= 0;

        for (guint i = start; i + length < count; i++)
          fits &= values[i] + saltus == values[i + length];
        if (fits)
          return (NbProgression){ length, start, saltus };
      }
  return (NbProgression){ 0 };
}

static void
test_progressions_follow_their_definition (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_found = 0;

  for (guint round = 0; round < 5000; round++)
    {
      guint32 values[40];
      guint count = g_rand_int_range (rand, 0, 41), length = g_rand_int_range (rand, 1, 9),
            start = g_rand_int_range (rand, 0, 20);
      NbProgression found, expected;

      for (guint i = 0; i < count; i++)
        values[i] = i < start + length ? (guint32) g_rand_int_range (rand, 0, 3)
                                       : values[i - length] + round % 3;
      found = nb_progression_find (values, count);
      expected = find_by_definition (values, count);
      g_assert_cmpmem (&found, sizeof found, &expected, sizeof expected);
      n_found += found.length > 0;
    }
  g_assert_cmpuint (n_found, >, 500);
}

static void
test_threads_agree (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);
  g_autoptr (NbQuestion) question = nb_question_new (NULL, "stacks < 3", "nimber < 7", 11);
  g_autoptr (NbSearch) alone = nb_search_run (
      question, (NbSearchPlan){ 11, 50, TRUE, .n_threads = 1 }, solver, &(NbEffort){ 0 });
  g_autoptr (NbSearch) shared = nb_search_run (
      question, (NbSearchPlan){ 11, 50, TRUE, .n_threads = 3 }, solver, &(NbEffort){ 0 });

  g_assert_no_error (shared->error);
  g_assert_cmpuint (shared->tallies[11].states, ==, 208012);
  g_assert_cmpuint (shared->kept->len, ==, 50);
  g_assert_cmpmem (alone->tallies, sizeof alone->tallies, shared->tallies, sizeof shared->tallies);
  g_assert_cmpmem (alone->kept->data, alone->kept->len * sizeof (guint64), shared->kept->data,
                   shared->kept->len * sizeof (guint64));
}

static void
test_misere_states_match_the_oracle (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbQuestion) question = nb_question_new (NULL, "misere_lost", NULL, 5);
  g_autoptr (NbSearch) search =
      nb_search_run (question, (NbSearchPlan){ 5, 1 }, solver, &(NbEffort){ 0 });
  g_auto (GStrv) states = nb_oracle_list_states (5);
  guint n_lost = 0;

  for (GStrv state = states; *state != NULL; state++)
    {
      g_autofree char *text = g_strconcat ("misere ", *state, NULL);

      n_lost += !nb_oracle_next_player_wins (text);
    }
  g_assert_no_error (search->error);
  g_assert_cmpuint (search->tallies[5].matches, ==, n_lost);
}

static void
test_exports_have_marks_and_question (void)
{
  g_autoptr (NbDataTable) table = nb_data_table_new_numbered ("n", 0, 1);
  g_autofree char *csv = NULL;
  g_autofree char *latex = NULL;

  nb_data_table_add (table, "7");
  nb_data_table_add (table, "2");
  nb_data_table_add (table, "3")->marked = TRUE;
  nb_data_table_set_question (table, g_strdup ("W({a},1) ⇒ a < 2"));
  csv = nb_data_table_to_csv (table);
  latex = nb_data_table_to_latex (table);
  g_assert_cmpstr (csv, ==,
                   "\uFEFFn,0,1\r\n7,2,3\r\n\r\nQuestion,\"W({a},1) ⇒ a < 2\"\r\nMarked,7,1\r\n");
  g_assert_true (g_str_has_suffix (
      latex, "7 & 2 & \\fbox{3} \\\\\n\\end{tabular}\n\nW(\\{a\\},1) $\\Rightarrow$ a $<$ 2\n"));
}

static void
test_commands (void)
{
  static const struct
  {
    const char *arguments[9];
    int status;
    const char *ending;
  } cases[] = {
    { { "table", "--to", "3", "--where", "lost", "Wythoff({a},{b})" },
      0,
      "a,b,outcome,nimber\n0,0,P,0\n1,2,P,0\n2,1,P,0\n" },
    { { "table", "--from", "1", "--to", "2", "misere Kayles {n} + N{m}" },
      0,
      "n,m,outcome,nimber\n1,1,N,\n1,2,N,\n2,1,N,\n2,2,P,\n" },
    { { "table", "--to", "3", "--claim", "nimber < 3", "Chomp(2,{b})" }, 0, "b,outcome,nimber\n" },
    { { "table", "--from", "1001", "--to", "1001", "Wythoff({a},1)" }, 3, "\n1001,N,\n" },
    { { "table", "--to", "2000", "{a} {b}" }, 2, "" },
    { { "table", "{a} {b} {c} {d}" }, 2, "" },
    { { "table", "--where", "nimber = 0", "misere N{a}" }, 2, "" },
    { { "sequence", "Lasker" }, 0, "\"pattern\":{\"period\":4,\"from\":1,\"saltus\":4}}\n" },
    { { "sequence", "Grundy" }, 0, "\"pattern\":null}\n" },
    { { "sequence", "--to", "8", "Mock Turtles" },
      0,
      "[0,1,2,4,7,8,11,13,14],\"period\":null,\"preperiod\":null,\"pattern\":null}\n" },
    { { "sequence", "k,n if n-k <= 3" }, 0, "{\"period\":4,\"from\":1,\"saltus\":0}}\n" },
    { { "sequence", "(n) -> (n-2)" }, 0, "{\"period\":4,\"from\":0,\"saltus\":0}}\n" },
    { { "sequence", "--to", "65", "Twins" }, 2, "" },
    { { "sequence", "--to", "1000001", "0.77" }, 2, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *output = NULL;
      g_autofree char *complaint = NULL;

      if (nb_test_run_cli (cases[i].arguments, NULL, &output, &complaint) != cases[i].status
          || !g_str_has_suffix (output, cases[i].ending)
          || (cases[i].status == 2 && *output != '\0'))
        g_error ("Case %u gave %.200s %s", i, output, complaint);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/patterns/charts-match-the-oracle", test_charts_match_the_oracle);
  g_test_add_func ("/patterns/templates-mean-what-they-say", test_templates_mean_what_they_say);
  g_test_add_func ("/patterns/claims", test_claims);
  g_test_add_func ("/patterns/progressions-follow-their-definition",
                   test_progressions_follow_their_definition);
  g_test_add_func ("/patterns/threads-agree", test_threads_agree);
  g_test_add_func ("/patterns/misere-states-match-the-oracle", test_misere_states_match_the_oracle);
  g_test_add_func ("/patterns/exports-have-marks-and-question",
                   test_exports_have_marks_and_question);
  g_test_add_func ("/patterns/commands", test_commands);
  g_test_add_func ("/patterns/suggestions", test_suggestions);
  return g_test_run ();
}
