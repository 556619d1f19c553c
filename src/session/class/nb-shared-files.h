#pragma once

/* Files in a folder that many accounts and computers share. They may be slow, so keep all of this
 * off the main thread. */

#include <gio/gio.h>

/* The names in @folder that end in @suffix, without the hidden ones. */
GStrv nb_shared_list (const char *folder, const char *suffix);

/* Appends what changes whenever that file does. */
void nb_shared_stamp (GString *stamp, const char *folder, const char *name);

/* Returns whether @now differs from *@stamp, and puts it there. */
gboolean nb_stamp_renew (char **stamp, const GString *now);

char *nb_shared_read (const char *folder, const char *name, GError **error);

/* Replaces the file in one step, and lets all read it whatever the umask. */
gboolean nb_shared_write (const char *folder, const char *name, const char *text, GError **error);

/* Makes a folder in which all can add files, and change only their own. */
void nb_shared_make_folder (const char *folder);
