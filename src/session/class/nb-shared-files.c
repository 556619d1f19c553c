#include "session/class/nb-shared-files.h"

#include "storage/nb-data-folder.h"
#include "storage/nb-whole-file.h"

#include <errno.h>
#include <glib/gstdio.h>

/* FAT keeps times to two seconds. */
#define COARSEST_SECONDS 2

GStrv
nb_shared_list (const char *folder, const char *suffix)
{
  g_auto (GStrv) all = nb_folder_list (folder, suffix);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GStrv name = all; *name != NULL; name++)
    if (**name != '.')
      g_strv_builder_add (names, *name);
  return g_strv_builder_end (names);
}

void
nb_shared_stamp (GString *stamp, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GStatBuf status = { 0 };
  gboolean may_change_unseen;

  g_stat (path, &status);
  may_change_unseen =
      status.st_mtim.tv_nsec == 0
      && ABS (g_get_real_time () / G_USEC_PER_SEC - status.st_mtim.tv_sec) <= COARSEST_SECONDS;
  g_string_append_printf (stamp, "%s %ld %ld.%ld %o %d/", name, (long) status.st_size,
                          (long) status.st_mtim.tv_sec, (long) status.st_mtim.tv_nsec,
                          (guint) status.st_mode, may_change_unseen);
}

gboolean
nb_stamp_renew (char **stamp, const GString *now)
{
  if (g_strcmp0 (*stamp, now->str) == 0)
    return FALSE;
  g_free (*stamp);
  *stamp = g_strdup (now->str);
  return TRUE;
}

char *
nb_shared_read (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = NULL;

  /* Opening a pipe would wait for ever. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      nb_fail (error, NB_ERROR_DAMAGED, _ ("That name belongs to a folder or a device."));
      return NULL;
    }
  bytes = nb_file_read (path, NULL, error);
  return bytes != NULL
             ? g_strdup (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "")
             : NULL;
}

gboolean
nb_shared_write (const char *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *hidden =
      g_strdup_printf ("%s/.%08x%08x", folder, g_random_int (), g_random_int ());

  if (!nb_file_write (hidden, text, strlen (text), error))
    return FALSE;
  g_chmod (hidden, 0644);
  if (g_rename (hidden, path) == 0)
    return TRUE;
  nb_fail (error, NB_ERROR_WRITE, "%s", g_strerror (errno));
  g_unlink (hidden);
  return FALSE;
}

void
nb_shared_make_folder (const char *folder)
{
  if (g_mkdir (folder, 0777) == 0)
    g_chmod (folder, 01777);
}
