#include "session/learn/nb-step-check.h"

#include "session/learn/nb-task-kind.h"

#define MOST_CHILDREN (3 * NB_MOST_LINES)

static gboolean
refuse (GError **error, const char *reason)
{
  return nb_fail (error, NB_ERROR_DAMAGED, "%s", reason);
}

static gboolean
are_twins (const NbPosition *position)
{
  const NbTerm *terms = position->terms;

  return position->n_terms == 2 && !position->misere && nb_term_is_nim_heap (&terms[0])
         && nb_term_is_nim_heap (&terms[1])
         && nb_term_theory (&terms[0])->get_nimber (&terms[0])
                == nb_term_theory (&terms[1])->get_nimber (&terms[1]);
}

/* @kind is NULL for a beat. */
static gboolean
check_pattern (const NbElement *step,
               const char *pattern,
               const guint dials[NB_N_DIALS],
               const NbTaskKind *kind,
               GError **error)
{
  g_autoptr (NbPosition) position = NULL;

  if (pattern == NULL)
    return refuse (error, _ ("It has no position."));
  if (nb_element_get (step, "to") == NULL && strstr (pattern, "{n") != NULL)
    return refuse (error, _ ("Its dials must start between “from” and “to”, which is at most 99."));
  position = nb_pattern_fill (pattern, dials, error);
  if (position == NULL)
    return FALSE;
  if (kind == &nb_kind_longest && nb_element_get (step, "twins") != NULL && !are_twins (position))
    return refuse (error, _ ("Twins must be two Nim heaps or Jim rows with the same nimber."));
  return kind == NULL || kind->accepts == NULL || kind->accepts (step, position, error);
}

gboolean
nb_step_data_check_dials (const NbElement *step, const guint dials[NB_N_DIALS], GError **error)
{
  const NbTaskKind *kind = nb_task_kind_find (nb_element_get (step, "kind"));
  const NbElement *child;

  for (guint i = 0; (child = nb_element_find_nth (step, "reason", i)) != NULL; i++)
    if (nb_element_get (child, "position") != NULL
        && !check_pattern (step, nb_element_get (child, "position"), dials, NULL, error))
      return FALSE;
  for (guint i = 0; (child = nb_element_find_nth (step, "case", i)) != NULL; i++)
    if (!check_pattern (step, nb_element_get (child, "position"), dials, kind, error))
      return FALSE;
  return nb_element_find (step, "case") != NULL
         || check_pattern (step, nb_element_get (step, "position"), dials, kind, error);
}

/* With the dials as they start, and at each end. */
gboolean
nb_step_data_check (const NbElement *step, GError **error)
{
  guint from = nb_element_get_number (step, "from", 0), to = nb_element_get_number (step, "to", 0);
  guint dials[][NB_N_DIALS] = { { 0 }, { from, from, from }, { to, to, to } };

  nb_exercise_get_dials ((NbExercise){ .data = step }, dials[0]);
  if (nb_task_kind_find (nb_element_get (step, "kind")) == NULL)
    return refuse (error, _ ("Its kind is missing or unknown."));
  if (step->children->len > MOST_CHILDREN)
    return refuse (error, _ ("It has too many parts."));
  if (from > to || to > NB_LARGEST_DIAL || MAX (dials[0][0], MAX (dials[0][1], dials[0][2])) > to)
    return refuse (error, _ ("Its dials must start between “from” and “to”, which is at most 99."));
  for (guint i = 0; i < (nb_element_get (step, "to") != NULL ? G_N_ELEMENTS (dials) : 1); i++)
    if (!nb_step_data_check_dials (step, dials[i], error))
      return FALSE;
  return TRUE;
}

static void
name_unused_attribute (const NbElement *element, const char *attribute, NbOmissions *omissions)
{
  if (nb_element_get (element, attribute) != NULL)
    nb_omissions_add (omissions, element->line,
                      _ ("The attribute “%s” has no meaning here, and is ignored."), attribute);
}

static void
name_repeats (const NbElement *parent, const char *const *names, NbOmissions *omissions)
{
  for (guint i = 0; i < parent->children->len; i++)
    {
      const NbElement *child = nb_element_get_child (parent, i);

      if (g_strv_contains (names, child->name) && nb_element_find (parent, child->name) != child)
        nb_omissions_add (omissions, child->line,
                          _ ("Only the first <%s> counts, so this one is ignored."), child->name);
    }
}

/* The attributes that only some kinds have. */
static const struct
{
  const char *attribute;
  const char *kinds[4];
} uses[] = {
  { "goal", { "move", "build" } }, { "target", { "move", "build" } }, { "moves", { NULL } },
  { "measure", { "count" } },      { "guided", { "move" } },          { "trail", { "longest" } },
  { "twins", { "longest" } },      { "part", { "bouton" } },          { "grid", { "conjecture" } },
  { "search", { "conjecture" } },  { "given", { "conjecture" } },     { "own", { "conjecture" } },
  { "builder", { "conjecture" } }, { "invent", { "open" } },          { "bare", { "slide" } },
};

gboolean
nb_step_data_uses (const NbElement *step, const char *attribute)
{
  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    if (g_str_equal (uses[i].attribute, attribute))
      return g_strv_contains (uses[i].kinds, nb_element_get (step, "kind"));
  return TRUE;
}

static void
name_unused_in_step (const NbElement *step, NbOmissions *omissions)
{
  const char *kind = nb_element_get (step, "kind");

  name_repeats (step, (const char *[]){ "title", "text", "question", "algebra", "paper", NULL },
                omissions);
  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    if (!nb_step_data_uses (step, uses[i].attribute))
      name_unused_attribute (step, uses[i].attribute, omissions);
  if (nb_element_find (step, "case") != NULL)
    name_unused_attribute (step, "position", omissions);
  for (guint i = 0; i < step->children->len; i++)
    {
      const NbElement *child = nb_element_get_child (step, i);

      if (g_str_equal (child->name, "reason") && nb_element_get (child, "position") != NULL)
        name_unused_attribute (child, "at", omissions);
      if (g_str_equal (child->name, "rule") && !g_str_equal (kind, "conjecture"))
        nb_omissions_add (omissions, child->line,
                          _ ("The tag <%s> has no meaning here, and is ignored."), child->name);
    }
}

void
nb_chapter_data_name_unused (const NbElement *chapter, NbOmissions *omissions)
{
  const NbElement *step;

  name_repeats (chapter, (const char *[]){ "title", "text", "notes", NULL }, omissions);
  for (guint i = 0; (step = nb_element_find_nth (chapter, "step", i)) != NULL; i++)
    name_unused_in_step (step, omissions);
}
