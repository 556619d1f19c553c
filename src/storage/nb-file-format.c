#include "storage/nb-file-format.h"

#include "storage/nb-line-reader.h"
#include "storage/nb-whole-file.h"
#include <errno.h>
#include <glib/gstdio.h>

static gpointer
parse_json (const NbFileFormat *self, const char *text, GError **error)
{
  g_autoptr (JsonObject) object = nb_json_parse (text, error);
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
nb_file_format_parse (const NbFileFormat *self, const char *text, GError **error)
{
  return self->parse != NULL ? self->parse (text, error) : parse_json (self, text, error);
}

gpointer
nb_file_format_load (const NbFileFormat *self, const char *path, GError **error)
{
  g_autofree char *text = nb_file_read_text (path, error);

  return text != NULL ? nb_file_format_parse (self, text, error) : NULL;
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
  if (strlen (text) > NB_MAX_FILE_BYTES)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A file can be at most 64 MiB large."));
  return nb_file_write (path, text, strlen (text), error);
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
