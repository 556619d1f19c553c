#include "study/pyranim/nb-question.h"

#include "study/pyranim/nb-states.h"

#include <glib/gi18n.h>

static char *
trim (const char *text)
{
  return g_strstrip (g_strdup (text != NULL ? text : ""));
}

NbQuestion *
nb_question_new (const char *name, const char *where, const char *claim, guint tiers)
{
  NbQuestion question = { trim (name), trim (where), trim (claim), tiers };

  return g_atomic_rc_box_dup (sizeof question, &question);
}

NbQuestion *
nb_question_ref (NbQuestion *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbQuestion *self = data;

  g_free (self->name);
  g_free (self->where);
  g_free (self->claim);
}

void
nb_question_unref (NbQuestion *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
nb_question_parse_formula (const char *text, NbCondition **formula, GError **error)
{
  g_autofree char *trimmed = trim (text);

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
