#pragma once

#include "session/game/nb-move-tree.h"
#include "solver/nb-solver.h"

/* The positions that can arise from one. Immutable.
 *
 * A small game's graph is whole, and positions that differ only in the order of their terms are one
 * node. That of a larger one is a line of moves that have been unfolded, followed by the options at
 * its end. Those are counted as winning moves are everywhere: by the position that they leave. */

typedef struct
{
  NbPosition *position;
  NbOutcome outcome;
  guint64 nimber;
  guint layer; /* The most moves that lead here. */
  NbMove move; /* Unless the graph is whole: from the node of the layer above. */
} NbNode;

typedef struct
{
  guint from, to;
} NbEdge;

typedef struct
{
  GArray *nodes; /* The first is where it starts. */
  GArray *edges;
  gboolean is_whole;
  guint n_unfolded; /* The nodes up to this index are the line, and the rest its options. */
  gboolean has_more_options;
} NbGameGraph;

/* @line is an array of NbMove that are legal one after the other, or NULL. */
NbGameGraph *
nb_game_graph_build (NbSolver *solver, NbPosition *position, const GArray *line, NbEffort *effort);

/* A copy in which only the nodes that are @known have their nimber and outcome. */
NbGameGraph *nb_game_graph_copy_known (const NbGameGraph *self, const guint8 *known);
NbGameGraph *nb_game_graph_ref (NbGameGraph *self);
void nb_game_graph_unref (NbGameGraph *self);

static inline NbNode *
nb_game_graph_get_node (const NbGameGraph *self, guint index)
{
  return &g_array_index (self->nodes, NbNode, index);
}

/* The index of that position's node, or -1. */
int nb_game_graph_find (const NbGameGraph *self, const NbPosition *position);

/* Of a graph that is not whole: the moves that lead to @node, as an array of NbMove. */
GArray *nb_game_graph_list_moves_to (const NbGameGraph *self, guint node);

/* For a whole graph: a new reference to the position of @node. A node ignores the order of terms,
 * so this takes the order from a matching position one move after @step, or else at or before
 * @step, if there is one. */
NbPosition *
nb_game_graph_get_position_near (const NbGameGraph *self, guint node, const NbStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbGameGraph, nb_game_graph_unref)
