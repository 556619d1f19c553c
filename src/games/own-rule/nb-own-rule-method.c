/* Evaluating the formula: for one take, for all that a heap can meet, and for its nimbers. */

#include "games/own-rule/nb-own-rule.h"
#include "solver/nb-size-table.h"

#include <glib/gi18n.h>

/* The most work that checking a formula may take, in bytes of it evaluated. It keeps parsing
 * quick. */
#define MOST_CHECKING 200000000

enum
{
  NAME_K,
  NAME_N,
};

const NbFormulaName nb_own_rule_names[] = { [NAME_K] = { "k" }, [NAME_N] = { "n" }, { 0 } };

static gint64
look_up (guint name, gint64 argument, gpointer values)
{
  return ((const guint *) values)[name];
}

gboolean
nb_own_rule_test (const NbRules *rules, guint take, guint size, gboolean *allowed, GError **error)
{
  if (nb_formula_test (nb_own_rule_get_formula (rules), look_up,
                       (guint[]){ [NAME_K] = take, [NAME_N] = size }, allowed, error))
    return TRUE;
  /* Translators: a sentence that says where and why follows this. */
  g_prefix_error (error, _ ("“%s” has no value for k = %u and n = %u. "),
                  nb_formula_get_text (nb_own_rule_get_formula (rules)), take, size);
  return FALSE;
}

/* Halves the ranges until they are seen to be safe, or are one pair that can be tried. */
static gboolean
check_ranges (
    const NbRules *rules, NbInterval takes, NbInterval sizes, gint64 *patience, GError **error)
{
  const NbFormula *formula = nb_own_rule_get_formula (rules);
  gboolean splits_takes = takes.most - takes.least >= sizes.most - sizes.least;
  NbInterval whole = splits_takes ? takes : sizes;
  guint middle = (guint) (whole.least + whole.most) / 2;
  const NbInterval halves[] = { { whole.least, middle }, { middle + 1, whole.most } };

  if ((*patience -= (gint64) nb_formula_get_size (formula)) < 0)
    return nb_fail (
        error, NB_ERROR_LIMIT,
        _ ("This formula would take too long to check on so large a heap. Try a smaller one."));
  if (takes.least > sizes.most
      || nb_formula_is_safe (formula, (NbInterval[]){ [NAME_K] = takes, [NAME_N] = sizes }))
    return TRUE;
  if (whole.least == whole.most)
    return nb_own_rule_test (rules, (guint) takes.least, (guint) sizes.least, &(gboolean){ FALSE },
                             error);
  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    if (!check_ranges (rules, splits_takes ? halves[i] : takes, splits_takes ? sizes : halves[i],
                       patience, error))
      return FALSE;
  return TRUE;
}

/* Without n in the formula, the largest heap meets every case. */
gboolean
nb_own_rule_check (const NbRules *rules, guint size, GError **error)
{
  NbInterval sizes = { nb_formula_uses (nb_own_rule_get_formula (rules), NAME_N) ? 1 : size, size };

  return size == 0
         || check_ranges (rules, (NbInterval){ 1, size }, sizes, &(gint64){ MOST_CHECKING }, error);
}

/* The table's notes say which takes are allowed. If the formula has no n, they serve for every
 * heap. */
static gboolean
mark_options (NbSizeTable *table, GError **error)
{
  gboolean varies = nb_formula_uses (nb_own_rule_get_formula (table->cache.rules), NAME_N);
  guint32 size = table->size;

  table->n_notes = varies ? 0 : table->n_notes;
  for (guint32 take = varies ? 1 : MAX (size, 1); take <= size; take++)
    {
      gboolean allowed;

      if (!nb_own_rule_test (table->cache.rules, take, size, &allowed, error))
        return FALSE;
      if (allowed)
        table->notes[table->n_notes++] = take;
    }
  for (guint i = 0; i < table->n_notes; i++)
    nb_size_table_mark (table, table->nimbers[size - table->notes[i]]);
  return TRUE;
}

static gboolean
solve (gpointer table, guint64 size, NbEffort *effort, GError **error)
{
  return nb_size_table_solve (table, mark_options, size, effort, error);
}

const NbMethod nb_own_rule_method = { NB_SIZE_TABLE_METHOD, .solve = solve };
