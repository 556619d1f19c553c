#include "session/learn/nb-phrases.h"

#include <glib/gi18n.h>

/* In bytes. No phrases make a longer one. */
#define LONGEST_CLAIM 400

/* A grid has one or two terms. The size of a term that is not there is 0. */
const NbPhrase nb_subjects[] = {
  { N_ ("each heap"), "size(1);size(terms)" },
  { N_ ("the first heap"), "size(1)" },
  { N_ ("the last heap"), "size(terms)" },
  { N_ ("their total"), "(size(1) + size(2))" },
  { N_ ("their difference"), "abs(size(1) - size(terms))" },
  { NULL },
};

/* A pupil may ask for a multiple of 0, which "mod" could not test. */
const NbPhrase nb_tests[] = {
  { N_ ("is even"), "even({x})" },
  { N_ ("is odd"), "odd({x})" },
  { N_ ("is the same as every heap"), "{x} = size(1) and {x} = size(terms)" },
  { N_ ("equals"), "{x} = {n}" },
  { N_ ("is a multiple of"), "gcd({x}, {n}) = {n}" },
  { N_ ("is 1 more than a multiple of"), "{x} > 0 and gcd({x} - 1, {n}) = {n}" },
  { NULL },
};

const NbPhrase nb_joints[] = {
  { N_ ("and that is all"), "{1}" },
  { N_ ("and also"), "({1}) and ({2})" },
  { N_ ("or else"), "({1}) or ({2})" },
  { NULL },
};

char *
nb_phrases_make_clause (const NbPhrase *subject, const NbPhrase *test, guint number)
{
  g_auto (GStrv) tested = g_strsplit (subject->formula, ";", -1);
  g_autofree char *digits = g_strdup_printf ("%u", number);
  GString *clause = g_string_new (NULL);

  for (guint i = 0; tested[i] != NULL; i++)
    {
      g_string_append_printf (clause, "%s%s", i > 0 ? " and " : "", test->formula);
      g_string_replace (clause, "{x}", tested[i], 0);
    }
  g_string_replace (clause, "{n}", digits, 0);
  return g_string_free (clause, FALSE);
}

char *
nb_phrases_join (const NbPhrase *joint, const char *first, const char *second)
{
  GString *formula = g_string_new (joint->formula);

  g_string_replace (formula, "{1}", first, 0);
  g_string_replace (formula, "{2}", second, 0);
  return g_string_free (formula, FALSE);
}

gboolean
nb_phrase_takes_number (const NbPhrase *test)
{
  return strstr (test->formula, "{n}") != NULL;
}

gboolean
nb_phrase_takes_second_clause (const NbPhrase *joint)
{
  return strstr (joint->formula, "{2}") != NULL;
}

char *
nb_phrases_make_claim (const char *formula)
{
  return g_strdup_printf ("lost = (%s)", formula);
}

static void
add_if_in (const char *claim,
           const NbPhrase *subject,
           const NbPhrase *test,
           guint number,
           GHashTable *clauses)
{
  g_autofree char *formula = nb_phrases_make_clause (subject, test, number);

  if (strstr (claim, formula) != NULL && !g_hash_table_contains (clauses, formula))
    g_hash_table_insert (
        clauses, g_steal_pointer (&formula),
        nb_phrase_takes_number (test)
            ? g_strdup_printf ("%s %s %u", _ (subject->words), _ (test->words), number)
            : g_strdup_printf ("%s %s", _ (subject->words), _ (test->words)));
}

/* The words of each clause that occurs in @claim, by its formula. */
static GHashTable *
find_clauses (const char *claim)
{
  GHashTable *clauses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  /* Wherever a test has a number, it also follows an equals sign. */
  for (const char *sign = claim; (sign = strchr (sign, '=')) != NULL; sign++)
    for (const NbPhrase *subject = nb_subjects; subject->words != NULL; subject++)
      for (const NbPhrase *test = nb_tests; test->words != NULL; test++)
        add_if_in (claim, subject, test, g_ascii_strtoull (sign + 1, NULL, 10), clauses);
  return clauses;
}

static gboolean
is_joined (const char *claim, const NbPhrase *joint, const char *first, const char *second)
{
  g_autofree char *formula = nb_phrases_join (joint, first, second);
  g_autofree char *made = nb_phrases_make_claim (formula);

  return g_str_equal (made, claim);
}

char *
nb_phrases_describe_claim (const char *claim)
{
  g_autoptr (GHashTable) clauses = find_clauses (strlen (claim) <= LONGEST_CLAIM ? claim : "");
  g_autoptr (GList) formulas = g_hash_table_get_keys (clauses);

  for (const NbPhrase *joint = nb_joints; joint->words != NULL; joint++)
    for (const GList *first = formulas; first != NULL; first = first->next)
      for (const GList *second = formulas; second != NULL; second = second->next)
        {
          const char *words = g_hash_table_lookup (clauses, first->data);

          if (!is_joined (claim, joint, first->data, second->data))
            continue;
          if (!nb_phrase_takes_second_clause (joint))
            /* Translators: %s is a clause, such as "their total is even". */
            return g_strdup_printf (_ ("It is P exactly when %s."), words);
          /* Translators: a clause, then "and also" or "or else", then another clause. */
          return g_strdup_printf (_ ("It is P exactly when %s, %s %s."), words, _ (joint->words),
                                  (char *) g_hash_table_lookup (clauses, second->data));
        }
  return NULL;
}
