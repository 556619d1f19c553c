#pragma once

/* Reading the cards and the work that lie in a folder. Keep this off the main thread. */

#include "session/class/nb-card.h"

/* The names of a folder's cards and work, as a GPtrArray for each pupil's id. */
GHashTable *nb_pupil_files_list (const char *folder);

/* @names may be NULL, here and below. */
void nb_pupil_files_stamp (GString *stamp, const char *folder, const GPtrArray *names);

/* The first card of that id that is sound, or NULL. With the teacher's @secret it is open. */
NbCard *nb_pupil_files_read_card (const char *folder,
                                  const GPtrArray *names,
                                  const char *id,
                                  const NbKey *secret);

/* Merges the work in each file that @card opens into *@pupil, which may start as NULL. It adds the
 * names of those files to @opened, if there is one, and sets @error for the first that fails. */
void nb_pupil_files_read_work (const char *folder,
                               const GPtrArray *names,
                               const NbCard *card,
                               NbPupil **pupil,
                               GPtrArray *opened,
                               GError **error);
