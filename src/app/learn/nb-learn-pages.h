#pragma once

/* The pages of the Learn view. */

#include "app/stage/nb-stage.h"
#include "app/stage/nb-view.h"
#include "session/learn/nb-classroom.h"
#include "session/learn/nb-task.h"
#include "solver/nb-worker.h"

/* The chapters and challenge sets, with a pupil's progress through them. */
#define NB_TYPE_CONTENTS_PAGE (nb_contents_page_get_type ())
G_DECLARE_FINAL_TYPE (NbContentsPage, nb_contents_page, NB, CONTENTS_PAGE, NbView)

void nb_contents_page_set_classroom (NbContentsPage *self, NbClassroom *classroom);

/* The page will next show at the card of @chapter. */
void nb_contents_page_return_from (NbContentsPage *self, const NbChapter *chapter);

/* One exercise, of any kind. */
#define NB_TYPE_LESSON_PAGE (nb_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (NbLessonPage, nb_lesson_page, NB, LESSON_PAGE, NbStage)

void nb_lesson_page_attach (NbLessonPage *self,
                            NbClassroom *classroom,
                            NbWorker *worker,
                            GSettings *settings);

void nb_lesson_page_open (NbLessonPage *self, NbExercise exercise);
NbExercise nb_lesson_page_get_exercise (NbLessonPage *self);

/* Goes on in a new version of the chapter. A step that has not changed goes on as it is. */
void nb_lesson_page_follow_edit (NbLessonPage *self, NbChapter *chapter);

/* Whether the steps that open next are a teacher's draft, and so go on no record. */
void nb_lesson_page_set_trial (NbLessonPage *self, gboolean is_trial);

/* Where a teacher writes a set. Changes are kept by themselves. */
#define NB_TYPE_SET_EDITOR (nb_set_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbSetEditor, nb_set_editor, NB, SET_EDITOR, NbStage)

NbSetEditor *nb_set_editor_new (NbClassroom *classroom, NbWorker *worker);

/* As nb_set_draft_open (). */
gboolean
nb_set_editor_open (NbSetEditor *self, NbExercise source, gboolean replaces, GError **error);

/* Keeps the set now, and returns the selected step of it. */
NbExercise nb_set_editor_finish (NbSetEditor *self);

/* The teacher's notes of a chapter. It emits "print". */
#define NB_TYPE_NOTES_DIALOG (nb_notes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbNotesDialog, nb_notes_dialog, NB, NOTES_DIALOG, AdwWindow)

NbNotesDialog *nb_notes_dialog_show (GtkWidget *owner, const NbChapter *chapter);
