#pragma once

#include "app/board/nb-board.h"
#include "session/learn/nb-task.h"

/* A task's text, figure, controls, hints and answer. */
#define NB_TYPE_TASK_PANEL (nb_task_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbTaskPanel, nb_task_panel, NB, TASK_PANEL, GtkBox)

void nb_task_panel_set_task (NbTaskPanel *self, NbTask *task, NbBoard *board);
void nb_task_panel_update (NbTaskPanel *self);
