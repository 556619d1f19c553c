#pragma once

#include "paint/figures/nb-figure.h"
#include "session/learn/nb-solution.h"

/* A learner's results. Only the cells that are @known, or with NULL none, show their outcome or
 * their
 * @nimbers. The cell @focus is ringed, and those that its moves reach are outlined. Its spots are
 * the cells. */
NbFigure *nb_grid_figure_new (NbGrid grid, const guint8 *known, guint focus, gboolean nimbers);
