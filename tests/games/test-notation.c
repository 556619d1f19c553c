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
    { "Kayles 1 3 7", "O1(0.77) + O3(0.77) + O7(0.77)" },
    { "Kayles 1, 3, 7", "O1(0.77) + O3(0.77) + O7(0.77)" },
    { "Kayles(1,3,7)", "O1(0.77) + O3(0.77) + O7(0.77)" },
    { "kayles: [1 + 3 + 7]", "O1(0.77) + O3(0.77) + O7(0.77)" },
    { "Kayles 7 + 3", "O7(0.77) + N3" },
    { "Kayles 7 Nim 3 4 Pyranim 2 3", "O7(0.77) + N3 + N4 + P2 + P3" },
    { "Kayles 7 N3 4", "O7(0.77) + N3 + N4" },
    { "K_3 + K_{4}", "O3(0.77) + O4(0.77)" },
    { "Dawson's Kayles 10", "O10(0.07)" },
    { "dawsons-chess 10 2", "O10(0.137) + O2(0.137)" },
    { "Treblecross 9 (misère)", "misere O9(0.007)" },
    { "3 ⊕ 4 \\oplus 5 XOR 6", "N3 + N4 + N5 + N6" },
    { "* + *2 + * 3", "N1 + N2 + N3" },
    { "* * *", "N1 + N1 + N1" },
    { "100₂ 101₂", "N4 + N5" },
    { "0b101 + 0110₂ + 11_2 + N₁₂", "N5 + N6 + N3 + N12" },
    { "Dyck word: UUDD", "P1" },
    { "Jim 101 011", "J101 + J011" },
    { "J101 5 10", "J101 + N5 + N10" },
    { "Nim(3, 5, 8)", "N3 + N5 + N8" },
    { "1 500", "N1 + N500" },
    { "O5[0,77] + S5[1,2]", "O5(0.77) + S5(1,2)" },
    { "3-5-7", "N3 + N5 + N7" },
    { "misère 1 – 3 – 5 – 7", "misere N1 + N3 + N5 + N7" },
    { "Kayles 1-3-7 + 2", "O1(0.77) + O3(0.77) + O7(0.77) + N2" },
    { "Stairs 1-0-2", "Stairs(1,0,2)" },
    { "3, 4 and 5", "N3 + N4 + N5" },
    { "3, 4, AND 5", "N3 + N4 + N5" },
    { "Kayles 3 and 4 and Nim 5", "O3(0.77) + O4(0.77) + N5" },
    { "Wythoff 3 and 5 and P2", "Wythoff(3,5) + P2" },
    { "S9(1, 3 and 4)", "S9(1,3,4)" },
    { "(101)_2", "N5" },
    { "101_2", "N5" },
    { "(101)₂ + (11)_{2} + (12)_10", "N5 + N3 + N12" },
    { "((101)_2, (11)_2)", "N5 + N3" },
    { "Kayles (101)_2 (11)_2", "O5(0.77) + O3(0.77)" },
    { "10^9", "N1000000000" },
    { "$N_{10^{18}}$ + 2^62 + 10^0", "N1000000000000000000 + N4611686018427387904 + N1" },
    { "S10^12(1-10^2) + Wythoff(10^9, 2^3)", "S1000000000000(1-100) + Wythoff(1000000000,8)" },
    { "3x4 Chomp", "Chomp(4,4,4)" },
    { "$2 \\times 3$ Chomp + 2-by-2 chomp", "Chomp(3,3) + Chomp(2,2)" },
    { "Chomp $3 \\times 4$", "Chomp(4,4,4)" },
    { "Kayles 5, 2×3 Chomp", "O5(0.77) + Chomp(3,3)" },
    { "Chomp 3 xor 4 *2 Chomp(2)", "Chomp(3) + N4 + N2 + Chomp(2)" },
    { "Turtles T H T T H", "Turtles(THTTH)" },
    { "Ruler H, T Turtles T H Treblecross 3", "Ruler(HT) + Turtles(TH) + O3(0.007)" },
    { "Turtles(HT TH)", "Turtles(HTTH)" },
    { "Wythoff (1,2), (3,5)", "Wythoff(1,2) + Wythoff(3,5)" },
    { "Wythoff (1,2) and (3,5), 4 (misere)", "misere Wythoff(1,2) + Wythoff(3,5) + N4" },
    { "Chomp (2x2) (3,1) (misere)", "misere Chomp(2,2) + Chomp(3,1)" },
    { "Turtles(HT), (TH)", "Turtles(HT) + Turtles(TH)" },
    { "S(1,2) 21", "S21(1,2)" },
    { "S{1,2} 21 13 + 4", "S21(1,2) + S13(1,2) + N4" },
    { "S{21}(1,2)", "S21(1,2)" },
    { "S(square(k)) 12 + O(0.07) 5", "S12(square(k)) + O5(0.07)" },
    { "Kayles 10,05,03", "O10(0.77) + O5(0.77) + O3(0.77)" },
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
  static const char *const texts[] = {
    "",     " ",    "misere", "N",        "3 +",          "+ 3",  "3,,5",  "-3",      "3.5",
    "2³",   "N3N5", "J",      "J012",     "S5",           "S5()", "S5(0)", "S5(4-1)", "S5(1",
    "P0",   "UD",   "UUD",    "UDDU",     "(3 5",         "3)",   "N_{3",  "12₂",     "17₈",
    "0b12", "N₁2",  "Kayles", "Kayles(1", "Dyck word: 3", "\xFF"
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], NB_ERROR_PARSE, "At character ");
  assert_refused ("●○ + x", NB_ERROR_PARSE, "At character 6: “x”");
}

