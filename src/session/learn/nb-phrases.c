#include "session/learn/nb-phrases.h"

#include <glib/gi18n.h>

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
