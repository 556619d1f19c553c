#pragma once

#include "app/stage/nb-view.h"
#include "session/nb-questions.h"
#include "solver/nb-worker.h"

#define NB_TYPE_LAB_VIEW (nb_lab_view_get_type ())
G_DECLARE_FINAL_TYPE (NbLabView, nb_lab_view, NB, LAB_VIEW, NbView)

GtkWidget *nb_lab_view_new (NbWorker *worker, NbQuestions *questions);
void nb_lab_view_show_patterns (NbLabView *self, const char *template, const guint64 *numbers);