static void
test_offers_both_spellings (void)
{
  assert_refused ("0110", NB_ERROR_AMBIGUOUS, "J0110 or N110");
  assert_refused ("3,500", NB_ERROR_AMBIGUOUS, "“3500” or “3, 500”");
  assert_refused ("7 + N1,000,000", NB_ERROR_AMBIGUOUS, "1000000");
  assert_refused ("1\u00A0500", NB_ERROR_AMBIGUOUS, "“1500” or “1, 500”");
  assert_refused ("Kayles 1\u202F500", NB_ERROR_AMBIGUOUS, "1500");
  assert_refused ("J101 110", NB_ERROR_AMBIGUOUS, "J110 or N110");
  assert_refused ("J 1 0 1", NB_ERROR_AMBIGUOUS, "J0 or N0");
  assert_refused ("3 * 5", NB_ERROR_AMBIGUOUS, "multiply");
  assert_refused ("● ○ ●○", NB_ERROR_AMBIGUOUS, "|");
  assert_refused ("3-5", NB_ERROR_AMBIGUOUS, "“3, 5” or “3, 4, 5”");
  assert_refused ("1-2-3 + Kayles 3–5", NB_ERROR_AMBIGUOUS, "At character 17: This dash");
  assert_refused ("3^5", NB_ERROR_AMBIGUOUS, "power or a nim-sum");
  assert_refused ("2^4^6", NB_ERROR_AMBIGUOUS, "power or a nim-sum");
  assert_refused ("J101 and 110", NB_ERROR_AMBIGUOUS, "J110 or N110");
  assert_refused ("Turtles HT TH", NB_ERROR_AMBIGUOUS, "one row or several");
  assert_refused ("3,00", NB_ERROR_AMBIGUOUS,
                  "decimals. Write “3” for one whole number, or “3, 0”");
  assert_refused ("Kayles 12,05", NB_ERROR_AMBIGUOUS, "“12,05” looks like a number with decimals");
}

