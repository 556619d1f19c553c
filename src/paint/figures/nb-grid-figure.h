#pragma once

#include "paint/figures/nb-figure.h"
#include "session/learn/nb-solution.h"

/* A grid of positions that a learner fills in. @known has a flag for each cell, or is NULL if none
 * is known. A known cell shows its outcome, or with @nimbers its nimber. The cell @focus is ringed,
 * and those that its moves reach are outlined. The figure's spots are the cells. */
NbFigure *nb_grid_figure_new (NbGrid grid, const guint8 *known, guint focus, gboolean nimbers);
