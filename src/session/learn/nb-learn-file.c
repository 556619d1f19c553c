#include "session/learn/nb-learn-file.h"

#include "storage/nb-json.h"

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
  return *error == NULL ? nb_chapter_new_set (name, positions) : NULL;
}

static void
write_position (gpointer position, gpointer json)
{
  nb_json_take_text (json_builder_begin_object (json), "position",
                     nb_position_to_string (position));
  json_builder_end_object (json);
}

static void
write_set (gconstpointer value, JsonBuilder *json)
{
  const NbChapter *set = value;

  nb_json_add_text (json, "name", set->name);
  nb_json_begin_list (json, "challenges");
  g_ptr_array_foreach (set->positions, write_position, json);
  json_builder_end_array (json);
}

const NbFileFormat nb_set_file_format = { "nimbers-set", 1, read_set, write_set,
                                          (GDestroyNotify) nb_chapter_unref };

NbLearnFile *
nb_learn_file_new (const char *pupil)
{
  NbLearnFile self = { g_strdup (pupil), g_ptr_array_new_with_free_func (nb_pupil_free),
                       g_ptr_array_new_with_free_func (nb_set_file_format.free) };

  return g_memdup2 (&self, sizeof self);
}

static void
free_file (gpointer data)
{
  NbLearnFile *self = data;

  g_free (self->pupil);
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
  NbLearnFile *self = nb_learn_file_new (nb_json_get_text (object, "pupil", error));

  read_each (object, "pupils", &nb_pupil_file_format, self->pupils, error);
  read_each (object, "sets", &nb_set_file_format, self->sets, error);
  if (*error != NULL)
    g_clear_pointer (&self, free_file);
  return self;
}

static void
write_file (gconstpointer value, JsonBuilder *json)
{
  nb_json_add_text (json, "pupil", ((const NbLearnFile *) value)->pupil);
  nb_json_begin_list (json, "pupils");
  nb_json_begin_list (json_builder_end_array (json), "sets");
  json_builder_end_array (json);
}

const NbFileFormat nb_learn_file_format = { "nimbers-learn", 1, read_file, write_file, free_file };
