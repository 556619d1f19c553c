#pragma once

#include "session/learn/nb-task.h"

#include <gtk/gtk.h>

/* Asks "Why?", and keeps the answer as it is typed. */
#define NB_TYPE_WHY_FIELD (nb_why_field_get_type ())
G_DECLARE_FINAL_TYPE (NbWhyField, nb_why_field, NB, WHY_FIELD, GtkBox)

/* Borrows @task, and shows what its pupil wrote before. */
/* When @task asks for Invent a Game, the field opens that, and takes in the game. */
void nb_why_field_set_task (NbWhyField *self, NbTask *task, NbWorker *worker);
void nb_why_field_set_heading (NbWhyField *self, const char *heading);
