#pragma once

#include "paint/figures/nb-figure.h"
#include "session/game/nb-move-tree.h"

/* The line of play through @step, from where that game began to where redo ends, as small positions
 * with arrows between them. Fails with NB_ERROR_LIMIT if there is too much to draw. */
NbFigure *nb_line_figure_new (const NbStep *step, GError **error);
