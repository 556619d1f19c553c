#pragma once

#include "app/stage/nb-view.h"
#include "session/learn/nb-chapter.h"
#include "session/learn/nb-classroom.h"
#include "solver/nb-worker.h"

/* The Learn view: lessons and teachers' sets. The actions "learn.…" and "view.back" switch between
 * its pages. */
#define NB_TYPE_LEARN_VIEW (nb_learn_view_get_type ())
G_DECLARE_FINAL_TYPE (NbLearnView, nb_learn_view, NB, LEARN_VIEW, NbView)

GtkWidget *nb_learn_view_new (NbClassroom *classroom, NbWorker *worker, GSettings *settings);

/* Opens it at its first step that is still to do. */
void nb_learn_view_open (NbLearnView *self, NbChapter *chapter);

/* The same for the built-in chapter with that id. */
void nb_learn_view_open_lesson (NbLearnView *self, const char *id);
