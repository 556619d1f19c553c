#pragma once

#include "paint/figures/nb-figure.h"
#include "session/learn/nb-chapter.h"

/* A row for each NbPupil, and a column for each of @count steps of @chapter from @first on. */
NbFigure *
nb_results_figure_new (const GPtrArray *pupils, NbChapter *chapter, guint first, guint count);

/* What its signs mean. */
NbFigure *nb_results_legend_new (void);
