#include "storage/nb-kept-file.h"

#include "core/nb-base.h"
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

/* Returns the value, and its bytes in *@contents. */
static gpointer
read_file (NbKeptFile *self, GBytes **contents, char **notice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = nb_file_read (self->path, NULL, &error);
  gpointer value = bytes != NULL ? nb_file_format_read (self->format, bytes, NULL, &error) : NULL;

  self->is_unread = nb_file_error_may_pass (error);
  if (value != NULL)
    *contents = g_steal_pointer (&bytes);
  else if (self->is_unread)
    *notice = explain (_ ("The file cannot be reached for now."), self->path);
  else if (!nb_file_is_missing (error))
    *notice = move_aside (self, error->message);
  return value;
}

static void
set_base (NbKeptFile *self, GBytes *contents)
{
  g_clear_pointer (&self->base, g_bytes_unref);
  if (self->format->merge != NULL && contents != NULL)
    self->base = g_bytes_ref (contents);
}

gpointer
nb_kept_file_load (NbKeptFile *self, char **notice)
{
  g_autoptr (GBytes) contents = NULL;
  gpointer value = read_file (self, &contents, notice);

  set_base (self, contents);
  return value;
}

/* Makes this copy's changes in what another copy has written, and prints that. */
static char *
print_merged (NbKeptFile *self, gpointer theirs, gconstpointer mine)
{
  gpointer base =
      self->base != NULL ? nb_file_format_read (self->format, self->base, NULL, NULL) : NULL;

  self->format->merge (theirs, base, mine);
  g_clear_pointer (&base, self->format->free);
  return nb_file_format_print (self->format, theirs);
}

gboolean
nb_kept_file_write (NbKeptFile *self, gconstpointer value, char **notice, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *mine = nb_file_format_print (self->format, value);
  g_autoptr (GBytes) found = NULL;
  g_autoptr (GBytes) written = NULL;
  gboolean can_merge = self->format->merge != NULL;
  gpointer theirs = can_merge || self->is_unread ? read_file (self, &found, notice) : NULL;
  gboolean merges =
      can_merge && theirs != NULL && (self->base == NULL || !g_bytes_equal (found, self->base));
  g_autofree char *merged = merges ? print_merged (self, theirs, value) : NULL;

  /* Work that was never shown, and cannot be merged, must not be written over. */
  if (theirs != NULL && !can_merge)
    *notice = move_aside (self, _ ("The file could not be reached when Nimbers started."));
  g_clear_pointer (&theirs, self->format->free);
  if (self->is_unread)
    {
      g_clear_pointer (notice, g_free);
      return nb_fail (error, NB_ERROR_WRITE,
                      _ ("A file that cannot be read or moved is in the way."));
    }
  g_mkdir_with_parents (folder, 0700);
  if (!nb_file_write_printed (self->path, merges ? merged : mine, error))
    return FALSE;
  if (mine != NULL)
    {
      gsize size = strlen (mine);

      written = g_bytes_new_take (g_steal_pointer (&mine), size);
    }
  set_base (self, written);
  return TRUE;
}
