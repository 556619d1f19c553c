#pragma once

#include "paint/figures/nb-figure.h"
#include "solver/nb-analysis.h"

/* The board as a figure for a paper. It offers the marks that @analysis has something for, and with
 * NULL none. */
NbFigure *nb_board_figure_new (NbPosition *position, NbAnalysis *analysis);
