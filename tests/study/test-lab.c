#include "games/nb-notation.h"
#include "games/pyranim/nb-dyck.h"
#include "solver/nb-budget.h"
#include "study/nb-nimber-sequence.h"
#include "study/pyranim/nb-census.h"
#include "study/pyranim/nb-claims.h"
#include "study/pyranim/nb-classifier.h"
#include "study/pyranim/nb-isomorphism.h"
#include "study/pyranim/nb-pyramids.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbSolver *
get_solver (void)
{
  static NbSolver *solver;

  return solver = solver != NULL ? solver : nb_solver_new (256 * NB_MIB);
}

static void
assert_count (NbCount count, const char *expected)
{
  g_autofree char *digits = nb_count_to_string (count);

  g_assert_cmpstr (digits, ==, expected);
}

static void
test_census_matches_the_reference (void)
{
  g_autoptr (NbCensus) census = nb_census_count (NB_MAX_CENSUS_TIERS, &(NbEffort){ 0 });
  g_autoptr (GPtrArray) rows = nb_test_read_table ("census.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv fields = rows->pdata[i];
      const NbCensusRow *row = &census->rows[atoi (fields[0])];
      g_auto (GStrv) counts = g_strsplit (fields[5] != NULL ? fields[5] : "", ",", -1);

      assert_count (row->states, fields[1]);
      assert_count (row->classes, fields[2]);
      assert_count (row->peak, fields[3]);
      assert_count (row->peak_at, fields[4]);
      for (guint k = 0; counts[k] != NULL; k++)
        assert_count (row->by_chips[k], counts[k]);
    }
}

static void
test_census_agrees_with_the_definition (void)
{
  g_autoptr (NbCensus) counted = nb_census_count (9, &(NbEffort){ 0 });
  g_autoptr (NbCensus) checked = nb_census_count_by_definition (8, &(NbEffort){ 0 });
  g_autoptr (NbDataTable) table = nb_census_tabulate (counted, checked);
  g_autofree char *csv = nb_data_table_to_csv (table);
  g_autoptr (GArray) classes =
      nb_isomorphism_list_classes (get_solver (), 10, 25, &(NbEffort){ 0 });

  g_assert_null (strstr (csv, "disagrees"));
  g_assert_nonnull (strstr (
      csv,
      "\r\n8,4862,126,256,691,2494,51,17,Definition agrees\r\n9,16796,252,512,2080,8524,138,21,Generating function\r\n"));
  g_assert_cmpuint (classes->len, ==, 387);
}

static void
test_comparison_follows_the_definition (void)
{
  g_auto (GStrv) states = nb_oracle_list_states (4);
  NbEffort effort = { 0 };
  g_autoptr (NbClassifier) classifier = nb_classifier_new (&effort);

  for (GStrv a = states; *a != NULL; a++)
    for (GStrv b = states; *b != NULL; b++)
      {
        guint64 first = nb_term_from_string (*a).state, second = nb_term_from_string (*b).state;
        g_autoptr (GArray) cells = nb_cells_new ();
        g_autofree char *verdict = nb_isomorphism_explain (first, second, cells);

        g_assert_cmpint (g_str_has_prefix (verdict, "Isomorphic"), ==,
                         nb_classifier_find_class (classifier, first)
                             == nb_classifier_find_class (classifier, second));
      }
}

static void
test_claims_come_out_as_expected (void)
{
  static const struct
  {
    NbClaimStatus status;
    guint size;
    const char *text;
  } expected[] = {
    { NB_CLAIM_PROVED, 11, "" },       { NB_CLAIM_PROVED, 11, "" },
    { NB_CLAIM_PROVED, 13, "" },       { NB_CLAIM_FAILS, 14, "where 1 state" },
    { NB_CLAIM_PROVED, 12, "" },       { NB_CLAIM_PROVED, 13, "" },
    { NB_CLAIM_FAILS, 14, "size 14" }, { NB_CLAIM_PROVED, 13, "" },
    { NB_CLAIM_FAILS, 14, "size 14" }, { NB_CLAIM_HOLDS, 9, "" },
    { NB_CLAIM_FAILS, 3, "" },         { NB_CLAIM_HOLDS, 30, "" },
    { NB_CLAIM_OPEN, 30, "" },         { NB_CLAIM_FAILS, 2, "gives 1" },
  };
  for (guint i = 0; nb_claims[i].id != NULL; i++)
    {
      g_autoptr (NbQuestion) question =
          nb_claim_get_question (&nb_claims[i], nb_claims[i].usual_size);
      g_autoptr (NbClaimResult) result =
          nb_question_check (question, &nb_claims[i], get_solver (), &(NbEffort){ 0 });

      g_test_message ("%s: %s", nb_claims[i].id, result->text);
      g_assert_cmpint (result->status, ==, expected[i].status);
      g_assert_cmpuint (result->size, ==, expected[i].size);
      g_assert_nonnull (strstr (result->text, expected[i].text));
      g_assert_cmpint (result->boards->len > 0, ==, result->status == NB_CLAIM_FAILS);
    }
}

static void
test_spread_matches_the_reference (void)
{
  NbPyramidSurvey *survey = nb_pyramid_survey_new (get_solver (), 11, &(NbEffort){ 0 });
  g_autoptr (GPtrArray) rows = nb_test_read_table ("bases.tsv");

  for (guint base = 1; base <= 11; base++)
    {
      g_assert_cmpstr (
          g_array_index (survey->spread->cells, NbCell, base * survey->spread->n_columns + 1).text,
          ==, ((GStrv) rows->pdata[base - 1])[2]);
      g_assert_cmpstr (
          g_array_index (survey->rows->cells, NbCell, base * survey->rows->n_columns + base).text,
          ==, ((GStrv) rows->pdata[base - 1])[4]);
    }
  nb_pyramid_survey_free (survey);
}

