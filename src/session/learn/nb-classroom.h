#pragma once

/* Each pupil's progress, and the challenge sets, which the autosave keeps. It emits "changed", and
 * "set-waits" (NbClassDesk *) if an edited set cannot go to that class until it is unlocked. */

#include "session/class/nb-classes.h"
#include "session/learn/nb-logbook.h"
#include "storage/nb-autosave.h"

#define NB_TYPE_CLASSROOM (nb_classroom_get_type ())
G_DECLARE_FINAL_TYPE (NbClassroom, nb_classroom, NB, CLASSROOM, GObject)

NbClassroom *nb_classroom_new (NbAutosave *autosave);

/* The pupils who share this computer outside any class. Names are sorted. "" is whoever has given
 * none, and is always there. */
GStrv nb_classroom_list_pupils (NbClassroom *self);
void nb_classroom_set_pupil (NbClassroom *self, const char *name);

/* Clears the work of the present one of them, and goes on as "". */
void nb_classroom_remove_pupil (NbClassroom *self);

/* The name of whoever is working. In a class it is "" until a pupil signs in, and that work is not
 * kept. */
const char *nb_classroom_get_pupil (NbClassroom *self);

/* It is open at that pupil. Progress in a class cannot be reset. */
NbLogbook *nb_classroom_get_logbook (NbClassroom *self);
void nb_classroom_reset_progress (NbClassroom *self);

/* Class mode, which lasts until the class is left. See nb-classes.h. */
void nb_classroom_join (NbClassroom *self, const char *folder);
void nb_classroom_leave (NbClassroom *self);
NbMembership *nb_classroom_get_class (NbClassroom *self); /* Or NULL. */

/* For a teacher's desks. */
NbClasses *nb_classroom_get_classes (NbClassroom *self);

#define NB_MAX_SET_LENGTH 10000

/* The sets of this computer, as NbChapter. None is empty. A class has its plan instead. */
const GPtrArray *nb_classroom_get_sets (NbClassroom *self);

/* All that can be opened: the plan of the class, or else the lessons and then those sets. */
GPtrArray *nb_classroom_list_chapters (NbClassroom *self);

/* The step among those that the pupil opened last. Its chapter is a new reference, or NULL. */
NbExercise nb_classroom_find_last_step (NbClassroom *self);

/* FALSE where the teacher of the class has hidden the answers of @chapter. */
gboolean nb_classroom_shows_answers (NbClassroom *self, const NbChapter *chapter);
gboolean nb_classroom_shows_all_answers (NbClassroom *self);

/* These change the sets of this computer, as in nb-kept-sets.h. */
NbChapter *nb_classroom_add_set (NbClassroom *self, NbChapter *set);
NbChapter *nb_classroom_replace_set (NbClassroom *self, NbChapter *old, NbChapter *set);
NbChapter *nb_classroom_collect (NbClassroom *self, NbPosition *position);
NbChapter *nb_classroom_remove (NbClassroom *self, NbChapter *set, guint first, guint count);

/* Takes back the latest reset, or the removal of a set or a pupil. */
void nb_classroom_bring_back (NbClassroom *self);
