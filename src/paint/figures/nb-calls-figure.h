#pragma once

#include "paint/figures/nb-figure.h"

/* The tree of an array of NbCall, drawn up to the call @current. Its spots are those calls. */
NbFigure *nb_calls_figure_new (GArray *calls, guint current);

/* The recursion's counted cost beside that of a table, the recurrence and the closed form. */
NbFigure *nb_costs_figure_new (void);
