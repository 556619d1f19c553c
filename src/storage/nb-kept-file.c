#include "storage/nb-kept-file.h"

#include "core/nb-base.h"
#include "storage/nb-merge.h"
#include "storage/nb-whole-file.h"

#include <glib/gstdio.h>

static void
move_aside (NbKeptFile *self, const GError *cause, char **notice)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.unread-%" G_GINT64_FORMAT, self->path, g_get_real_time ());
  g_autofree char *shown = NULL;

  self->is_unread = g_rename (self->path, aside) != 0;
  shown = g_filename_display_name (self->is_unread ? self->path : aside);
  /* Translators: a sentence that says why, then a file. */
  *notice = g_strdup_printf (_ ("Your earlier work could not be opened. %s It is kept as “%s”."),
                             cause->message, shown);
}

/* Returns the value, and its text in *@text. */
static gpointer
read_file (NbKeptFile *self, char **text, char **notice)
{
  g_autoptr (GError) error = NULL;
  gpointer value = NULL;

  self->is_unread = FALSE;
  *text =
      g_file_test (self->path, G_FILE_TEST_EXISTS) ? nb_file_read_text (self->path, &error) : NULL;
  if (*text != NULL)
    value = nb_file_format_parse (self->format, *text, &error);
  if (error == NULL)
    return value;
  g_clear_pointer (text, g_free);
  move_aside (self, error, notice);
  return NULL;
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
