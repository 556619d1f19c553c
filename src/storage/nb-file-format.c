#include "storage/nb-file-format.h"

#include "storage/nb-whole-file.h"
#include <errno.h>
#include <glib/gstdio.h>

static gpointer
read_json (const NbFileFormat *self, GBytes *bytes, NbOmissions *omissions, GError **error)
{
  g_autoptr (JsonObject) object = nb_json_read (
      g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), self->fields, omissions, error);
  g_autoptr (GError) not_ours = NULL;
  GError *failure = NULL;
  gpointer value = NULL;
  guint64 version;

  if (object == NULL)
    return NULL;
  version = nb_json_get_number (object, "version", G_MAXINT64, &failure);
  if (!g_str_equal (nb_json_get_text (object, "format", &not_ours), self->id))
    {
      g_clear_error (&failure);
      nb_fail (&failure, NB_ERROR_DAMAGED,
               _ ("The file is of another kind: its format is not “%s”."), self->id);
    }
  else if (version > self->version)
    nb_fail (&failure, NB_ERROR_NEWER,
             _ ("The file is from a newer Nimbers: it has version %" PRIu64
                " of its format, and this release reads up to version %u."),
             version, self->version);
  else if (version == 0)
    nb_json_reject ("version", &failure);
  else
    value = self->read (object, &failure);

  if (value == NULL)
    g_propagate_error (error, failure);
  return value;
}

gpointer
nb_file_format_read (const NbFileFormat *self,
                     GBytes *bytes,
                     NbOmissions *omissions,
                     GError **error)
{
  return self->parse != NULL ? self->parse (bytes, omissions, error)
                             : read_json (self, bytes, omissions, error);
}

gpointer
nb_file_format_parse (const NbFileFormat *self, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return nb_file_format_read (self, bytes, NULL, error);
}

gpointer
nb_file_format_load (const NbFileFormat *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = nb_file_read (path, NULL, error);

  return bytes != NULL ? nb_file_format_read (self, bytes, NULL, error) : NULL;
}

static char *
print_json (const NbFileFormat *self, gconstpointer value)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  json_builder_begin_object (json);
  nb_json_add_text (json, "format", self->id);
  nb_json_add_number (json, "version", self->version);
  self->write (value, json);
  root = json_builder_get_root (json_builder_end_object (json));
  text = json_to_string (root, TRUE);
  return g_strconcat (text, "\n", NULL);
}

char *
nb_file_format_print (const NbFileFormat *self, gconstpointer value)
{
  return self->print != NULL ? self->print (value) : print_json (self, value);
}

gboolean
nb_file_write_printed (const char *path, const char *text, GError **error)
{
  if (text == NULL)
    return g_unlink (path) == 0 || errno == ENOENT
           || nb_fail (error, NB_ERROR_WRITE, "%s", g_strerror (errno));
  return nb_file_check_size (strlen (text), error)
         && nb_file_write (path, text, strlen (text), error);
}

gboolean
nb_file_format_save (const NbFileFormat *self,
                     gconstpointer value,
                     const char *path,
                     GError **error)
{
  g_autofree char *text = nb_file_format_print (self, value);

  return nb_file_write_printed (path, text, error);
}
