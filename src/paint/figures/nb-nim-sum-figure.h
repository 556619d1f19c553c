#pragma once

#include "paint/figures/nb-figure.h"
#include "solver/nb-analysis.h"

/* The nimbers of the terms in binary columns, and their XOR. All of them must be known. The column
 * that decides is marked. With @move, a legal one, the table shows what that would leave. */
NbFigure *nb_nim_sum_figure_new (const NbAnalysis *analysis, const NbMove *move);

/* A sentence to go below it. */
char *nb_nim_sum_explain (const NbAnalysis *analysis, const NbMove *move);