static NbSequence *
compute (const char *rule, guint last)
{
  return nb_sequence_compute (get_solver (), nb_rules_parse (rule, NULL), last, &(NbEffort){ 0 },
                              NULL);
}

static void
test_sequences_are_as_published (void)
{
  static const struct
  {
    const char *rule, *nimbers;
    guint last;
    NbPeriod period;
  } cases[] = {
    { "0.77", "012314321426412714321467412854", 1000, { 12, 71 } },
    { "0.77", "", 167, { 12, 71 } },
    { "0.77", "", 166, { 0, 0 } },
    { "0.137", "011203110332240522330113021104", 1000, { 34, 52 } },
    { "0.6", "001201231234034213210214514512", 1000, { 0, 0 } },
    { "2,3,7", "00112", 1000, { 5, 0 } },
    { "{1, 3, 4}", "", 1000, { 7, 0 } },
    { "2,5,7", "", 1000, { 22, 0 } },
    { "2,5,7", "", 27, { 0, 0 } },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree NbSequence *sequence = compute (cases[i].rule, cases[i].last);

      g_assert_cmpuint (sequence->period.length, ==, cases[i].period.length);
      g_assert_cmpuint (sequence->period.start, ==, cases[i].period.start);
      for (guint size = 0; cases[i].nimbers[size] != '\0'; size++)
        g_assert_cmpuint (sequence->nimbers[size], ==, cases[i].nimbers[size] - '0');
    }
}

static void
test_sparse_space_gives_the_plain_mex (void)
{
  static const char *const codes[] = { "0.6", "0.16", "0.007", "0.644", "0.75310246", "0.4" };

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      g_autofree NbSequence *sequence = compute (codes[i], 1500);

      for (guint n = 1; n < sequence->count; n++)
        {
          guint8 seen[4096] = { 0 };

          for (guint take = 1; take <= MIN (n, strlen (codes[i]) - 2); take++)
            for (guint left = 0; left + take <= n; left++)
              if ((codes[i][take + 1] - '0') >> ((left > 0) + (left + take < n)) & 1)
                seen[sequence->nimbers[left] ^ sequence->nimbers[n - take - left]] = TRUE;
          g_assert_cmpuint (sequence->nimbers[n], ==, strlen ((char *) seen));
        }
    }
}

static void
test_random_states_are_uniform (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint counts[256] = { 0 }, n_states = 0;

  for (guint i = 0; i < 14000; i++)
    counts[nb_dyck_random (3, rand)]++;
  for (guint word = 0; word < 256; word++)
    n_states += counts[word] > 880 && counts[word] < 1120;
  g_assert_cmpuint (n_states, ==, 14);
}

static void
test_commands_print_json (void)
{
  const struct
  {
    const char *const *arguments;
    int status;
    const char *output;
  } runs[] = {
    { NB_ARGUMENTS ("census", "2"), 0,
      "{\"tiers\":2,\"states\":\"5\",\"classes\":\"4\",\"peak\":\"1\",\"peak_at\":0,\"classes_by_chips\":[\"1\",\"1\",\"1\",\"1\"]}\n" },
    { NB_ARGUMENTS ("sequence", "--to", "4", "1"), 0,
      "{\"rule\":\"1\",\"nimbers\":[0,1,0,1,0],\"period\":2,\"preperiod\":0,\"pattern\":null}\n" },
    { NB_ARGUMENTS ("sequence", "--to", "2", "0.77"), 0,
      "{\"rule\":\"0.77\",\"nimbers\":[0,1,2],\"period\":null,\"preperiod\":null,\"pattern\":{\"period\":1,\"from\":0,\"saltus\":1}}\n" },
    { NB_ARGUMENTS ("census", "61"), 2, "" },
    { NB_ARGUMENTS ("sequence", "0.8"), 2, "" },
    { NB_ARGUMENTS ("sequence", "--to", "100001", "1"), 2, "" }
  };
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autofree char *output = NULL;
      g_autofree char *errors = NULL;

      g_assert_cmpint (nb_test_run_cli (runs[i].arguments, NULL, &output, &errors), ==,
                       runs[i].status);
      g_assert_cmpstr (output, ==, runs[i].output);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lab/census-matches-the-reference", test_census_matches_the_reference);
  g_test_add_func ("/lab/census-agrees-with-the-definition",
                   test_census_agrees_with_the_definition);
  g_test_add_func ("/lab/comparison-follows-the-definition",
                   test_comparison_follows_the_definition);
  g_test_add_func ("/lab/claims-come-out-as-expected", test_claims_come_out_as_expected);
  g_test_add_func ("/lab/spread-matches-the-reference", test_spread_matches_the_reference);
  g_test_add_func ("/lab/sequences-are-as-published", test_sequences_are_as_published);
  g_test_add_func ("/lab/sparse-space-gives-the-plain-mex", test_sparse_space_gives_the_plain_mex);
  g_test_add_func ("/lab/random-states-are-uniform", test_random_states_are_uniform);
  g_test_add_func ("/lab/commands-print-json", test_commands_print_json);
  return g_test_run ();
}
