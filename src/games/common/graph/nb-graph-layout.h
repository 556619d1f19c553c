#pragma once

#include "games/common/graph/nb-graph.h"

/* The length of a usual edge, in tenths. */
#define NB_SPACING 18

/* Gives a graph that was typed its places and its bends. Equal graphs get equal ones. */
void nb_graph_lay_out (NbGraph *graph);

/* Finds its bounds and its handles. Unless it is placed, it also moves it onto the canvas. */
void nb_graph_settle (NbGraph *graph);

/* nb-graph-springs.c: for @points of a plain graph that are connected, where each goes, in
 * tenths. */
void nb_graph_relax (const NbGraph *graph, guint64 points, NbPoint *result);
