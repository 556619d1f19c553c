#pragma once

#include "app/stage/nb-stage.h"
#include "session/learn/nb-task.h"

/* One exercise, of any kind. */
#define NB_TYPE_LESSON_PAGE (nb_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (NbLessonPage, nb_lesson_page, NB, LESSON_PAGE, NbStage)

void nb_lesson_page_attach (NbLessonPage *self, NbClassroom *classroom, NbWorker *worker);

void nb_lesson_page_open (NbLessonPage *self, NbExercise exercise);
NbExercise nb_lesson_page_get_exercise (NbLessonPage *self);
