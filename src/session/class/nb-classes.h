#pragma once

/* The classes that this computer has joined, and those that are taught from it. Each goes on
 * handing in its files in the background.
 *
 * "changed": the current class has changed, or anything in it.
 * "signed-in": a pupil has signed in to it.
 * "found-set" (NbChapter *): a desk has taken in a set of the teacher's.
 * "wants-sets" (NbClassDesk *): that desk should be shown the teacher's sets. */

#include "session/class/nb-class-desk.h"
#include "session/class/nb-membership.h"

#define NB_TYPE_CLASSES (nb_classes_get_type ())
G_DECLARE_FINAL_TYPE (NbClasses, nb_classes, NB, CLASSES, GObject)

NbClasses *nb_classes_load (NbAutosave *autosave);

/* The class that this computer was in keeps its files here. Every desk is locked. */
void nb_classes_join (NbClasses *self, const char *folder);

/* For good: its work is cleared from this computer once it has been handed in. */
void nb_classes_leave (NbClasses *self);

/* Or NULL. */
NbMembership *nb_classes_get_current (NbClasses *self);

/* The desk for that folder, which is made if there is none. It is borrowed. */
NbClassDesk *nb_classes_get_desk (NbClasses *self, const char *folder);
const GPtrArray *nb_classes_list_desks (NbClasses *self);
