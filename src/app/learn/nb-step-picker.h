#pragma once

/* Lists of the steps of a chapter, with their pictures. */

#include "session/learn/nb-logbook.h"

#include <adwaita.h>

/* For a list of strings, whose first lines are the titles of the steps. */
typedef NbChapter *(*NbChapterGetter) (gpointer owner);
GtkListItemFactory *nb_step_factory_new (gpointer owner, NbChapterGetter get_chapter);

/* A drop-down. It emits "chosen" (guint). */
#define NB_TYPE_STEP_PICKER (nb_step_picker_get_type ())
G_DECLARE_FINAL_TYPE (NbStepPicker, nb_step_picker, NB, STEP_PICKER, AdwBin)

/* With a @logbook, the steps that are done have ticks. */
void nb_step_picker_show (NbStepPicker *self, NbExercise current, NbLogbook *logbook);
