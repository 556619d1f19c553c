#pragma once

/* What stands beside the table in a lesson. */

#include "app/board/nb-board.h"
#include "session/learn/nb-task.h"

#include <adwaita.h>

/* A task's text, figure, controls and hints, and the learner's notebook. */
#define NB_TYPE_TASK_PANEL (nb_task_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbTaskPanel, nb_task_panel, NB, TASK_PANEL, GtkBox)

void nb_task_panel_set_task (
    NbTaskPanel *self, NbTask *task, NbClassroom *classroom, NbWorker *worker, NbBoard *board);

/* When it is @presented, the step's text is left to others to show. */
void nb_task_panel_update (NbTaskPanel *self, gboolean presented);

/* Moves the buttons that give help to @bin, or with NULL back. */
void nb_task_panel_lend_help (NbTaskPanel *self, AdwBin *bin);

/* Lends the controls to an AdwBin, or with NULL takes them back. */
void nb_task_panel_lend_controls (NbTaskPanel *self, AdwBin *bin);

/* It takes effect with the next update. */
void nb_task_panel_set_narrow (NbTaskPanel *self, gboolean narrow);

/* What a learner answers with: dials, buttons and a field for a number. */
#define NB_TYPE_TASK_CONTROLS (nb_task_controls_get_type ())
G_DECLARE_FINAL_TYPE (NbTaskControls, nb_task_controls, NB, TASK_CONTROLS, AdwBin)

void nb_task_controls_update (NbTaskControls *self, NbTask *task, gboolean presented);
