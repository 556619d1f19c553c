#pragma once

#include "paint/figures/nb-figure.h"
#include "study/nb-findings.h"

/* Its spots are the cells below the headings. Marked cells are bold and framed. */
NbFigure *nb_table_figure_new (NbDataTable *table);
