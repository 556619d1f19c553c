#pragma once

#include "paint/figures/nb-figure.h"
#include "session/explore/nb-game-graph.h"

/* A game graph in layers, with the node @current ringed. Its spots are the nodes. */
NbFigure *nb_graph_figure_new (NbGameGraph *graph, guint current);

/* "∗3", "∗0 P", or in misère play the outcome alone. */
char *nb_node_get_label (const NbNode *node);
