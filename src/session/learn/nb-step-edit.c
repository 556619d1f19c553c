#include "session/learn/nb-step-edit.h"

#include "games/nb-notation.h"
#include "session/learn/nb-grid-range.h"
#include "session/learn/nb-step-check.h"

#define USUAL_DIAL_END 16

static const char *const attributes[] = {
  [NB_PICTURE_CASE] = "position", [NB_PICTURE_TARGET] = "target",   [NB_PICTURE_GRID] = "grid",
  [NB_PICTURE_SEARCH] = "search", [NB_PICTURE_REASON] = "position",
};
static const char *const dial_attributes[] = { "n", "m", "k", "from", "to", "unequal" };

NbElement *
nb_step_find_holder (const NbElement *step, NbStepPicture picture)
{
  if (picture.kind == NB_PICTURE_REASON)
    return (NbElement *) nb_element_find_nth (step, "reason", picture.index);
  if (picture.kind == NB_PICTURE_CASE && nb_element_find (step, "case") != NULL)
    return (NbElement *) nb_element_find_nth (step, "case", picture.index);
  return picture.index == 0 && nb_element_get (step, attributes[picture.kind]) != NULL
             ? (NbElement *) step
             : NULL;
}

NbStepPicture
nb_step_get_main_picture (const NbElement *step)
{
  return (NbStepPicture){ nb_element_get (step, "grid") != NULL ? NB_PICTURE_GRID
                                                                : NB_PICTURE_CASE };
}

const char *
nb_step_get_pattern (const NbElement *step, NbStepPicture picture)
{
  const NbElement *holder = nb_step_find_holder (step, picture);

  return holder != NULL ? nb_element_get (holder, attributes[picture.kind]) : NULL;
}

static void
set_number (NbElement *step, const char *attribute, guint number)
{
  g_autofree char *digits = g_strdup_printf ("%u", number);

  nb_element_set (step, attribute, digits);
}

static void
write_position (NbElement *element, const char *attribute, const NbPosition *position)
{
  g_autofree char *text = position != NULL ? nb_position_to_string (position) : NULL;

  nb_element_set (element, attribute, text);
}

static NbPosition *
read_case (const NbElement *step, guint index)
{
  guint dials[NB_N_DIALS];

  nb_exercise_get_dials ((NbExercise){ .data = step }, dials);
  return nb_exercise_get_position ((NbExercise){ .data = step }, index, dials);
}

static gboolean
has_dial (const char *pattern)
{
  return pattern != NULL && g_regex_match_simple ("\\{[nmk]", pattern, 0, 0);
}

gboolean
nb_step_has_dials (const NbElement *step)
{
  for (guint i = 0; i < nb_exercise_count_cases ((NbExercise){ .data = step }); i++)
    if (has_dial (nb_step_get_pattern (step, (NbStepPicture){ NB_PICTURE_CASE, i })))
      return TRUE;
  return FALSE;
}

/* Dials that were typed start in a usual range. */
static void
give_dials_a_range (NbElement *step)
{
  if (nb_element_get (step, "to") != NULL || !nb_step_has_dials (step))
    return;
  for (guint i = 0; i < NB_N_DIALS; i++)
    set_number (step, dial_attributes[i], i + 3);
  set_number (step, "from", 1);
  set_number (step, "to", USUAL_DIAL_END);
}

/* The first cell stays if it can. */
static void
follow_grid (NbElement *step)
{
  g_autoptr (NbPosition) last = nb_element_get_position (step, "grid");
  g_autoptr (NbPosition) first = nb_element_get_position (step, "position");
  g_autoptr (NbRange) range =
      first != NULL && last != NULL ? nb_grid_range_new (first, last, NB_MOST_CELLS) : NULL;
  g_autoptr (NbPosition) search = NULL;

  if (last == NULL)
    return;
  if (range == NULL || first->misere != last->misere
      || first->terms[0].rules != last->terms[0].rules)
    {
      g_clear_pointer (&first, nb_position_unref);
      first = nb_grid_find_first (last);
    }
  if (first == NULL)
    return;
  search = nb_grid_find_search (first, last);
  write_position (step, "position", first);
  write_position (step, "search", search);
}

void
nb_step_set_pattern (NbElement *step, NbStepPicture picture, const char *pattern)
{
  NbElement *holder = nb_step_find_holder (step, picture);

  nb_element_set (holder, attributes[picture.kind], pattern);
  if (picture.kind == NB_PICTURE_REASON)
    {
      nb_element_set (holder, "at", NULL);
      nb_element_set (holder, "played", NULL);
    }
  if (picture.kind == NB_PICTURE_GRID)
    follow_grid (step);
  give_dials_a_range (step);
}

