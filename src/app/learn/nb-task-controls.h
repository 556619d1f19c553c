#pragma once

#include "session/learn/nb-task.h"
#include <adwaita.h>

/* What a learner answers with: dials, buttons and a field for a number. */
#define NB_TYPE_TASK_CONTROLS (nb_task_controls_get_type ())
G_DECLARE_FINAL_TYPE (NbTaskControls, nb_task_controls, NB, TASK_CONTROLS, AdwBin)

void nb_task_controls_update (NbTaskControls *self, NbTask *task, gboolean presented);
