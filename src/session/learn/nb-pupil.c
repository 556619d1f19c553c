#include "session/learn/nb-pupil.h"

#define HASH_DIGITS 16

NbPupil *
nb_pupil_new (const char *name)
{
  NbPupil self = { g_strdup (name), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  return g_memdup2 (&self, sizeof self);
}

NbWork *
nb_pupil_get_work (NbPupil *self, const char *id)
{
  if (!g_hash_table_contains (self->work, id))
    g_hash_table_insert (self->work, g_strdup (id), g_new0 (NbWork, 1));
  return g_hash_table_lookup (self->work, id);
}

NbResult
nb_pupil_get_result (const NbPupil *self, const char *id)
{
  const NbWork *work = g_hash_table_lookup (self->work, id);

  if (g_hash_table_contains (self->done, id))
    return work != NULL && work->helped ? NB_RESULT_HELPED : NB_RESULT_ALONE;
  if (work == NULL)
    return NB_RESULT_NOT_TRIED;
  return work->attempts > 0 || work->helped ? NB_RESULT_STUCK : NB_RESULT_STARTED;
}

static gboolean
remove_what_is_lost (GHashTable *into, GHashTable *base, GHashTable *changed)
{
  gboolean removed = FALSE;
  GHashTableIter ids;
  gpointer id;

  for (g_hash_table_iter_init (&ids, base); g_hash_table_iter_next (&ids, &id, NULL);)
    removed |= !g_hash_table_contains (changed, id) && g_hash_table_remove (into, id);
  return removed;
}

static gboolean
merge_work (NbPupil *self, const char *id, const NbWork *base, const NbWork *more)
{
  NbWork *work;
  NbWork old;

  if (base != NULL && memcmp (base, more, sizeof *base) == 0)
    return FALSE;
  work = nb_pupil_get_work (self, id);
  old = *work;
  *work = (NbWork){ MAX (old.attempts, more->attempts), MAX (old.hints, more->hints),
                    MAX (old.answers, more->answers), old.helped || more->helped,
                    MAX (old.time, more->time) };
  return memcmp (work, &old, sizeof old) != 0;
}

gboolean
nb_pupil_merge (NbPupil *self, const NbPupil *base, const NbPupil *changed)
{
  gboolean differs = FALSE;
  GHashTableIter ids;
  gpointer id, work;

  if (base != NULL)
    {
      differs |= remove_what_is_lost (self->done, base->done, changed->done);
      differs |= remove_what_is_lost (self->work, base->work, changed->work);
    }
  for (g_hash_table_iter_init (&ids, changed->done); g_hash_table_iter_next (&ids, &id, NULL);)
    if (base == NULL || !g_hash_table_contains (base->done, id))
      differs |= g_hash_table_add (self->done, g_strdup (id));
  for (g_hash_table_iter_init (&ids, changed->work); g_hash_table_iter_next (&ids, &id, &work);)
    differs |=
        merge_work (self, id, base != NULL ? g_hash_table_lookup (base->work, id) : NULL, work);
  return differs;
}

NbPupil *
nb_pupil_copy (const NbPupil *self)
{
  NbPupil *copy = nb_pupil_new (self->name);

  nb_pupil_merge (copy, NULL, self);
  copy->class_folder = g_strdup (self->class_folder);
  return copy;
}

void
nb_pupil_free (gpointer data)
{
  NbPupil *self = data;

  g_hash_table_unref (self->done);
  g_hash_table_unref (self->work);
  g_free (self->class_folder);
  g_free (self->name);
  g_free (self);
}

char *
nb_pupil_fold_name (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", g_strstrip (folded), 0, 0);

  return g_strjoinv (" ", words);
}

char *
nb_pupil_name_file (const char *name)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  return g_strdup_printf ("%.*s.json", HASH_DIGITS, hash);
}

static void
read_work (NbPupil *self, JsonArray *list, GError **error)
{
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonObject *entry = json_array_get_object_element (list, i);

      *nb_pupil_get_work (self, nb_json_get_text (entry, "id", error)) =
          (NbWork){ nb_json_get_number (entry, "attempts", G_MAXINT, error),
                    nb_json_get_number (entry, "hints", G_MAXINT, error),
                    nb_json_get_number (entry, "answers", G_MAXINT, error),
                    (gboolean) nb_json_get_number (entry, "helped", 1, error),
                    (gint64) nb_json_get_number (entry, "time", G_MAXINT64, error) };
    }
}

static void
write_work (gpointer id, gpointer data, gpointer json)
{
  const NbWork *work = data;

  nb_json_add_text (json_builder_begin_object (json), "id", id);
  nb_json_add_number (json, "attempts", work->attempts);
  nb_json_add_number (json, "hints", work->hints);
  nb_json_add_number (json, "answers", work->answers);
  nb_json_add_number (json, "helped", work->helped);
  nb_json_add_number (json, "time", work->time);
  json_builder_end_object (json);
}

static gpointer
read_pupil (JsonObject *object, GError **error)
{
  NbPupil *self = nb_pupil_new (nb_json_get_text (object, "name", error));
  JsonArray *done = nb_json_get_list (object, "done", error);

  for (guint i = 0; done != NULL && i < json_array_get_length (done); i++)
    g_hash_table_add (self->done, g_strdup (nb_json_get_text (
                                      json_array_get_object_element (done, i), "id", error)));
  if (json_object_has_member (object, "work"))
    read_work (self, nb_json_get_list (object, "work", error), error);
  if (json_object_has_member (object, "class"))
    self->class_folder = g_strdup (nb_json_get_text (object, "class", error));
  if (*error != NULL)
    g_clear_pointer (&self, nb_pupil_free);
  return self;
}

static void
write_id (gpointer id, gpointer unused, gpointer json)
{
  nb_json_add_text (json_builder_begin_object (json), "id", id);
  json_builder_end_object (json);
}

static void
write_pupil (gconstpointer value, JsonBuilder *json)
{
  const NbPupil *self = value;

  nb_json_add_text (json, "name", self->name);
  nb_json_begin_list (json, "done");
  g_hash_table_foreach (self->done, write_id, json);
  nb_json_begin_list (json_builder_end_array (json), "work");
  g_hash_table_foreach (self->work, write_work, json);
  json_builder_end_array (json);
  if (self->class_folder != NULL)
    nb_json_add_text (json, "class", self->class_folder);
}

static void
merge_pupil (gpointer into, gconstpointer base, gconstpointer changed)
{
  NbPupil *self = into;
  const char *joined = ((const NbPupil *) changed)->class_folder;

  nb_pupil_merge (self, base, changed);
  if (g_strcmp0 (joined, base != NULL ? ((const NbPupil *) base)->class_folder : NULL) == 0)
    return;
  g_free (self->class_folder);
  self->class_folder = g_strdup (joined);
}

const NbFileFormat nb_pupil_file_format = { "nimbers-pupil", 1,          read_pupil, write_pupil,
                                            nb_pupil_free,   merge_pupil };