/* The size of a term is the first number in its notation, if it can be a dial at all. */
static char *
write_with_dials (NbElement *step, const NbPosition *position)
{
  g_autoptr (GRegex) number = g_regex_new ("[0-9]+", 0, 0, NULL);
  GString *pattern = g_string_new (position->misere ? "misere " : "");
  guint n_dials = 0, largest = nb_element_get_number (step, "to", USUAL_DIAL_END);

  for (guint i = 0; i < position->n_terms; i++)
    {
      const NbTerm *term = &position->terms[i];
      g_autofree char *text = nb_term_to_string (term);
      g_autofree char *size = g_strdup_printf ("%" PRIu64, nb_term_get_size (term));
      g_autoptr (GMatchInfo) match = NULL;
      int start = 0, end = 0;

      g_string_append (pattern, i > 0 ? " + " : "");
      if (g_regex_match (number, text, 0, &match))
        g_match_info_fetch_pos (match, 0, &start, &end);
      if (n_dials == NB_N_DIALS || nb_term_game (term)->spell != NULL
          || strlen (size) != (gsize) (end - start) || !g_str_has_prefix (text + start, size))
        {
          g_string_append (pattern, text);
          continue;
        }
      g_string_append_printf (pattern, "%.*s{%c}%s", start, text, NB_DIAL_NAMES[n_dials],
                              text + end);
      nb_element_set (step, dial_attributes[n_dials++], size);
      largest = MAX (largest, nb_term_get_size (term));
    }
  if (n_dials > 0)
    {
      set_number (step, "from", nb_element_get_number (step, "from", 1));
      set_number (step, "to", largest);
    }
  return g_string_free (pattern, FALSE);
}

void
nb_step_set_position (NbElement *step, NbStepPicture picture, const NbPosition *position)
{
  g_autofree char *pattern =
      picture.kind == NB_PICTURE_CASE && has_dial (nb_step_get_pattern (step, picture))
          ? write_with_dials (step, position)
          : nb_position_to_string (position);

  nb_step_set_pattern (step, picture, pattern);
}

static void
drop_dials (NbElement *step)
{
  guint dials[NB_N_DIALS];

  nb_exercise_get_dials ((NbExercise){ .data = step }, dials);
  for (guint i = 0; i <= step->children->len; i++)
    {
      NbElement *holder = i < step->children->len ? step->children->pdata[i] : step;
      const char *pattern = nb_element_get (holder, "position");
      g_autoptr (NbPosition) position =
          has_dial (pattern) ? nb_pattern_fill (pattern, dials, NULL) : NULL;

      if (position != NULL)
        write_position (holder, "position", position);
    }
  for (guint i = 0; i < G_N_ELEMENTS (dial_attributes); i++)
    nb_element_set (step, dial_attributes[i], NULL);
}

void
nb_step_set_dials (NbElement *step, guint index, gboolean wanted)
{
  g_autoptr (NbPosition) position = read_case (step, index);
  g_autofree char *pattern = wanted ? write_with_dials (step, position) : NULL;

  if (wanted)
    nb_step_set_pattern (step, (NbStepPicture){ NB_PICTURE_CASE, index }, pattern);
  else
    drop_dials (step);
}

void
nb_step_remove_child (NbElement *step, const char *name, guint index)
{
  g_ptr_array_remove (step->children, (gpointer) nb_element_find_nth (step, name, index));
  if (nb_element_find (step, "rule") == NULL)
    nb_element_set (step, "builder", NULL);
}

static void
remove_children (NbElement *step, const char *name)
{
  while (nb_element_find (step, name) != NULL)
    nb_step_remove_child (step, name, 0);
}

/* Leaves the step with the one position @pattern. */
static void
set_only_case (NbElement *step, const char *pattern)
{
  g_autofree char *kept = g_strdup (pattern);

  remove_children (step, "case");
  nb_element_set (step, "position", kept);
}

static void
drop_unused (NbElement *step)
{
  g_auto (GStrv) pairs = g_strdupv (step->attributes);

  for (GStrv pair = pairs; *pair != NULL; pair += 2)
    if (!nb_step_data_uses (step, pair[0]))
      nb_element_set (step, pair[0], NULL);
  if (nb_element_get (step, "grid") == NULL)
    remove_children (step, "rule");
}

