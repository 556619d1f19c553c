#pragma once

/* Where the nodes of a game graph stand, and how its edges get round them. Lengths are in em. */

#include "session/explore/nb-game-graph.h"

#define NB_NODE_WIDTH 5.6
#define NB_NODE_HEIGHT 5.8
#define NB_LAYER_PITCH 8.6

typedef struct
{
  guint n_layers;
  double width;
  double *middles; /* Of each node, from the left. */
  /* For each edge and then each layer that it skips, where it passes between the nodes. NULL if
   * there would be too many such lanes to tell apart. */
  double *lanes;
} NbGraphLayout;

NbGraphLayout nb_graph_layout_make (const NbGameGraph *graph);
void nb_graph_layout_clear (NbGraphLayout *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbGraphLayout, nb_graph_layout_clear)

static inline double *
nb_graph_layout_get_lane (const NbGraphLayout *self, guint edge, guint layer)
{
  return &self->lanes[edge * self->n_layers + layer];
}
