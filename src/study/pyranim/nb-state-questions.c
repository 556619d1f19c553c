#include "study/pyranim/nb-state-questions.h"

#include "study/pyranim/nb-states.h"

#include <glib/gi18n.h>

gboolean
nb_question_parse_formula (const char *text, NbCondition **formula, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  *formula = *trimmed != '\0' ? nb_condition_parse (text, nb_state_quantities, error) : NULL;
  return *trimmed == '\0' || *formula != NULL;
}

GPtrArray *
nb_question_list_examples (void)
{
  GPtrArray *examples = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_question_unref);

  g_ptr_array_add (examples, nb_question_new (_ ("Is a symmetric state on an odd base ∗0 or ∗1?"),
                                              "symmetric and odd(base)", "nimber <= 1", 13));
  g_ptr_array_add (examples, nb_question_new (_ ("Which single stacks are P-positions?"),
                                              "stacks = 1 and nimber = 0", NULL, 8));
  g_ptr_array_add (examples, nb_question_new (_ ("Open: what is the nimber of an even pyramid?"),
                                              "even(tiers) and rows = tiers", NULL, 14));
  g_ptr_array_add (examples,
                   nb_question_new (_ ("Open: which states break the three-tier rule, mod 4?"),
                                    "base = tiers",
                                    "nimber mod 4 = summits mod 2 + 2 * (broken mod 2)", 8));
  return examples;
}
