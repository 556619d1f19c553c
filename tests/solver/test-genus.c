#include "core/nb-words.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbGenus
find_genus (NbSolver *solver, const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  NbGenus genus = { 0 };

  g_assert_true (nb_solver_find_genus (solver, position, &genus, &(NbEffort){ 0 }, NULL));
  return genus;
}

static char *
list_numbers (NbGenus genus)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint64));

  g_array_append_val (numbers, genus.nimber);
  g_array_append_vals (numbers, genus.values, genus.length);
  return nb_numbers_join (numbers, ",");
}

static void
test_matches_published_values (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GPtrArray) rows = nb_test_read_table ("genera.tsv");

  g_assert_cmpuint (rows->len, ==, 27);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *found = list_numbers (find_genus (solver, ((GStrv) rows->pdata[i])[0]));

      g_assert_cmpstr (found, ==, ((GStrv) rows->pdata[i])[1]);
    }
}

/* The values alternate past the last one too, so that is checked as well. */
static void
test_matches_the_definition (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 150; i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 1 + (i % 10 == 0));
      g_autoptr (GString) sum = g_string_new ("misere ");
      NbGenus genus = find_genus (solver, text);

      g_assert_cmpuint (genus.nimber, ==, nb_oracle_nimber (text));
      g_string_append (sum, text);
      for (guint twos = 0; twos <= MIN (genus.length, 3); twos++, g_string_append (sum, " + N2"))
        {
          g_autofree char *lost = g_strdup_printf (
              "%s + N%" PRIu64, sum->str, genus.values[twos < genus.length ? twos : twos - 2]);

          g_assert_false (nb_oracle_next_player_wins (lost));
        }
    }
}

static void
test_the_tame_rule_matches_the_search (void)
{
  g_autoptr (NbSolver) by_rule = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbSolver) by_search = nb_solver_new (64 * NB_MIB);

  nb_solver_use_theorems (by_search, FALSE);
  for (guint i = 0; i < 4 * 14 * 14; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("N%u + S%u(1,3,4) + S%u(2,5,7)", i % 4, i / 4 % 14, i / 4 / 14);
      NbGenus genus = find_genus (by_search, text);
      g_autofree char *searched = list_numbers (genus);
      g_autofree char *ruled = list_numbers (find_genus (by_rule, text));

      g_assert_cmpstr (ruled, ==, searched);
      g_assert_true (nb_genus_is_tame (&genus));
    }
}

static void
test_is_written_and_sorted (void)
{
  static const struct
  {
    const char *position, *written;
    gboolean is_tame;
  } cases[] = {
    { "N0", "0¹²⁰", TRUE },           { "N1", "1⁰³¹", TRUE },
    { "N2 + N2", "0⁰²", TRUE },       { "N2 + N3", "1¹³", TRUE },
    { "Kayles 6", "3³¹", TRUE },      { "Kayles 5", "4¹⁴⁶", FALSE },
    { "Grundy(13)", "3¹⁴³¹", FALSE }, { "misere Kayles 12", "4⁰⁴⁶", FALSE },
  };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NbGenus genus = find_genus (solver, cases[i].position);
      g_autofree char *written = nb_genus_to_string (&genus);

      g_assert_cmpstr (written, ==, cases[i].written);
      g_assert_cmpint (nb_genus_is_tame (&genus), ==, cases[i].is_tame);
    }
}

static void
test_is_unknown_past_the_budget (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse ("Kayles 200");
  g_autoptr (GError) error = NULL;
  g_autofree char *later = NULL;
  NbGenus genus = { 0 };

  g_assert_false (nb_solver_find_genus (solver, position, &genus, &(NbEffort){ 0 }, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_UNSOLVED);
  g_assert_cmpuint (genus.length, ==, 0);
  later = list_numbers (find_genus (solver, "Kayles 5"));
  g_assert_cmpstr (later, ==, "4,1,4,6");
}

static void
test_is_unknown_past_the_deadline (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbAnalysis) judged = nb_test_judge ("Kayles 200");
  g_autoptr (NbAnalysis) analysis = nb_judge_genus (solver, judged, 0, &(NbEffort){ 0 });

  g_assert_cmpuint (analysis->genus.length, ==, 0);
  g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_N);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/genus/matches-published-values", test_matches_published_values);
  g_test_add_func ("/genus/matches-the-definition", test_matches_the_definition);
  g_test_add_func ("/genus/the-tame-rule-matches-the-search",
                   test_the_tame_rule_matches_the_search);
  g_test_add_func ("/genus/is-written-and-sorted", test_is_written_and_sorted);
  g_test_add_func ("/genus/is-unknown-past-the-budget", test_is_unknown_past_the_budget);
  g_test_add_func ("/genus/is-unknown-past-the-deadline", test_is_unknown_past_the_deadline);
  return g_test_run ();
}
