#include "storage/nb-kept-file.h"

#include "core/nb-base.h"
#include "storage/nb-merge.h"
#include "storage/nb-whole-file.h"

#include <glib/gstdio.h>

static char *
explain (const char *cause, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  /* Translators: a sentence that says why, then a file. */
  return g_strdup_printf (_ ("Your earlier work could not be opened. %s It is kept as “%s”."),
                          cause, shown);
}

static char *
move_aside (NbKeptFile *self, const char *cause)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.unread-%" G_GINT64_FORMAT, self->path, g_get_real_time ());

  self->is_unread = g_rename (self->path, aside) != 0;
  return explain (cause, self->is_unread ? self->path : aside);
}

/* Returns the value, and its text in *@text. */
static gpointer
read_file (NbKeptFile *self, char **text, char **notice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = nb_file_read (self->path, NULL, &error);
  gpointer value = bytes != NULL ? nb_file_format_read (self->format, bytes, NULL, &error) : NULL;

  self->is_unread = nb_file_error_may_pass (error);
  if (value != NULL)
    *text = g_strdup (g_bytes_get_data (bytes, NULL));
  else if (self->is_unread)
    *notice = explain (_ ("The file cannot be reached for now."), self->path);
  else if (!nb_file_is_missing (error))
    *notice = move_aside (self, error->message);
  return value;
}

gpointer
nb_kept_file_load (NbKeptFile *self, char **notice)
{
  g_autofree char *text = NULL;
  gpointer value = read_file (self, &text, notice);

  g_free (self->base);
  self->base = self->is_shared ? g_steal_pointer (&text) : NULL;
  return value;
}

gboolean
nb_kept_file_write (NbKeptFile *self, gconstpointer value, char **notice, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *mine = nb_file_format_print (self->format, value);
  g_autofree char *theirs = NULL;
  g_autofree char *merged = NULL;
  gpointer present = self->is_shared || self->is_unread ? read_file (self, &theirs, notice) : NULL;

  if (present != NULL)
    self->format->free (present);
  /* Work that was never shown, and cannot be merged, must not be written over. */
  if (present != NULL && !self->is_shared)
    *notice = move_aside (self, _ ("The file could not be reached when Nimbers started."));
  if (self->is_unread)
    {
      g_clear_pointer (notice, g_free);
      return nb_fail (error, NB_ERROR_WRITE,
                      _ ("A file that cannot be read or moved is in the way."));
    }
  if (self->is_shared && theirs != NULL && g_strcmp0 (theirs, self->base) != 0)
    merged = nb_merge (self->format, self->base, mine, theirs);
  g_mkdir_with_parents (folder, 0700);
  if (!nb_file_write_printed (self->path, merged != NULL ? merged : mine, error))
    return FALSE;
  g_free (self->base);
  self->base = self->is_shared ? g_steal_pointer (&mine) : NULL;
  return TRUE;
}
