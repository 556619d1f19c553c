#include "storage/nb-whole-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define READ_ATTEMPTS 3
#define READ_PAUSE (20 * G_TIME_SPAN_MILLISECOND)
#define BLOCK_BYTES 16384

gboolean
nb_file_check_size (guint64 size, GError **error)
{
  return size <= NB_MAX_FILE_BYTES
         || nb_fail (error, NB_ERROR_LIMIT, _ ("A file can be at most 64 MiB large."));
}

GInputStream *
nb_file_open (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info =
      stream != NULL
          ? g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL)
          : NULL;

  if (info != NULL
      && !nb_file_check_size (
          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;
  return (GInputStream *) g_steal_pointer (&stream);
}

/* A pipe or a device does not tell its size on opening. */
static GBytes *
read_once (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = nb_file_open (path, error);
  g_autoptr (GString) bytes = g_string_new (NULL);
  char block[BLOCK_BYTES];
  gssize size = -1;

  while (stream != NULL
         && (size = g_input_stream_read (stream, block, sizeof block, cancellable, error)) > 0
         && nb_file_check_size (bytes->len + size, error))
    g_string_append_len (bytes, block, size);
  return size == 0 ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

gboolean
nb_file_is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
         || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

gboolean
nb_file_error_may_pass (const GError *error)
{
  return error != NULL && error->domain == G_IO_ERROR && !nb_file_is_missing (error)
         && error->code != G_IO_ERROR_PERMISSION_DENIED && error->code != G_IO_ERROR_IS_DIRECTORY
         && error->code != G_IO_ERROR_CANCELLED;
}

GBytes *
nb_file_read (const char *path, GCancellable *cancellable, GError **error)
{
  for (guint attempt = 1;; attempt++)
    {
      g_autoptr (GError) failure = NULL;
      GBytes *bytes = read_once (path, cancellable, &failure);

      if (bytes != NULL)
        return bytes;
      if (attempt == READ_ATTEMPTS || !nb_file_error_may_pass (failure))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      g_usleep (READ_PAUSE);
    }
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