void
nb_step_set_kind (NbElement *step, const char *kind, gboolean from_scratch)
{
  const NbElement *usual = nb_element_find_by_id (nb_get_usual_steps (), kind);

  /* Of a grid, the last cell is the one that says most. */
  if (nb_element_get (step, "grid") != NULL)
    set_only_case (step, nb_element_get (step, "grid"));
  if (from_scratch || g_str_equal (kind, "conjecture"))
    drop_dials (step);
  if (from_scratch)
    set_only_case (step, nb_element_get (usual, "position"));
  nb_element_set (step, "kind", kind);
  drop_unused (step);
  for (GStrv pair = usual->attributes; *pair != NULL; pair += 2)
    if (nb_element_get (step, pair[0]) == NULL && !g_str_equal (pair[0], "position"))
      nb_element_set (step, pair[0], pair[1]);
  if (!g_str_equal (kind, "conjecture"))
    return;
  nb_element_set (step, "grid", nb_step_get_pattern (step, (NbStepPicture){ NB_PICTURE_CASE }));
  set_only_case (step, NULL);
  follow_grid (step);
}

void
nb_step_set_target (NbElement *step, gboolean wanted)
{
  g_autoptr (NbPosition) start = wanted ? read_case (step, 0) : NULL;

  write_position (step, "target", start);
}

static void
append_case (NbElement *step, const char *pattern)
{
  NbElement *added = nb_element_new ("case");

  nb_element_set (added, "position", pattern);
  g_ptr_array_add (step->children, added);
}

void
nb_step_add_case (NbElement *step, guint index)
{
  if (nb_element_find (step, "case") == NULL)
    append_case (step, nb_element_get (step, "position"));
  append_case (step, nb_step_get_pattern (step, (NbStepPicture){ NB_PICTURE_CASE, index }));
  nb_element_set (step, "position", NULL);
}

void
nb_step_remove_case (NbElement *step, guint index)
{
  const NbElement *first;

  nb_step_remove_child (step, "case", index);
  first = nb_element_find (step, "case");
  if (nb_element_count (step, "case") == 1 && first->prose->text->len == 0)
    set_only_case (step, nb_element_get (first, "position"));
}

NbElement *
nb_step_insert_reason (NbElement *step, guint index)
{
  NbElement *reason = nb_element_new ("reason");
  guint at;

  g_ptr_array_insert (
      step->children,
      g_ptr_array_find (step->children, nb_element_find_nth (step, "reason", index), &at) ? (int) at
                                                                                          : -1,
      reason);
  return reason;
}

void
nb_step_add_rule (NbElement *step, const char *claim, const char *words)
{
  NbElement *rule = nb_element_new ("rule");

  if (nb_element_find (step, "rule") == NULL)
    nb_element_set (step, "builder", "yes");
  nb_element_set (rule, "claim", claim);
  nb_prose_append (rule->prose, words, NB_EMPHASIS_NONE);
  g_ptr_array_add (step->children, rule);
  if (nb_element_get (step, "search") == NULL)
    follow_grid (step);
}

void
nb_element_set_mark (NbElement *self, const char *mark, gboolean shown)
{
  const char *before = nb_element_get (self, "show");
  g_auto (GStrv) marks = g_strsplit (before != NULL ? before : "", " ", -1);
  g_autoptr (GString) after = g_string_new (shown ? mark : "");

  for (GStrv other = marks; *other != NULL; other++)
    if (**other != '\0' && !g_str_equal (*other, mark))
      g_string_append_printf (after, "%s%s", after->len > 0 ? " " : "", *other);
  /* A reason that names no marks would keep those of the one before it. */
  nb_element_set (self, "show",
                  after->len > 0 || g_str_equal (self->name, "reason") ? after->str : NULL);
}

gboolean
nb_steps_ask_the_same (const NbElement *a, const NbElement *b)
{
  static const char *const telling[] = { "kind", "goal", "target", "grid", "measure", "part" };
  guint n_cases = nb_exercise_count_cases ((NbExercise){ .data = a });

  for (guint i = 0; i < G_N_ELEMENTS (telling); i++)
    if (g_strcmp0 (nb_element_get (a, telling[i]), nb_element_get (b, telling[i])) != 0)
      return FALSE;
  for (guint i = 0; i <= n_cases; i++)
    if (g_strcmp0 (nb_step_get_pattern (a, (NbStepPicture){ NB_PICTURE_CASE, i }),
                   nb_step_get_pattern (b, (NbStepPicture){ NB_PICTURE_CASE, i }))
        != 0)
      return FALSE;
  return TRUE;
}
