#pragma once

/* Node Kayles, Arc Kayles and Grim. A move takes some points of a plain graph, with their edges. */

#include "games/common/graph/nb-graph-game.h"
#include "solver/nb-method.h"

extern const NbGame nb_game_node_kayles, nb_game_arc_kayles, nb_game_grim;
extern const NbArt nb_node_kayles_art, nb_arc_kayles_art, nb_grim_art;
extern const NbMethod nb_graph_games_method;

/* The points that @move takes from @live, or 0 if it is no move. It may be any number. */
static inline guint64
nb_graph_get_taken (const NbGraph *graph, guint64 live, guint64 move)
{
  guint64 ends;

  if (graph->kind == NB_GRAPH_OF_ARCS)
    {
      ends = nb_graph_find_edge (graph, move) != G_MAXUINT
                 ? nb_edge_get_points (nb_graph_get_edge (graph, move))
                 : 0;
      return (ends & live) == ends ? ends : 0;
    }
  if (move >= graph->n_points || !(live & nb_bit (move)))
    return 0;
  if (graph->kind == NB_GRAPH_OF_POINTS)
    return nb_bit (move) | (graph->neighbours[move] & live);
  return graph->neighbours[move] & live ? nb_bit (move) : 0;
}

/* The moves are among the numbers before this. */
static inline guint
nb_graph_count_move_codes (const NbGraph *graph)
{
  return graph->n_points + (graph->kind == NB_GRAPH_OF_ARCS ? graph->n_edges : 0);
}

/* nb-graph-twins.c */

/* Pairs off the points that are in play, so that twins are not joined, and swapping all twins keeps
 * every edge. Returns those points, or 0 if it finds no such pairing soon. */
guint64 nb_graph_find_twins (const NbTerm *term, guint8 twins[NB_MOST_POINTS]);

/* For NbTheory. Its one scene shows the twins. */
gboolean nb_graph_explain_twins (NbReason *reason, guint term, const GArray *wins);
