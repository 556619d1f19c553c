#pragma once

#include "paint/figures/nb-figure.h"
#include "session/learn/nb-binary-table.h"
#include "solver/nb-analysis.h"

/* The nimbers of the terms in binary columns, and their XOR. All of them must be known. The column
 * that decides is marked. With @move, a legal one, the table shows what that would leave. */
NbFigure *nb_nim_sum_figure_new (const NbAnalysis *analysis, const NbMove *move);

/* The same columns for any numbers, which are written without a star. */
NbFigure *nb_nim_sum_figure_new_for_table (const NbBinaryTable *table);

/* A sentence to go below it. */
char *nb_nim_sum_explain (const NbAnalysis *analysis, const NbMove *move);
