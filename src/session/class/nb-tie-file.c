#include "session/class/nb-tie-file.h"

#include "session/class/nb-courier.h"

#define SUFFIX ".json"

static NbTie *
new_empty (char *folder)
{
  NbTie self = { .folder = folder,
                 .handed_out = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  return g_memdup2 (&self, sizeof self);
}

NbTie *
nb_tie_new (const char *kind, const char *folder)
{
  g_autofree char *id = nb_random_text (NB_HEX_DIGITS, NB_WRITER_LENGTH);
  NbTie *self = new_empty (g_strdup (folder));

  self->outbox = g_build_filename (kind, id, NULL);
  return self;
}

void
nb_tie_free (NbTie *self)
{
  g_free (self->outbox);
  g_free (self->folder);
  g_free (self->card);
  g_hash_table_unref (self->handed_out);
  g_free (self);
}

/* A path need not be UTF-8, so it is escaped as in a URI. */
static gpointer
read_tie (JsonObject *object, GError **error)
{
  NbTie *self =
      new_empty (g_uri_unescape_string (nb_json_get_text (object, "folder", error), NULL));
  JsonArray *sets = nb_json_get_list (object, "sets", error);

  if (self->folder == NULL)
    nb_json_reject ("folder", error);
  self->has_left = nb_json_get_flag (object, "left", error);
  if (json_object_has_member (object, "card"))
    self->card = g_strdup (nb_json_get_text (object, "card", error));
  for (guint i = 0; sets != NULL && i < json_array_get_length (sets); i++)
    {
      JsonObject *set = json_array_get_object_element (sets, i);

      g_hash_table_insert (self->handed_out, g_strdup (nb_json_get_text (set, "id", error)),
                           g_strdup (nb_json_get_text (set, "checksum", error)));
    }
  if (*error != NULL)
    g_clear_pointer (&self, nb_tie_free);
  return self;
}

static void
write_set (gpointer id, gpointer checksum, gpointer json)
{
  nb_json_add_text (json_builder_begin_object (json), "id", id);
  nb_json_add_text (json, "checksum", checksum);
  json_builder_end_object (json);
}

static void
write_tie (gconstpointer value, JsonBuilder *json)
{
  const NbTie *self = value;

  nb_json_take_text (json, "folder", g_uri_escape_string (self->folder, "/ ", TRUE));
  nb_json_add_flag (json, "left", self->has_left);
  if (self->card != NULL)
    nb_json_add_text (json, "card", self->card);
  nb_json_begin_list (json, "sets");
  g_hash_table_foreach (self->handed_out, write_set, json);
  json_builder_end_array (json);
}

const NbFileFormat nb_tie_file_format = { "nimbers-tie", 1, read_tie, write_tie,
                                          (GDestroyNotify) nb_tie_free };

GPtrArray *
nb_ties_load (NbAutosave *autosave, const char *kind)
{
  g_auto (GStrv) names = nb_autosave_list (autosave, kind, SUFFIX);
  GPtrArray *ties = g_ptr_array_new ();

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *text = nb_autosave_load (autosave, &nb_text_file_format, *name);
      NbTie *tie = text != NULL ? nb_file_format_parse (&nb_tie_file_format, text, NULL) : NULL;

      if (tie == NULL)
        continue;
      tie->outbox = g_strndup (*name, strlen (*name) - strlen (SUFFIX));
      g_ptr_array_add (ties, tie);
    }
  return ties;
}

static void
save (const NbTie *self, NbAutosave *autosave, char *text)
{
  g_autofree char *name = g_strconcat (self->outbox, SUFFIX, NULL);

  nb_autosave_save (autosave, &nb_text_file_format, name, text);
}

void
nb_tie_keep (const NbTie *self, NbAutosave *autosave)
{
  save (self, autosave, nb_file_format_print (&nb_tie_file_format, self));
}

void
nb_tie_forget (const NbTie *self, NbAutosave *autosave)
{
  save (self, autosave, g_strdup (""));
}

gboolean
nb_ties_exist (NbAutosave *autosave)
{
  g_auto (GStrv) joined = nb_autosave_list (autosave, NB_JOINED_FOLDER, SUFFIX);
  g_auto (GStrv) taught = nb_autosave_list (autosave, NB_TAUGHT_FOLDER, SUFFIX);

  return *joined != NULL || *taught != NULL;
}
