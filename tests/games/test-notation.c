#include "support/nb-oracle.h"
#include "support/nb-test.h"

static void
test_reads_lenient_forms (void)
{
  static const char *const forms[][2] = {
    { "3 5 8", "N3 + N5 + N8" },
    { "(3, 5, 8)", "N3 + N5 + N8" },
    { "3,5,100", "N3 + N5 + N100" },
    { "0", "N0" },
    { "*3;∗4|n5", "N3 + N4 + N5" },
    { "N_3 N_{17} N₃", "N3 + N17 + N3" },
    { "$N_3 + N_5$", "N3 + N5" },
    { "\tn3\u00A0+  N 5 ", "N3 + N5" },
    { "●○● | ○○●", "J101 + J001" },
    { "•◦∘", "J100" },
    { "\\bullet \\circ \\mid \\circ \\bullet", "J10 + J01" },
    { "\\bullet\\circ \\bullet", "J101" },
    { "● ○ ●", "J101" },
    { "●○● ○○●", "J101 + J001" },
    { "● ○○●", "J1 + J001" },
    { "● ○ | ● ●", "J10 + J11" },
    { "j0110", "J0110" },
    { "s21 (1–4)", "S21(1-4)" },
    { "S30(7,5,2,5)", "S30(2,5,7)" },
    { "S9(1,2,3,5-6)", "S9(1-3,5,6)" },
    { "S9(2,500)", "S9(2,500)" },
    { "uuuddd", "P2" },
    { "UUDDUUUDDD", "UUDDUUUDDD" },
    { "UUDD UDUD", "P1 + UDUD" },
    { "U U D D U D", "UUDDUD" },
    { "Misère 1 2", "misere N1 + N2" },
    { "1, 2 MISÈRE", "misere N1 + N2" },
    { "(1, 2) (mise\u0300re)", "misere N1 + N2" },
    { "9223372036854775807", "N9223372036854775807" },
    { "P30", "P30" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (forms[i][0]);

      nb_assert_position (position, forms[i][1]);
    }
}

static void
assert_refused (const char *text, NbError code, const char *mention)
{
  g_autoptr (GError) error = NULL;

  g_test_message ("%.40s", g_utf8_validate (text, -1, NULL) ? text : "");
  g_assert_null (nb_position_parse (text, &error));
  g_assert_error (error, NB_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, mention));
}

static void
test_refuses_nonsense (void)
{
  static const char *const texts[] = { "",     " ",     "misere",  "N",    "3 +", "+ 3",  "3,,5",
                                       "-3",   "3.5",   "2³",      "N3N5", "J",   "J012", "S5",
                                       "S5()", "S5(0)", "S5(4-1)", "S5(1", "P0",  "UD",   "UUD",
                                       "UDDU", "(3 5",  "3)",      "N_{3", "\xFF" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], NB_ERROR_PARSE, "At character ");
  assert_refused ("●○ + x", NB_ERROR_PARSE, "At character 6: “x”");
}

static void
test_offers_both_spellings (void)
{
  assert_refused ("0110", NB_ERROR_AMBIGUOUS, "J0110 or N110");
  assert_refused ("3,500", NB_ERROR_AMBIGUOUS, "N3500 or N3 + N500");
  assert_refused ("7 + N1,000,000", NB_ERROR_AMBIGUOUS, "N1000000");
  assert_refused ("● ○ ●○", NB_ERROR_AMBIGUOUS, "|");
}

static char *
repeat (const char *start, const char *piece, guint times)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < times; i++)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
test_names_each_limit (void)
{
  static const struct
  {
    const char *start, *piece;
    guint most;
    const char *mention;
  } limits[] = {
    { "J", "1", 63, "63" },
    { "", "1 ", 256, "256" },
    { "", "UD", 31, "30" },
    { "1", " ", 65535, "64 KiB" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autofree char *largest = repeat (limits[i].start, limits[i].piece, limits[i].most);
      g_autofree char *beyond = repeat (largest, limits[i].piece, 1);

      nb_position_unref (nb_test_parse (largest));
      assert_refused (beyond, NB_ERROR_LIMIT, limits[i].mention);
    }
  assert_refused ("N9223372036854775808", NB_ERROR_LIMIT, "2^63");
  assert_refused ("S18446744073709551621(1)", NB_ERROR_LIMIT, "2^63");
  assert_refused ("S5(1001)", NB_ERROR_LIMIT, "1000");
  assert_refused ("P31", NB_ERROR_LIMIT, "30");
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2000; i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 6);
      g_autoptr (NbPosition) position = nb_test_parse (text);

      nb_assert_position (position, text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/reads-lenient-forms", test_reads_lenient_forms);
  g_test_add_func ("/notation/refuses-nonsense", test_refuses_nonsense);
  g_test_add_func ("/notation/offers-both-spellings", test_offers_both_spellings);
  g_test_add_func ("/notation/names-each-limit", test_names_each_limit);
  g_test_add_func ("/notation/round-trips", test_round_trips);
  return g_test_run ();
}
