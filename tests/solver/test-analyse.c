#include "support/nb-oracle.h"
#include "support/nb-test.h"

#define MOST_TIERS 12

static void
assert_wins (const char *text, const char *expected)
{
  g_autoptr (NbAnalysis) analysis = nb_test_analyse (text);
  g_autofree char *wins = nb_test_list_wins (analysis);

  g_assert_cmpstr (wins, ==, expected);
}

static void
assert_nimber (const char *text, guint64 expected)
{
  g_autoptr (NbAnalysis) analysis = nb_test_analyse (text);

  g_assert_cmpuint (analysis->nimber, ==, expected);
}

static void
assert_matches_oracle (const char *text)
{
  g_autoptr (NbAnalysis) analysis = nb_test_analyse (text);
  g_auto (GStrv) options = nb_oracle_list_options (text);
  g_autofree char **wins = g_new0 (char *, g_strv_length (options) + 1);
  g_autofree char *expected = NULL;

  for (guint i = 0, n_wins = 0; options[i] != NULL; i++)
    if (!nb_oracle_next_player_wins (options[i]))
      wins[n_wins++] = options[i];
  expected = nb_test_join_sorted (wins);
  g_assert_cmpint (analysis->outcome, ==,
                   nb_oracle_next_player_wins (text) ? NB_OUTCOME_N : NB_OUTCOME_P);
  assert_wins (text, expected);
}

static void
test_sums (gconstpointer prefix)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 400; i++)
    {
      g_autofree char *sum = nb_oracle_random_position (rand, 3);
      g_autofree char *text = g_strconcat (prefix, sum, NULL);

      assert_matches_oracle (text);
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
  static const struct
  {
    const char *name;
    guint position, nimber;
  } tables[] = { { "samples.tsv", 1, 2 }, { "stacks.tsv", 2, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (GPtrArray) rows = nb_test_read_table (tables[i].name);

      for (guint k = 0; k < rows->len; k++)
        {
          GStrv row = rows->pdata[k];

          if (atoi (row[0]) <= MOST_TIERS)
            assert_nimber (row[tables[i].position], atoi (row[tables[i].nimber]));
        }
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
  g_autoptr (NbAnalysis) analysis = nb_test_analyse ("UUDDUUUDDD");

  g_assert_cmpuint (analysis->terms[0].n_parts, ==, 2);
  g_assert_cmpuint (analysis->terms[0].part_nimbers[0], ==, 1);
  g_assert_cmpuint (analysis->terms[0].part_nimbers[1], ==, 2);
}

static void
test_hopeless_term_spares_the_rest (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_analyse ("P30 + P4");

  g_assert_nonnull (analysis->unsolved);
  g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
  g_assert_cmpuint (analysis->terms[0].nimber, ==, NB_UNKNOWN);
  g_assert_cmpuint (analysis->terms[1].nimber, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/analyse/sums-match-plain-search", "", test_sums);
  g_test_add_func ("/analyse/pyranim-matches-the-oracle", test_pyranim_nimbers);
  g_test_add_func ("/analyse/take-away-matches-the-oracle", test_take_away_nimbers);
  g_test_add_func ("/analyse/reference-values", test_reference_values);
  g_test_add_func ("/analyse/known-faults", test_known_faults);
  g_test_add_func ("/analyse/stacks-have-nimbers", test_stacks_have_nimbers);
  g_test_add_func ("/analyse/hopeless-term-spares-the-rest", test_hopeless_term_spares_the_rest);
  return g_test_run ();
}
