#pragma once

#include "paint/figures/nb-figure.h"
#include "solver/nb-analysis.h"

/* The nimbers that the moves at one site reach, and the least one that they miss. The site's
 * nimber must be known. */
NbFigure *nb_mex_figure_new (NbAnalysis *analysis, guint site);

/* The moves, as NbMove, that reach the value at @spot. */
GArray *nb_mex_figure_list_moves (const NbFigure *figure, guint spot);
