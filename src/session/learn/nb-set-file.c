#include "session/learn/nb-set-file.h"

#include "session/learn/nb-step-check.h"
#include "storage/nb-whole-file.h"
#include "storage/nb-xml.h"

#define VERSION 1
#define SCHEMA "nimbers-set.xsd"

static gboolean
refuse (GError **error, const char *reason)
{
  return nb_fail (error, NB_ERROR_DAMAGED, "%s", reason);
}

static gboolean
refuse_step (const NbElement *step, guint number, const GError *cause, GError **error)
{
  if (step->line == 0)
    /* Translators: %s is a sentence that says why. */
    return nb_fail (error, NB_ERROR_DAMAGED, _ ("Challenge %u cannot be asked. %s"), number,
                    cause->message);
  /* Translators: %s is a sentence that says why. */
  return nb_fail (error, NB_ERROR_DAMAGED, _ ("Challenge %u, in line %u, cannot be asked. %s"),
                  number, step->line, cause->message);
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
        return refuse_step (step, i + 1, cause, error);
    }
  return TRUE;
}

/* The rest of the program asks only whether a switch is there. */
static void
drop_switches_that_are_off (NbElement *element)
{
  static const char *const switches[] = { "theory", "older", "plain", "unequal",
                                          "guided", "trail", "twins", "builder" };

  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      const char *value = nb_element_get (element, switches[i]);

      if (value != NULL
          && !g_regex_match_simple ("^\\s*(yes|true|on|1)\\s*$", value, G_REGEX_CASELESS, 0))
        nb_element_set (element, switches[i], NULL);
    }
}

/* These go where there is room for one line of plain text. */
static void
flatten_labels (NbElement *element, gboolean is_chapter)
{
  for (guint i = 0; i < element->children->len; i++)
    {
      NbElement *child = element->children->pdata[i];
      g_autoptr (NbProse) rich = NULL;

      if (!is_chapter && !g_str_equal (child->name, "title") && !g_str_equal (child->name, "rule"))
        continue;
      rich = child->prose;
      child->prose = nb_prose_new (rich->text->str);
    }
}

static gpointer
parse (GBytes *bytes, NbOmissions *omissions, GError **error)
{
  g_autoptr (NbElement) data = nb_xml_read (bytes, SCHEMA, omissions, error);

  if (data == NULL)
    return NULL;
  for (guint i = 0; i <= data->children->len; i++)
    {
      NbElement *element = i < data->children->len ? data->children->pdata[i] : data;

      drop_switches_that_are_off (element);
      flatten_labels (element, element == data);
    }
  if (!check_chapter (data, error))
    return NULL;
  nb_chapter_data_name_unused (data, omissions);
  return nb_chapter_new_own (g_steal_pointer (&data));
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