static void
test_names_the_cause (void)
{
  static const char *const causes[][2] = {
    { "Chomp(3,5)", "Chomp(3x5) for a full bar, or Chomp(5,3)" },
    { "Chomp(3,5,4)", "from the longest" },
    { "Chomp(3x)", "At character 9: A number is missing" },
    { "Chomp(3x5", "At character 10: A closing “)”" },
    { "Chomp(3x4x5)", "“x” does not belong in these brackets" },
    { "3x4", "write Chomp(3x4)" },
    { "O12(0.3F)", "At character 8: “F” is not an octal digit" },
    { "O12(0.78)", "“8” is not an octal digit" },
    { "J012", "“2” is not a disk" },
    { "0b12", "no 2" },
    { "(17)_8", "base 10, or in base 2" },
    { "UUXDD", "“X” is not a step" },
    { "Ruler(HXT)", "“X” is not a coin" },
    { "Turtles 0110", "“0” is not a coin" },
    { "3.5", "“3.5” has decimals" },
    { "P4.0", "“4.0” has decimals" },
    { "Wythoff(1,2.5)", "“2.5” has decimals" },
    { "S9(1.5)", "“1.5” has decimals" },
    { "Wythoff(a,b)", "“a” is not a digit" },
    { "Grundy(∞)", "“∞” is not a digit" },
    { "Stairs(1/2)", "“/” does not belong in these brackets" },
    { "S9(1 to 4)", "with a dash" },
    { "S9(1,2,...,5)", "with a dash" },
    { "S(1,2)", "no size" },
    { "3 -5 -7", "negative" },
    { "Fibonacci 17 (6)", "“(” does not belong" },
    { "P3-5-7", "“-” does not belong" },
    { "Wythoff(1,2) + (3,5)", "“(” does not belong" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    assert_refused (causes[i][0], NB_ERROR_PARSE, causes[i][1]);
}

static void
test_names_the_nearest_word (void)
{
  assert_refused ("Dawson 10", NB_ERROR_PARSE,
                  "“Dawson” is not a word that Nimbers knows. The nearest is “Dawson’s Kayles”");
  assert_refused ("Kales 10", NB_ERROR_PARSE, "“Kayles”");
  assert_refused ("3 + pyramid 4", NB_ERROR_PARSE, "“Pyranim”");
  assert_refused ("miser 3 4", NB_ERROR_PARSE, "“misere”");
}

static void
test_reads_rules (void)
{
  static const char *const rules[][2] = { { "0.77", "0.77" },           { "(.137)", "0.137" },
                                          { " 0,77 ", "0.77" },         { "{1; 3; 4}", "1,3,4" },
                                          { "[1–4]", "1-4" },           { "77", "77" },
                                          { "Treblecross", "0.007" },   { "S(1,3,4)", "1,3,4" },
                                          { "S = {1, 3, 4}", "1,3,4" }, { "O(0.77)", "0.77" },
                                          { "S(odd(k))", "odd(k)" } };
  static const char *const refused[][2] = { { "007", "0.007 or 7" }, { "0.9", "0 to 7" },
                                            { "0.3F", "“F”" },       { "S(1,2) 21", "A rule is" },
                                            { "1001", "1000" },      { "1) + N(3", "A rule is" },
                                            { "", "missing" } };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      const NbRules *read = nb_rules_parse (rules[i][0], NULL);
      g_autofree char *written = read->game->format_rules (read);

      g_assert_cmpstr (written, ==, rules[i][1]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (nb_rules_parse (refused[i][0], &error));
      g_test_message ("%s", error->message);
      g_assert_nonnull (strstr (error->message, refused[i][1]));
    }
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
  assert_refused ("10^19", NB_ERROR_LIMIT, "2^63");
  assert_refused ("2^99999999999999999999", NB_ERROR_LIMIT, "2^63");
  assert_refused ("O(0.77) 10001", NB_ERROR_LIMIT, "At character 9: A row has at most 10000");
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
  g_test_add_func ("/notation/names-the-cause", test_names_the_cause);
  g_test_add_func ("/notation/names-each-limit", test_names_each_limit);
  g_test_add_func ("/notation/round-trips", test_round_trips);
  g_test_add_func ("/notation/names-the-nearest-word", test_names_the_nearest_word);
  g_test_add_func ("/notation/reads-rules", test_reads_rules);
  return g_test_run ();
}
