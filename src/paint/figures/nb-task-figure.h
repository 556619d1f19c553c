#pragma once

#include "paint/figures/nb-figure.h"
#include "session/learn/nb-task.h"

/* What a task exhibits beside its board, or NULL. */
NbFigure *nb_task_figure_new (const NbTaskState *state);
