/* Version 1 of a set gave a goal or a claim by a name, with its arguments in further attributes.
 * None of those names is a formula, so they can be replaced in a set that states no version. */

#include "session/learn/nb-set-file.h"

typedef struct
{
  const char *name;
  const char *formula; /* With the names of attributes in braces. */
} Meaning;

static const Meaning goals[] = {
  { "is-p", "lost" },
  { "equals", "target" },
  { "has-none", "{measure} = 0" },
  { "comes-apart", "parts > 1" },
  { "longest-game", "length = {moves}" },
  { NULL },
};

static const Meaning claims[] = {
  { "states-equal", "lost = (a = b)" },
  { "terms-identical", "lost = alike" },
  { "total-even", "lost = (a mod 2 = b mod 2)" },
  { "both-even", "lost = (even(a) and even(b))" },
  { "solids-equal", "lost = (ones(a) = ones(b))" },
  { "heap-counts-solids", "lost = (ones(a) = b)" },
  { "heap-adds-places", "lost = (places(a) = b)" },
  { "leaves-remainder", "lost = (a mod {divisor} = {remainder})" },
  { "nimber-is-size", "nimber = size(1)" },
  { "nimber-alternates", "nimber = 2 - size(1) mod 2" },
  { "nimber-is-one-or-size", "odd(size(1)) and nimber = 1 or even(size(1)) and nimber = size(1)" },
  { NULL },
};

/* Moves the attribute into its gap in @formula, if it has one there. */
static void
absorb (GString *formula, NbElement *element, const char *attribute, const char *value)
{
  g_autofree char *gap = g_strdup_printf ("{%s}", attribute);

  if (value != NULL && g_string_replace (formula, gap, value, 0) > 0)
    nb_element_set (element, attribute, NULL);
}

static void
absorb_number (GString *formula, NbElement *element, const char *attribute, guint fallback)
{
  g_autofree char *digits =
      g_strdup_printf ("%u", nb_element_get_number (element, attribute, fallback));

  absorb (formula, element, attribute, digits);
}

static void
translate (NbElement *element, const char *attribute, const Meaning *meanings)
{
  g_autoptr (GString) formula = NULL;

  while (meanings->name != NULL
         && g_strcmp0 (meanings->name, nb_element_get (element, attribute)) != 0)
    meanings++;
  if (meanings->name == NULL)
    return;
  formula = g_string_new (meanings->formula);
  absorb_number (formula, element, "moves", 0);
  absorb_number (formula, element, "divisor", 1);
  absorb_number (formula, element, "remainder", 0);
  /* A step that counts ignores its goal, and needs its measure. */
  if (g_strcmp0 (nb_element_get (element, "kind"), "count") != 0)
    absorb (formula, element, "measure", nb_element_get (element, "measure"));
  nb_element_set (element, attribute, formula->str);
}

void
nb_chapter_data_upgrade (NbElement *chapter)
{
  if (nb_element_get_number (chapter, "version", 1) > 1)
    return;
  for (guint i = 0; i < chapter->children->len; i++)
    {
      NbElement *step = chapter->children->pdata[i];

      translate (step, "goal", goals);
      for (guint j = 0; j < step->children->len; j++)
        translate (step->children->pdata[j], "claim", claims);
    }
  nb_element_set (chapter, "version", G_STRINGIFY (NB_SET_VERSION));
}
