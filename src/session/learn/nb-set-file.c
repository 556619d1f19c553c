#include "session/learn/nb-set-file.h"

#include "session/learn/nb-task-kind.h"
#include "storage/nb-whole-file.h"

#define VERSION 1
#define LARGEST_DIAL 99
#define MOST_CHILDREN (3 * NB_MOST_LINES)

static gboolean
refuse (GError **error, const char *reason)
{
  return nb_fail (error, NB_ERROR_DAMAGED, "%s", reason);
}

static gboolean
is_wording (const NbElement *element)
{
  return !g_str_equal (element->name, "case") && !g_str_equal (element->name, "rule");
}

static void
append_mechanics (const NbElement *element, GString *text)
{
  for (GStrv pair = element->attributes; *pair != NULL; pair += 2)
    if (!g_str_equal (pair[0], "id"))
      g_string_append_printf (text, "%s=%s\n", pair[0], pair[1]);
  for (guint i = 0; i < element->children->len; i++)
    if (!is_wording (nb_element_get_child (element, i)))
      append_mechanics (nb_element_get_child (element, i),
                        g_string_append (text, nb_element_get_child (element, i)->name));
}

/* Whether @step differs from a built-in one only in its words. */
static gboolean
is_reworded_lesson (const NbElement *step)
{
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  g_autoptr (GString) own = g_string_new (NULL);

  append_mechanics (step, own);
  for (guint i = 0; i < lessons->len; i++)
    for (guint k = 0; k < nb_chapter_get_length (lessons->pdata[i]); k++)
      {
        g_autoptr (GString) built_in = g_string_new (NULL);

        append_mechanics (nb_chapter_get_exercise (lessons->pdata[i], k).data, built_in);
        if (g_string_equal (own, built_in))
          return TRUE;
      }
  return FALSE;
}

/* With the dials as they start, and at each end. @kind is NULL for a beat. */
static gboolean
check_pattern (const NbElement *step, const char *pattern, const NbTaskKind *kind, GError **error)
{
  guint from = nb_element_get_number (step, "from", 0), to = nb_element_get_number (step, "to", 0);
  guint dials[][NB_N_DIALS] = { { 0 }, { from, from, from }, { to, to, to } };
  gboolean has_dials = nb_element_get (step, "to") != NULL;

  nb_exercise_get_dials ((NbExercise){ .data = step }, dials[0]);
  if (pattern == NULL)
    return refuse (error, _ ("It has no position."));
  if (from > to || to > LARGEST_DIAL || MAX (dials[0][0], MAX (dials[0][1], dials[0][2])) > to
      || (!has_dials && strstr (pattern, "{n") != NULL))
    return refuse (error, _ ("Its dials must start between “from” and “to”, which is at most 99."));
  for (guint i = 0; i < (has_dials ? G_N_ELEMENTS (dials) : 1); i++)
    {
      g_autoptr (NbPosition) position = nb_pattern_fill (pattern, dials[i], error);

      if (position == NULL || (kind != NULL && !kind->accepts (step, position, error)))
        return FALSE;
    }
  return TRUE;
}

gboolean
nb_step_data_check (const NbElement *step, GError **error)
{
  const NbTaskKind *kind = nb_task_kind_find (nb_element_get (step, "kind"));
  const NbElement *child;

  if (kind == NULL)
    return refuse (error, _ ("Its kind is missing or unknown."));
  if (step->children->len > MOST_CHILDREN)
    return refuse (error, _ ("It has too many parts."));
  for (guint i = 0; (child = nb_element_find_nth (step, "reason", i)) != NULL; i++)
    if (nb_element_get (child, "position") != NULL
        && !check_pattern (step, nb_element_get (child, "position"), NULL, error))
      return FALSE;
  if (kind->accepts == NULL || nb_element_get (step, "twins") != NULL)
    return is_reworded_lesson (step)
           || refuse (error, _ ("In a step of this kind, only the words can be changed."));
  for (guint i = 0; (child = nb_element_find_nth (step, "case", i)) != NULL; i++)
    if (!check_pattern (step, nb_element_get (child, "position"), kind, error))
      return FALSE;
  return nb_element_find (step, "case") != NULL
         || check_pattern (step, nb_element_get (step, "position"), kind, error);
}

