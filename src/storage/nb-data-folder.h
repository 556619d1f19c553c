#pragma once

#include <glib.h>

/* The data folder, which several running copies of the app may use at once. Each copy locks a
 * "desk": a folder for the files that it cannot share. The first desk is the data folder itself,
 * and the others are "copy-2", "copy-3" and so on inside it. */

/* Where the games go that were left on a desk, or that another game replaced. */
#define NB_EARLIER_GAMES "earlier/"

/* Locks are file descriptors, and end when they are closed. */
#define NB_NO_LOCK (-1)

/* Returns the first free desk. In a folder that cannot be written there may be no *@lock. */
char *nb_data_folder_claim_desk (const char *folder, int *lock);

/* For writing. It gives up after a few seconds. */
gboolean nb_data_folder_lock (const char *folder, int *lock, GError **error);

/* With that lock: removes what killed writers left behind, and clears the desks that are free. */
void nb_data_folder_tidy (const char *folder);

/* The sorted names of the files in @folder that end in @suffix, in any letter case. */
GStrv nb_folder_list (const char *folder, const char *suffix);

/* A name for a game in @folder, which ends in a slash. Such names sort by their @time, in
 * microseconds since 1970. */
char *nb_data_folder_name_game (const char *folder, gint64 time);
