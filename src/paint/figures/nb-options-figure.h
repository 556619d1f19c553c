#pragma once

#include "paint/figures/nb-figure.h"
#include "session/explore/nb-game-graph.h"

/* A graph that is not whole: its line from the top down, and then a grid of the options at its end.
 * Node n has two spots: 2n to go there, and 2n + 1 to show its options. */
NbFigure *nb_options_figure_new (NbGameGraph *graph);
