#pragma once

/* Each pupil's progress, and the challenge sets, which the autosave keeps. It emits "changed". */

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-class-folder.h"
#include "session/learn/nb-logbook.h"
#include "storage/nb-autosave.h"

#define NB_TYPE_CLASSROOM (nb_classroom_get_type ())
G_DECLARE_FINAL_TYPE (NbClassroom, nb_classroom, NB, CLASSROOM, GObject)

NbClassroom *nb_classroom_new (NbAutosave *autosave);

/* Names are sorted. "" is whoever has given none, and is always there. */
GStrv nb_classroom_list_pupils (NbClassroom *self);
const char *nb_classroom_get_pupil (NbClassroom *self);
void nb_classroom_set_pupil (NbClassroom *self, const char *name);

/* It is open at that pupil. */
NbLogbook *nb_classroom_get_logbook (NbClassroom *self);
void nb_classroom_reset_progress (NbClassroom *self);

/* Class mode. The work of each pupil who is named meanwhile also goes to that folder, and its sets
 * take the place of this computer's. NULL leaves the class. Either way, no pupil is named
 * afterwards. */
void nb_classroom_join (NbClassroom *self, const char *folder);
NbClassFolder *nb_classroom_get_class (NbClassroom *self);

#define NB_MAX_SET_LENGTH 10000

/* Of NbChapter, none of them empty. */
const GPtrArray *nb_classroom_get_sets (NbClassroom *self);

/* FALSE where the teacher of the class has hidden the answers of @chapter. */
gboolean nb_classroom_shows_answers (NbClassroom *self, const NbChapter *chapter);

/* These change the sets of this computer, as in nb-kept-sets.h. */
NbChapter *nb_classroom_add_set (NbClassroom *self, NbChapter *set);
NbChapter *nb_classroom_replace_set (NbClassroom *self, NbChapter *old, NbChapter *set);
NbChapter *nb_classroom_collect (NbClassroom *self, NbPosition *position);
NbChapter *nb_classroom_remove (NbClassroom *self, NbChapter *set, guint first, guint count);

/* Takes back the latest reset or removal. */
void nb_classroom_bring_back (NbClassroom *self);
