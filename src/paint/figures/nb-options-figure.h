#pragma once

#include "paint/figures/nb-figure.h"
#include "session/explore/nb-game-graph.h"

/* Shows a game graph that is too large to draw whole: the moves unfolded so far, from the top down,
 * and then a grid of the options after them.
 * Node n has two spots: 2n goes to its position, and 2n + 1 shows its options. */
NbFigure *nb_options_figure_new (NbGameGraph *graph);
