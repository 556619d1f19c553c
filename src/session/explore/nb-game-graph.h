#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-solver.h"

/* The positions that can arise from one, by moves in all its terms or in one. Immutable. */

typedef struct
{
  NbPosition *position;
  NbOutcome outcome; /* Of the whole position. */
  guint64 nimber;    /* Of what the graph is about: the term, or the whole position. */
  guint layer;       /* The most moves that lead here. */
} NbNode;

typedef struct
{
  guint from, to;
} NbEdge;

typedef enum
{
  NB_GRAPH_COMPLETE,
  NB_GRAPH_SOME_LEVELS, /* All that is within @levels moves. */
  NB_GRAPH_SOME_MOVES,  /* Not even all the first moves. */
} NbGraphExtent;

typedef struct
{
  guint term;    /* Or NB_ALL_TERMS. */
  GArray *nodes; /* The first is where it starts. */
  GArray *edges;
  NbGraphExtent extent;
  guint levels;
} NbGameGraph;

/* Of the whole position if that is small, and else of @term. */
NbGameGraph *
nb_game_graph_build (NbSolver *solver, NbPosition *position, guint term, NbEffort *effort);

/* A copy in which only the nodes that are @known have their nimber and outcome. */
NbGameGraph *nb_game_graph_copy_known (const NbGameGraph *self, const guint8 *known);
NbGameGraph *nb_game_graph_ref (NbGameGraph *self);
void nb_game_graph_unref (NbGameGraph *self);

static inline NbNode *
nb_game_graph_get_node (const NbGameGraph *self, guint index)
{
  return &g_array_index (self->nodes, NbNode, index);
}

/* The terms of that node that the graph is about. One term may have divided into several. */
NbPosition *nb_game_graph_get_subject (const NbGameGraph *self, guint node);

/* The index of that position's node, or -1. */
int nb_game_graph_find (const NbGameGraph *self, const NbPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbGameGraph, nb_game_graph_unref)
