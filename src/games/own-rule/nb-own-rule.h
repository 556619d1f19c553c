#pragma once

/* A take-away game whose rule is a formula, as in "S12(square(k))": k chips may be taken from a
 * heap of n if the formula is true. The NbFormula is stored right after the NbRules. Parsing or
 * resizing a heap fails unless nb_own_rule_check () passes. */

#include "core/nb-formula.h"
#include "solver/nb-method.h"

extern const NbGame nb_game_own_rule;
extern const NbFormulaName nb_own_rule_names[];
extern const NbMethod nb_own_rule_method;

static inline const NbFormula *
nb_own_rule_get_formula (const NbRules *rules)
{
  return (const NbFormula *) (rules + 1);
}

/* Whether @take may be taken from @size. Fails if the formula has no value there. */
gboolean
nb_own_rule_test (const NbRules *rules, guint take, guint size, gboolean *allowed, GError **error);

/* Fails unless the formula has a value for every take from every heap up to @size. */
gboolean nb_own_rule_check (const NbRules *rules, guint size, GError **error);