/* Whether every step can be asked and marked. */
static gboolean
check_chapter (const NbElement *chapter, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_steps = nb_element_count (chapter, "step");

  if (!g_str_equal (chapter->name, "chapter") || nb_element_get (chapter, "id") == NULL)
    return refuse (error, _ ("A set starts with a “chapter” that has an “id”."));
  if (nb_element_get_number (chapter, "version", VERSION) > VERSION)
    return nb_fail (error, NB_ERROR_NEWER, _ ("The set is from a newer Nimbers."));
  if (nb_element_find (chapter, "title") == NULL)
    return refuse (error, _ ("The set has no title."));
  if (n_steps == 0 || chapter->children->len > NB_MAX_OWN_STEPS + 2)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A set has from 1 to 500 challenges."));
  for (guint i = 0; i < n_steps; i++)
    {
      const NbElement *step = nb_element_find_nth (chapter, "step", i);
      const char *id = nb_element_get (step, "id");
      g_autoptr (GError) cause = NULL;

      if (id == NULL || (!g_hash_table_add (ids, (gpointer) id) && *id != '='))
        refuse (&cause, _ ("It needs an “id” that no other step has."));
      if (cause != NULL || !nb_step_data_check (step, &cause))
        /* Translators: %s is a sentence that says why. */
        return nb_fail (error, NB_ERROR_DAMAGED, _ ("Challenge %u cannot be asked. %s"), i + 1,
                        cause->message);
    }
  return TRUE;
}

static gpointer
parse (GBytes *bytes, NbOmissions *omissions, GError **error)
{
  g_autoptr (NbElement) data = nb_element_parse (g_bytes_get_data (bytes, NULL), error);

  return data != NULL && check_chapter (data, error) ? nb_chapter_new_own (g_steal_pointer (&data))
                                                     : NULL;
}

static char *
print (gconstpointer set)
{
  return nb_chapter_get_length (set) > 0 ? nb_element_print (((const NbChapter *) set)->data)
                                         : NULL;
}

const NbFileFormat nb_chapter_file_format = { "chapter", VERSION,
                                              .free = (GDestroyNotify) nb_chapter_unref,
                                              .parse = parse, .print = print };

void
nb_element_give_new_id (NbElement *element)
{
  g_autofree char *id = g_strdup_printf ("%08x%04x", g_random_int (), g_random_int () >> 16);

  nb_element_set (element, "id", id);
}

NbElement *
nb_step_data_new (const char *kind, const NbPosition *position)
{
  NbElement *step = nb_element_new ("step");
  g_autofree char *text = nb_position_to_string (position);

  nb_element_give_new_id (step);
  nb_element_set (step, "kind", kind);
  nb_element_set (step, "position", text);
  return step;
}

NbElement *
nb_chapter_copy_data (const NbChapter *self)
{
  NbElement *data = self != NULL && self->positions == NULL ? nb_element_copy (self->data)
                                                            : nb_element_new ("chapter");

  if (self == NULL || !self->is_own)
    nb_element_give_new_id (data);
  nb_element_set (data, "version", G_STRINGIFY (VERSION));
  if (self == NULL || self->positions != NULL)
    nb_element_set_lines (data, "title",
                          self != NULL ? nb_chapter_get_title (self) : _ ("New Set"));
  for (guint i = 0; self != NULL && self->positions != NULL && i < self->positions->len; i++)
    {
      NbElement *step = nb_step_data_new ("who-wins", self->positions->pdata[i]);
      g_autofree char *id = g_strconcat ("=", nb_element_get (step, "position"), NULL);

      nb_element_set (step, "id", id);
      g_ptr_array_add (data->children, step);
    }
  return data;
}

static char *
list_positions (NbChapter *set)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < nb_chapter_get_length (set); i++)
    {
      guint dials[NB_N_DIALS];
      g_autoptr (NbPosition) position = NULL;
      g_autofree char *line = NULL;

      nb_exercise_get_dials (nb_chapter_get_exercise (set, i), dials);
      position = nb_exercise_get_position (nb_chapter_get_exercise (set, i), 0, dials);
      line = nb_position_to_string (position);
      g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

gboolean
nb_set_write (NbChapter *set, const char *path, GError **error)
{
  g_autoptr (NbElement) data =
      nb_path_has_extension (path, ".txt") ? NULL : nb_chapter_copy_data (set);
  g_autofree char *text = data != NULL ? nb_element_print (data) : list_positions (set);

  return (data == NULL || check_chapter (data, error))
         && nb_file_write (path, text, strlen (text), error);
}
