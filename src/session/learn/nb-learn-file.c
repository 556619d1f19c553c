#include "session/learn/nb-learn-file.h"

#include "games/nb-notation.h"
#include "solver/nb-survey.h"

NbLearnFile *
nb_learn_file_new (void)
{
  NbLearnFile *self = g_new (NbLearnFile, 1);
  *self = (NbLearnFile){ g_strdup (""),

                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                (GDestroyNotify) g_hash_table_unref),
                         g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref) };
  nb_learn_file_get_progress (self, "");
  return self;
}

static void
free_file (gpointer data)
{
  NbLearnFile *self = data;

  g_free (self->pupil);
  g_hash_table_unref (self->progress);
  g_ptr_array_unref (self->sets);
  g_free (self);
}

GHashTable *
nb_learn_file_get_progress (NbLearnFile *self, const char *pupil)
{
  if (!g_hash_table_contains (self->progress, pupil))
    g_hash_table_insert (self->progress, g_strdup (pupil),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL));
  return g_hash_table_lookup (self->progress, pupil);
}

static void
copy_id (gpointer id, gpointer unused, gpointer ids)
{
  g_hash_table_add (ids, g_strdup (id));
}

static void
copy_pupil (gpointer name, gpointer ids, gpointer copy)
{
  g_hash_table_foreach (ids, copy_id, nb_learn_file_get_progress (copy, name));
}

NbLearnFile *
nb_learn_file_copy (const NbLearnFile *self)
{
  NbLearnFile *copy = nb_learn_file_new ();

  g_free (copy->pupil);
  copy->pupil = g_strdup (self->pupil);
  g_hash_table_foreach (self->progress, copy_pupil, copy);
  for (guint i = 0; i < self->sets->len; i++)
    g_ptr_array_add (copy->sets, nb_chapter_ref (self->sets->pdata[i]));
  return copy;
}

static void
read_pupil (NbLearnFile *self, JsonObject *pupil, GError **error)
{
  GHashTable *ids = nb_learn_file_get_progress (self, nb_json_get_text (pupil, "name", error));
  JsonArray *done = nb_json_get_list (pupil, "done", error);

  for (guint i = 0; done != NULL && i < json_array_get_length (done); i++)
    g_hash_table_add (
        ids, g_strdup (nb_json_get_text (json_array_get_object_element (done, i), "id", error)));
}

static void
read_set (NbLearnFile *self, JsonObject *set, GError **error)
{
  JsonArray *entries = nb_json_get_list (set, "challenges", error);
  g_autoptr (GPtrArray) positions = nb_position_array_new ();

  for (guint i = 0; *error == NULL && i < json_array_get_length (entries); i++)
    {
      NbPosition *position =
          nb_json_get_position (json_array_get_object_element (entries, i), "position", error);

      if (position != NULL)
        g_ptr_array_add (positions, position);
    }
  if (positions->len > 0)
    g_ptr_array_add (self->sets,
                     nb_chapter_new_set (nb_json_get_text (set, "name", error), positions));
}

static gpointer
read_file (JsonObject *object, GError **error)
{
  NbLearnFile *self = nb_learn_file_new ();
  JsonArray *pupils = nb_json_get_list (object, "pupils", error);
  JsonArray *sets = nb_json_get_list (object, "sets", error);

  g_free (self->pupil);
  self->pupil = g_strdup (nb_json_get_text (object, "pupil", error));
  nb_learn_file_get_progress (self, self->pupil);
  for (guint i = 0; *error == NULL && i < json_array_get_length (pupils); i++)
    read_pupil (self, json_array_get_object_element (pupils, i), error);
  for (guint i = 0; *error == NULL && i < json_array_get_length (sets); i++)
    read_set (self, json_array_get_object_element (sets, i), error);
  if (*error != NULL)
    g_clear_pointer (&self, free_file);
  return self;
}

static void
write_id (gpointer id, gpointer unused, gpointer json)
{
  nb_json_add_text (json_builder_begin_object (json), "id", id);
  json_builder_end_object (json);
}

static void
write_pupil (gpointer name, gpointer ids, gpointer json)
{
  nb_json_add_text (json_builder_begin_object (json), "name", name);
  nb_json_begin_list (json, "done");
  g_hash_table_foreach (ids, write_id, json);
  json_builder_end_object (json_builder_end_array (json));
}

static void
write_position (gpointer position, gpointer json)
{
  nb_json_take_text (json_builder_begin_object (json), "position",
                     nb_position_to_string (position));
  json_builder_end_object (json);
}

static void
write_set (gpointer data, gpointer json)
{
  const NbChapter *set = data;

  nb_json_add_text (json_builder_begin_object (json), "name", set->name);
  nb_json_begin_list (json, "challenges");
  g_ptr_array_foreach (set->positions, write_position, json);
  json_builder_end_object (json_builder_end_array (json));
}

static void
write_file (gconstpointer value, JsonBuilder *json)
{
  const NbLearnFile *self = value;

  nb_json_add_text (json, "pupil", self->pupil);
  nb_json_begin_list (json, "pupils");
  g_hash_table_foreach (self->progress, write_pupil, json);
  json_builder_end_array (json);
  nb_json_begin_list (json, "sets");
  g_ptr_array_foreach (self->sets, write_set, json);
  json_builder_end_array (json);
}

const NbFileFormat nb_learn_file_format = { "nimbers-learn", 1, read_file, write_file, free_file };
