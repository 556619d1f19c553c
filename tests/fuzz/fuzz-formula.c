#include "nb-fuzz.h"

#include "core/nb-formula.h"

static gint64
look_up (guint name, gint64 argument, gpointer values)
{
  return ((const gint64 *) values)[name];
}

/* A formula reads back as itself, and one that is called safe never fails. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  static const NbFormulaName names[] = {
    { "k" }, { "n" }, { "tier", .takes_number = TRUE }, { "paired", .is_flag = TRUE }, { 0 }
  };
  static const NbInterval ranges[] = { { -3, 3 }, { 1, 10000 }, { 0, 5 }, { 0, 1 } };
  g_autofree char *text = g_strndup ((const char *) bytes, size);
  g_autoptr (GError) error = NULL;
  g_autofree NbFormula *formula = nb_formula_parse (text, names, &error);
  g_autofree NbFormula *again =
      formula != NULL ? nb_formula_parse (nb_formula_get_text (formula), names, NULL) : NULL;

  if (formula == NULL)
    {
      nb_fuzz_check_refusal (error);
      return 0;
    }
  g_assert_nonnull (again);
  g_assert_cmpmem (formula, nb_formula_get_size (formula), again, nb_formula_get_size (again));
  for (gint64 k = -3; k <= 3; k++)
    for (gint64 n = 1; n <= 10000; n *= 10)
      g_assert_true (nb_formula_test (formula, look_up, (gint64[]){ k, n, n % 6, n % 2 },
                                      &(gboolean){ FALSE }, NULL)
                     || !nb_formula_is_safe (formula, ranges));
  return 0;
}
