#include "storage/nb-whole-file.h"

#include "storage/nb-line-reader.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

char *
nb_file_read_text (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (NbLineReader) lines = nb_line_reader_open (file, error);

  return lines != NULL ? nb_line_reader_read_all (lines, error) : NULL;
}

static gboolean
explain_failure (GFileError code, const char *other_cause, GError **error)
{
  const char *cause = other_cause;

  if (code == G_FILE_ERROR_NOSPC)
    cause = _ ("The disk is full.");
  else if (code == G_FILE_ERROR_ACCES || code == G_FILE_ERROR_PERM || code == G_FILE_ERROR_ROFS)
    cause = _ ("The file or its folder is read-only.");
  else if (code == G_FILE_ERROR_NOENT || code == G_FILE_ERROR_NOTDIR)
    cause = _ ("Its folder does not exist.");
  return nb_fail (error, NB_ERROR_WRITE, "%s", cause);
}

gboolean
nb_file_write (const char *path, gconstpointer bytes, gsize size, GError **error)
{
  /* Renaming over a link would replace the link, and not what it leads to. */
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf old;
  gboolean exists = target != NULL && g_stat (target, &old) == 0;

  if (exists && !S_ISREG (old.st_mode))
    return nb_fail (error, NB_ERROR_WRITE, _ ("That name belongs to a folder or a device."));
  if (exists && g_access (target, W_OK) != 0)
    return explain_failure (g_file_error_from_errno (errno), g_strerror (errno), error);
  if (!g_file_set_contents_full (exists ? target : path, bytes, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (old.st_mode & 0777) : 0666, &failure))
    return explain_failure (failure->code, failure->message, error);
  /* Restore the old file's mode, from which the umask has removed bits. */
  if (exists)
    g_chmod (target, (int) (old.st_mode & 0777));
  return TRUE;
}

gboolean
nb_path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

char *
nb_path_from_argument (const char *argument)
{
  g_autofree char *local =
      g_str_has_prefix (argument, "file:") ? g_filename_from_uri (argument, NULL, NULL) : NULL;
  g_autofree char *folder = g_path_get_dirname (local != NULL ? local : argument);
  g_autofree char *name = g_path_get_basename (local != NULL ? local : argument);
  g_autofree char *real = realpath (folder, NULL);

  return g_build_filename (real != NULL ? real : folder, name, NULL);
}
