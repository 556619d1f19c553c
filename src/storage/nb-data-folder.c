#include "storage/nb-data-folder.h"

#include "core/nb-base.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define DESK_PREFIX "copy-"
#define MOST_DESKS 1000
#define LOCK_ATTEMPTS 300
#define LOCK_PAUSE (10 * G_TIME_SPAN_MILLISECOND)

/* Returns FALSE only if another process holds the lock. A file system without locks counts as
 * unlocked. An SMB share reports a held lock as EACCES. */
static gboolean
try_lock (const char *folder, const char *name, int *lock)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  gboolean taken;

  g_mkdir_with_parents (folder, 0700);
  *lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (*lock < 0)
    *lock = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  taken = *lock >= 0 && flock (*lock, LOCK_EX | LOCK_NB) != 0
          && (errno == EWOULDBLOCK || errno == EACCES);
  if (taken)
    {
      close (*lock);
      *lock = NB_NO_LOCK;
    }
  return !taken;
}

char *
nb_data_folder_claim_desk (const char *folder, int *lock)
{
  char *desk = g_strdup (folder);

  for (guint number = 2; !try_lock (desk, ".desk-lock", lock) && number <= MOST_DESKS; number++)
    {
      g_free (desk);
      desk = g_strdup_printf ("%s/" DESK_PREFIX "%u", folder, number);
    }
  return desk;
}

gboolean
nb_data_folder_lock (const char *folder, int *lock, GError **error)
{
  for (guint attempt = 0; attempt < LOCK_ATTEMPTS; attempt++)
    {
      if (try_lock (folder, ".write-lock", lock))
        return TRUE;
      g_usleep (LOCK_PAUSE);
    }
  return nb_fail (error, NB_ERROR_WRITE, _ ("Another copy of Nimbers is writing there."));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
nb_folder_list (const char *folder, const char *suffix)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (strlen (name) >= strlen (suffix)
        && g_ascii_strcasecmp (name + strlen (name) - strlen (suffix), suffix) == 0)
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
nb_data_folder_name_game (const char *folder, gint64 time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);
  g_autofree char *date =
      moment != NULL ? g_date_time_format (moment, "%Y-%m-%d %H.%M.%S") : g_strdup ("");

  return g_strdup_printf ("%s%s.%06d.nimbers", folder, date, (int) (time % G_USEC_PER_SEC));
}

/* GLib names a file that it is still writing by adding six letters or digits. */
static void
remove_temporary_files (const char *folder, guint depth)
{
  g_auto (GStrv) names = nb_folder_list (folder, "");

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (g_regex_match_simple ("\\.(json|nimbers|xml)\\.[A-Z0-9]{6}$", *name, 0, 0))
        g_unlink (path);
      else if (depth > 0 && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        remove_temporary_files (path, depth - 1);
    }
}

static void
clear_desk (const char *folder, const char *desk)
{
  g_auto (GStrv) names = nb_folder_list (desk, ".nimbers");
  g_autofree char *earlier = g_build_filename (folder, NB_EARLIER_GAMES, NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *from = g_build_filename (desk, *name, NULL);
      g_autofree char *new_name = nb_data_folder_name_game (NB_EARLIER_GAMES, g_get_real_time ());
      g_autofree char *to = g_build_filename (folder, new_name, NULL);

      g_mkdir_with_parents (earlier, 0700);
      g_rename (from, to);
    }
}

void
nb_data_folder_tidy (const char *folder)
{
  g_auto (GStrv) names = nb_folder_list (folder, "");

  remove_temporary_files (folder, 1);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *desk = g_build_filename (folder, *name, NULL);
      int lock = NB_NO_LOCK;

      if (!g_str_has_prefix (*name, DESK_PREFIX) || !try_lock (desk, ".desk-lock", &lock)
          || lock == NB_NO_LOCK)
        continue;
      clear_desk (folder, desk);
      close (lock);
    }
}
