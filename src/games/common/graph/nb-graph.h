#pragma once

/* The rules of every game on a graph: its points and edges, and where they are drawn. A point or an
 * edge is also a place, and a move: the points come first, and then the edges.
 *
 * Coordinates are tenths of a unit, and y points up from the ground. */

#include "core/nb-term.h"
#include "draw/nb-line.h"

#define NB_MOST_POINTS 64
#define NB_MOST_EDGES 2016
#define NB_MOST_TAKEN_EDGES 64
#define NB_MOST_COUNTERS 10
#define NB_LARGEST_NAME 9999
#define NB_LARGEST_COORDINATE 9999
#define NB_TENTHS 10.0

/* The table that a drawing starts on. */
#define NB_CANVAS_WIDTH 120
#define NB_CANVAS_HEIGHT 90

/* In place of a point's index. */
#define NB_GROUND NB_MOST_POINTS
#define NB_NO_POINT (NB_GROUND + 1)

/* What the state holds. */
typedef enum
{
  NB_GRAPH_OF_POINTS,   /* A bit for each point. */
  NB_GRAPH_OF_JOINED,   /* The same, but a point without an edge is out of play. */
  NB_GRAPH_OF_ARCS,     /* The same again, and it is the edges that are taken. */
  NB_GRAPH_ON_GROUND,   /* A bit for each edge. */
  NB_GRAPH_OF_COUNTERS, /* See NbCounters. Its edges are arrows. */
} NbGraphKind;

typedef struct
{
  guint8 ends[2];
  guint8 handle; /* Where it is clear of other edges, in hundredths of its length. */
  guint8 unused;
  gint16 bend;    /* To the left, or for a loop its angle in degrees. */
  gint16 feet[2]; /* The x of an end that is on the ground. */
} NbEdge;

typedef struct
{
  gint16 name, x, y;
} NbVertex;

/* Interned rules end after their last edge, so copy them only with nb_graph_draft_copy (). */
typedef struct
{
  NbRules base;
  NbRect bounds;                      /* Of all its lines, in units, with y pointing down. */
  guint64 neighbours[NB_MOST_POINTS]; /* For arrows, where they lead. */
  NbGraphKind kind;
  guint family; /* From 1, or 0 if it has no name. See nb-graph-families.h. */
  guint sizes[2];
  gboolean is_placed; /* By a person. Then the notation says where its points stand. */
  guint n_points, n_edges;
  guint8 nimbers[NB_MOST_POINTS];  /* Of a counter on each point. */
  NbVertex points[NB_MOST_POINTS]; /* In the order of their names. */
  NbEdge edges[NB_MOST_EDGES];
} NbGraph;

/* The points that they stand on, in order. */
typedef struct
{
  guint length;
  guint8 points[NB_MOST_COUNTERS];
} NbCounters;

NbCounters nb_counters_unpack (guint64 state);
guint64 nb_counters_pack (NbCounters self); /* They may be in any order. */
guint nb_counters_count_on (const NbCounters *self, guint point);

static inline const NbGraph *
nb_term_get_graph (const NbTerm *term)
{
  return (const NbGraph *) term->rules;
}

static inline guint64
nb_bit (guint index)
{
  return (guint64) 1 << index;
}

static inline guint64
nb_first_bits (guint count)
{
  return count == 0 ? 0 : G_MAXUINT64 >> (64 - count);
}

/* The ends of @edge that are not on the ground. */
static inline guint64
nb_edge_get_points (NbEdge edge)
{
  return (edge.ends[0] != NB_GROUND ? nb_bit (edge.ends[0]) : 0)
         | (edge.ends[1] != NB_GROUND ? nb_bit (edge.ends[1]) : 0);
}

static inline guint
nb_graph_get_name (const NbGraph *self, guint point)
{
  return point == NB_GROUND ? 0 : self->points[point].name;
}

/* The index of the edge that @place is, or else G_MAXUINT. */
static inline guint
nb_graph_find_edge (const NbGraph *self, guint64 place)
{
  return place >= self->n_points && place < self->n_points + self->n_edges ? place - self->n_points
                                                                           : G_MAXUINT;
}

/* For a @place that is known to be an edge, such as a legal move. */
static inline NbEdge
nb_graph_get_edge (const NbGraph *self, guint64 place)
{
  return self->edges[place - self->n_points];
}

/* What is still there. */
guint64 nb_graph_get_live_points (const NbTerm *term);
gboolean nb_graph_has_edge (const NbTerm *term, guint edge);
guint nb_graph_count_edges (const NbTerm *term);

/* Whether it is a named graph, with nothing taken from it. */
static inline gboolean
nb_graph_has_name (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);

  return graph->family != 0 && nb_graph_count_edges (term) == graph->n_edges
         && nb_graph_get_live_points (term) == nb_first_bits (graph->n_points);
}

/* Those of @edges that reach the ground. */
guint64 nb_graph_keep_grounded (const NbGraph *self, guint64 edges);

/* Takes the first independent part out of *@left, which is a state. Returns 0 if there is none.
 * Not for counters. */
guint64 nb_graph_take_part (const NbGraph *self, guint64 *left);

/* The same by its index. */
guint64 nb_graph_get_part (const NbTerm *term, guint index);

/* In units, with y pointing down. An edge runs from the middle of one point to that of the other.
 */
NbPoint nb_graph_locate_point (const NbGraph *self, guint point);
NbPoint nb_graph_locate_end (const NbGraph *self, NbEdge edge, guint side);
NbCurve nb_graph_get_curve (const NbGraph *self, NbEdge edge);

static inline gboolean
nb_edge_is_loop (NbEdge edge)
{
  return edge.ends[0] == edge.ends[1] && edge.feet[0] == edge.feet[1];
}

/* Its points from the ends of the arrows backwards. Returns how many, which is fewer than all if
 * there is a cycle. */
guint nb_graph_order_backwards (const NbGraph *self, guint8 *order);
