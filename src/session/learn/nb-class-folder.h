#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

/* A folder that a class shares: the teacher's sets, and under "results" a file for each pupil. It
 * is looked at every second, on a thread, since a network share tells nobody of changes and may go
 * away. It emits "changed" when its sets, its results or its problem have, and "fetched" with an
 * NbPupil whose file had more than this machine. */
#define NB_TYPE_CLASS_FOLDER (nb_class_folder_get_type ())
G_DECLARE_FINAL_TYPE (NbClassFolder, nb_class_folder, NB, CLASS_FOLDER, GObject)

NbClassFolder *nb_class_folder_new (const char *path, gboolean reads_results);

const char *nb_class_folder_get_path (NbClassFolder *self);

/* From now on that pupil's file is kept up to date with a copy of @pupil. */
void nb_class_folder_hand_in (NbClassFolder *self, const NbPupil *pupil);

/* Of NbChapter, and of NbPupil by name. */
const GPtrArray *nb_class_folder_get_sets (NbClassFolder *self);
const GPtrArray *nb_class_folder_get_results (NbClassFolder *self);

/* What went wrong the last time, or NULL. */
const char *nb_class_folder_get_problem (NbClassFolder *self);
