#include "session/learn/nb-set-file.h"

#include "session/learn/nb-step-check.h"
#include "storage/nb-merge.h"
#include "storage/nb-whole-file.h"
#include "storage/nb-xml.h"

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
    return nb_fail (error, NB_ERROR_DAMAGED, _ ("Step %u cannot be asked. %s"), number,
                    cause->message);
  /* Translators: %s is a sentence that says why. */
  return nb_fail (error, NB_ERROR_DAMAGED, _ ("Step %u, in line %u, cannot be asked. %s"), number,
                  step->line, cause->message);
}

static gboolean
check_version (const NbChapter *set, GError **error)
{
  return nb_element_get_number (set->data, "version", NB_SET_VERSION) <= NB_SET_VERSION
         || nb_fail (error, NB_ERROR_NEWER, _ ("The set is from a newer Nimbers."));
}

/* Whether every step can be asked and marked. */
static gboolean
check_steps (const NbChapter *set, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < set->steps->len; i++)
    {
      const NbElement *step = set->steps->pdata[i];
      const char *id = nb_element_get (step, "id");
      g_autoptr (GError) cause = NULL;

      if (id == NULL || (!g_hash_table_add (ids, (gpointer) id) && *id != '='))
        refuse (&cause, _ ("It needs an “id” that no other step has."));
      if (cause != NULL || !nb_step_data_check (step, &cause))
        return refuse_step (step, i + 1, cause, error);
    }
  return TRUE;
}

static gboolean
check_chapter (const NbChapter *set, GError **error)
{
  if (!g_str_equal (set->data->name, "chapter") || nb_element_get (set->data, "id") == NULL)
    return refuse (error, _ ("A set starts with a “chapter” that has an “id”."));
  if (!check_version (set, error))
    return FALSE;
  if (nb_element_find (set->data, "title") == NULL)
    return refuse (error, _ ("The set has no title."));
  if (set->steps->len == 0 || set->steps->len > NB_MAX_OWN_STEPS)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A set has from 1 to 500 steps."));
  return check_steps (set, error);
}

/* The rest of the program asks only whether a switch is there. */
static void
drop_switches_that_are_off (NbElement *element)
{
  static const char *const switches[] = { "theory", "older",  "plain",   "unequal", "guided",
                                          "trail",  "twins",  "builder", "why",     "later",
                                          "invent", "played", "bare" };

  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      const char *value = nb_element_get (element, switches[i]);

      if (value != NULL
          && !g_regex_match_simple ("^\\s*(yes|true|on|1)\\s*$", value, G_REGEX_CASELESS, 0))
        nb_element_set (element, switches[i], NULL);
    }
  for (guint i = 0; i < element->children->len; i++)
    drop_switches_that_are_off (element->children->pdata[i]);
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

/* The set is not checked yet. */
static NbChapter *
read_set (GBytes *bytes, NbOmissions *omissions, GError **error)
{
  NbElement *data = nb_xml_read (bytes, SCHEMA, omissions, error);

  if (data == NULL)
    return NULL;
  for (guint i = 0; i <= data->children->len; i++)
    {
      NbElement *element = i < data->children->len ? data->children->pdata[i] : data;

      flatten_labels (element, element == data);
    }
  drop_switches_that_are_off (data);
  nb_chapter_data_upgrade (data);
  return nb_chapter_new_own (data);
}

static gpointer
parse_chapter (GBytes *bytes, NbOmissions *omissions, GError **error)
{
  g_autoptr (NbChapter) set = read_set (bytes, omissions, error);

  if (set == NULL || !check_chapter (set, error))
    return NULL;
  nb_chapter_data_name_unused (set->data, omissions);
  return g_steal_pointer (&set);
}

static gpointer
parse_kept (GBytes *bytes, NbOmissions *omissions, GError **error)
{
  g_autoptr (NbChapter) set = read_set (bytes, NULL, error);
  gboolean is_sound =
      set != NULL
      && (nb_chapter_is_list (set) ? check_version (set, error) && check_steps (set, error)
                                   : check_chapter (set, error));

  return is_sound ? g_steal_pointer (&set) : NULL;
}

/* The list that Explore adds to has no title. It keeps its file even when it is empty, so that
 * another copy of the app does not bring back what was removed. */
static char *
print (gconstpointer value)
{
  const NbChapter *set = value;

  return set->steps->len > 0 || nb_element_find (set->data, "title") == NULL
             ? nb_element_print (set->data)
             : NULL;
}

static char *
identify_child (gconstpointer child)
{
  return g_strconcat (((const NbElement *) child)->name, " ", nb_element_get (child, "id"), NULL);
}

/* Steps only come and go. A set whose words change gets another file. */
static void
merge (gpointer into, gconstpointer base, gconstpointer changed)
{
  static const NbListRules rules = { identify_child, (GBoxedCopyFunc) nb_element_copy };

  nb_merge_lists (&rules, ((NbChapter *) into)->data->children,
                  base != NULL ? ((const NbChapter *) base)->data->children : NULL,
                  ((const NbChapter *) changed)->data->children);
  nb_chapter_find_steps (into);
}

const NbFileFormat nb_chapter_file_format = { "chapter", NB_SET_VERSION,
                                              .free = (GDestroyNotify) nb_chapter_unref,
                                              .parse = parse_chapter, .print = print };
const NbFileFormat nb_kept_set_format = {
  "chapter",      NB_SET_VERSION,      .free = (GDestroyNotify) nb_chapter_unref,
  .merge = merge, .parse = parse_kept, .print = print
};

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
  gboolean is_new = self == NULL || nb_chapter_is_list (self);
  NbElement *data = is_new ? nb_element_new ("chapter") : nb_element_copy (self->data);

  if (is_new || !self->is_own)
    nb_element_give_new_id (data);
  nb_element_set (data, "version", G_STRINGIFY (NB_SET_VERSION));
  if (is_new)
    nb_element_set_lines (data, "title",
                          self != NULL ? nb_chapter_get_title (self) : _ ("New Set"));
  for (guint i = 0; is_new && self != NULL && i < self->steps->len; i++)
    g_ptr_array_add (data->children, nb_element_copy (self->steps->pdata[i]));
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
  g_autoptr (NbChapter) copy =
      nb_path_has_extension (path, ".txt") ? NULL : nb_chapter_new_own (nb_chapter_copy_data (set));
  g_autofree char *text = copy != NULL ? nb_element_print (copy->data) : list_positions (set);

  return (copy == NULL || check_chapter (copy, error))
         && nb_file_write (path, text, strlen (text), error);
}
