#include "core/nb-formula.h"
#include "support/nb-test.h"

static const NbFormulaName names[] = { { "k" }, { "n" }, { 0 } };

static gint64
look_up (guint name, gint64 argument, gpointer values)
{
  return ((const int *) values)[name];
}

static void
test_true_statements_hold (void)
{
  static const char *const truths[] = {
    "k = 3 and N == 10",
    "1 + 2 * 3 = 7",
    "2^3^2 = 512",
    "-2^2 = -4",
    "2 ** 62 > 0",
    "10 - 3 - 2 = 5",
    "-7 / 2 = -4",
    "-7 mod 2 = 1",
    "7 % -2 = -1",
    "n/k = 3",
    "1 < k < 5",
    "not 5 < k < 9",
    "2k + 2(n-1) = 24",
    "k ≤ 3 && n ≥ 10 && k ≠ n",
    "not k = 4 and k = 3",
    "k = 3 or k = 4 and n = 0",
    "odd(-3) and even(0)",
    "square(0) and not square(-4) and square(3037000499^2)",
    "prime(2) and not prime(1) and not prime(-7) and prime(2^61 - 1) and not prime(3215031751)",
    "power(1, 7) and power(81, 3) and not power(0, 3) and not power(12, 2) and power(-8, -2)",
    "abs(k - n) = 7 and min(k, n) = 3 and max(k, n) = 10 and gcd(-12, 18) = 6",
    "xor(k, n) = 9 and k ⊕ 1 = 2 and k xor 1 = 2",
    "k = 3 or 1/0 = 1",
    "k = ∗3"
  };

  for (guint i = 0; i < G_N_ELEMENTS (truths); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree NbFormula *formula = nb_formula_parse (truths[i], names, &error);
      gboolean holds = FALSE;

      g_assert_no_error (error);
      if (!nb_formula_test (formula, look_up, (int[]){ 3, 10 }, &holds, NULL) || !holds)
        g_test_fail_printf ("%s", truths[i]);
    }
}

static void
test_errors_say_where (void)
{
  static const struct
  {
    const char *text;
    guint place;
  } cases[] = { { "k = m", 5 },
                { "k +", 4 },
                { "k + 1", 1 },
                { "k = 0 or 1", 7 },
                { "not k", 1 },
                { "(k = 1", 7 },
                { "k = 1)", 6 },
                { "k n", 3 },
                { "min(k) = 1", 1 },
                { "k < 0.5", 5 },
                { "", 1 },
                { "n / (k - 3) = 1", 3 },
                { "n mod 0 = 1", 3 },
                { "1 < n^19", 6 },
                { "2^-1 = 0", 2 },
                { "9223372036854775807 + k > 0", 21 },
                { "99999999999999999999 > 0", 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree NbFormula *formula = nb_formula_parse (cases[i].text, names, &error);

      if (formula != NULL)
        nb_formula_test (formula, look_up, (int[]){ 3, 10 }, &(gboolean){ FALSE }, &error);
      if (nb_error_get_place (error) != cases[i].place)
        g_test_fail_printf ("%s: %u", cases[i].text, nb_error_get_place (error));
    }
}

static void
test_it_is_written_back_tidily_and_limited (void)
{
  g_autofree NbFormula *formula = nb_formula_parse ("  K  ≤ n/2 ", names, NULL);
  g_autofree char *sum = nb_test_repeat ("k", 600);
  g_autofree char *text = g_strconcat (sum, "=1", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (nb_formula_get_text (formula), ==, "K ≤ n/2");
  g_assert_null (nb_formula_parse (text, names, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formula/true-statements-hold", test_true_statements_hold);
  g_test_add_func ("/formula/errors-say-where", test_errors_say_where);
  g_test_add_func ("/formula/it-is-written-back-tidily-and-limited",
                   test_it_is_written_back_tidily_and_limited);
  return g_test_run ();
}
