#include "session/learn/nb-learn-file.h"

#include "session/learn/nb-pupil.h"
#include "session/learn/nb-set-file.h"

#define STORED_NAME "learn.json"
#define JSON_EXTENSION ".json"

typedef struct
{
  char *pupil;
  char *class_folder; /* Or NULL. */
  /* Version 1 could hold these too. */
  GPtrArray *pupils; /* Of NbPupil. */
  GPtrArray *sets;   /* Of NbChapter. */
} LearnFile;

static gpointer
read_set (JsonObject *object, GError **error)
{
  const char *name = nb_json_get_text (object, "name", error);
  JsonArray *entries = nb_json_get_list (object, "challenges", error);
  g_autoptr (GPtrArray) positions = nb_position_array_new ();

  for (guint i = 0; *error == NULL && i < json_array_get_length (entries); i++)
    {
      NbPosition *position =
          nb_json_get_position (json_array_get_object_element (entries, i), "position", error);

      if (position != NULL)
        g_ptr_array_add (positions, position);
    }
  return *error == NULL ? nb_chapter_new_list (name, positions) : NULL;
}

static char *
print_nothing (gconstpointer set)
{
  return NULL;
}

const NbFileFormat nb_json_set_format = { "nimbers-set", 1, read_set,
                                          .free = (GDestroyNotify) nb_chapter_unref,
                                          .print = print_nothing };

static LearnFile *
file_new (const char *pupil)
{
  LearnFile self = { g_strdup (pupil), NULL, g_ptr_array_new_with_free_func (nb_pupil_free),
                     g_ptr_array_new_with_free_func (nb_json_set_format.free) };

  return g_memdup2 (&self, sizeof self);
}

static void
free_file (gpointer data)
{
  LearnFile *self = data;

  g_free (self->pupil);
  g_free (self->class_folder);
  g_ptr_array_unref (self->pupils);
  g_ptr_array_unref (self->sets);
  g_free (self);
}

static void
read_each (JsonObject *object,
           const char *name,
           const NbFileFormat *format,
           GPtrArray *values,
           GError **error)
{
  JsonArray *list = nb_json_get_list (object, name, error);

  for (guint i = 0; *error == NULL && i < json_array_get_length (list); i++)
    {
      gpointer value = format->read (json_array_get_object_element (list, i), error);

      if (value != NULL)
        g_ptr_array_add (values, value);
    }
}

static gpointer
read_file (JsonObject *object, GError **error)
{
  LearnFile *self = file_new (nb_json_get_text (object, "pupil", error));

  if (json_object_has_member (object, "class"))
    self->class_folder = g_uri_unescape_string (nb_json_get_text (object, "class", error), NULL);
  if (nb_json_get_number (object, "version", G_MAXINT, error) == 1)
    {
      read_each (object, "pupils", &nb_pupil_file_format, self->pupils, error);
      read_each (object, "sets", &nb_json_set_format, self->sets, error);
    }
  if (*error != NULL)
    g_clear_pointer (&self, free_file);
  return self;
}

static void
write_file (gconstpointer value, JsonBuilder *json)
{
  const LearnFile *self = value;

  nb_json_add_text (json, "pupil", self->pupil);
  if (self->class_folder != NULL)
    nb_json_take_text (json, "class", g_uri_escape_string (self->class_folder, "/ ", TRUE));
}

const NbFileFormat nb_learn_file_format = { "nimbers-learn", 2, read_file, write_file, free_file };

void
nb_learn_file_keep (NbAutosave *autosave, const char *pupil, const char *class_folder)
{
  LearnFile *file = file_new (pupil);

  file->class_folder = g_strdup (class_folder);
  nb_autosave_save (autosave, &nb_learn_file_format, STORED_NAME, file);
}

char *
nb_learn_file_name_pupil (const char *pupil)
{
  g_autofree char *file = nb_pupil_name_file (pupil);

  return g_build_filename (NB_PUPILS_FOLDER, file, NULL);
}

/* Takes over @value, which the file @source held, and adds it to the file @name. That name follows
 * from the source, so a conversion that was cut short can be done again without harm. */
static void
move_into (NbAutosave *autosave,
           const NbFileFormat *format,
           const char *name,
           gpointer value,
           const char *source)
{
  gpointer present = nb_autosave_load (autosave, format, name);

  if (present != NULL)
    {
      format->merge (present, NULL, value);
      format->free (value);
    }
  nb_autosave_move_out (autosave, format, name, present != NULL ? present : value, source);
}

static void
convert_json_sets (NbAutosave *autosave, gboolean removes_them)
{
  g_auto (GStrv) names = nb_autosave_list (autosave, NB_SETS_FOLDER, JSON_EXTENSION);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (NbChapter) set = nb_autosave_load (autosave, &nb_json_set_format, *name);
      g_autofree char *new_name = g_strdup_printf (
          "%.*s" NB_SET_EXTENSION, (int) (strlen (*name) - strlen (JSON_EXTENSION)), *name);

      if (set == NULL)
        continue;
      move_into (autosave, &nb_kept_set_format, new_name, nb_chapter_ref (set), *name);
      if (removes_them)
        nb_autosave_save (autosave, &nb_json_set_format, *name, g_steal_pointer (&set));
    }
}

static void
split_up (NbAutosave *autosave, const LearnFile *file)
{
  for (guint i = 0; i < file->pupils->len; i++)
    {
      const NbPupil *pupil = file->pupils->pdata[i];
      g_autofree char *name = nb_learn_file_name_pupil (pupil->name);

      move_into (autosave, &nb_pupil_file_format, name, nb_pupil_copy (pupil), STORED_NAME);
    }
  for (guint i = 0; i < file->sets->len; i++)
    {
      NbChapter *set = file->sets->pdata[i];
      g_autofree char *text = nb_element_print (set->data);
      g_autofree char *name = nb_element_find (set->data, "title") == NULL
                                  ? g_strdup (NB_COLLECTED_SET)
                                  : g_strdup_printf (NB_SETS_FOLDER "/0-%05u-%08x" NB_SET_EXTENSION,
                                                     i, g_str_hash (text));

      move_into (autosave, &nb_kept_set_format, name, nb_chapter_ref (set), STORED_NAME);
    }
  nb_learn_file_keep (autosave, file->pupil, NULL);
}

char *
nb_learn_file_open (NbAutosave *autosave, char **class_folder)
{
  LearnFile *file = nb_autosave_load (autosave, &nb_learn_file_format, STORED_NAME);
  gboolean holds_work = file != NULL && file->pupils->len + file->sets->len > 0;
  char *pupil = g_strdup (file != NULL ? file->pupil : "");

  *class_folder = g_strdup (file != NULL ? file->class_folder : NULL);
  /* The autosave guards one source for each file. If a set may have two, the JSON one stays until
   * the next start. */
  convert_json_sets (autosave, !holds_work);
  if (holds_work)
    split_up (autosave, file);
  g_clear_pointer (&file, free_file);
  return pupil;
}
