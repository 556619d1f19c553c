#include "games/common/graph/nb-graph.h"

#define COUNTER_BITS 6
#define LOOP_SIZE 1.25

NbCounters
nb_counters_unpack (guint64 state)
{
  NbCounters self = { state >> (NB_MOST_COUNTERS * COUNTER_BITS) };

  for (guint i = 0; i < NB_MOST_COUNTERS; i++)
    self.points[i] = state >> (i * COUNTER_BITS) & nb_first_bits (COUNTER_BITS);
  return self;
}

static int
compare_bytes (const void *a, const void *b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

guint64
nb_counters_pack (NbCounters self)
{
  guint64 state = (guint64) self.length << (NB_MOST_COUNTERS * COUNTER_BITS);

  qsort (self.points, self.length, 1, compare_bytes);
  for (guint i = 0; i < self.length; i++)
    state |= (guint64) self.points[i] << (i * COUNTER_BITS);
  return state;
}

guint
nb_counters_count_on (const NbCounters *self, guint point)
{
  guint count = 0;

  for (guint i = 0; i < self->length; i++)
    count += self->points[i] == point;
  return count;
}

guint64
nb_graph_get_live_points (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);
  guint64 points = 0;

  if (graph->kind != NB_GRAPH_ON_GROUND)
    return graph->kind == NB_GRAPH_OF_COUNTERS ? nb_first_bits (graph->n_points) : term->state;
  for (guint64 edges = term->state; edges != 0; edges &= edges - 1)
    points |= nb_edge_get_points (graph->edges[__builtin_ctzll (edges)]);
  return points;
}

gboolean
nb_graph_has_edge (const NbTerm *term, guint edge)
{
  const NbGraph *graph = nb_term_get_graph (term);

  if (graph->kind == NB_GRAPH_ON_GROUND)
    return (term->state & nb_bit (edge)) != 0;
  return graph->kind == NB_GRAPH_OF_COUNTERS
         || (nb_edge_get_points (graph->edges[edge]) & ~term->state) == 0;
}

guint
nb_graph_count_edges (const NbTerm *term)
{
  guint count = 0;

  for (guint edge = 0; edge < nb_term_get_graph (term)->n_edges; edge++)
    count += nb_graph_has_edge (term, edge);
  return count;
}

/* Those of @edges that are joined to @found by points above the ground. */
static guint64
spread_over_edges (const NbGraph *self, guint64 found, guint64 edges)
{
  guint64 points = 0, before;

  do
    {
      before = points;
      for (guint64 left = edges; left != 0; left &= left - 1)
        {
          guint64 ends = nb_edge_get_points (self->edges[__builtin_ctzll (left)]);

          found |= ends & points ? left & -left : 0;
          points |= found & left & -left ? ends : 0;
        }
    }
  while (points != before);
  return found;
}

guint64
nb_graph_keep_grounded (const NbGraph *self, guint64 edges)
{
  guint64 standing = 0;

  for (guint i = 0; i < self->n_edges; i++)
    if (self->edges[i].ends[0] == NB_GROUND || self->edges[i].ends[1] == NB_GROUND)
      standing |= nb_bit (i);
  return spread_over_edges (self, standing & edges, edges);
}

guint64
nb_graph_take_part (const NbGraph *self, guint64 *left)
{
  while (*left != 0)
    {
      guint64 part = *left & -*left;

      if (self->kind == NB_GRAPH_ON_GROUND)
        part = spread_over_edges (self, part, *left);
      else
        for (guint64 seen = 0; seen != part;)
          {
            guint64 next = (part ^ seen) & -(part ^ seen);

            seen |= next;
            part |= self->neighbours[__builtin_ctzll (next)] & *left;
          }
      *left ^= part;
      if (self->kind == NB_GRAPH_OF_POINTS || self->kind == NB_GRAPH_ON_GROUND
          || (part & (part - 1)) != 0)
        return part;
    }
  return 0;
}

guint64
nb_graph_get_part (const NbTerm *term, guint index)
{
  guint64 left = term->state, part;

  do
    part = nb_graph_take_part (nb_term_get_graph (term), &left);
  while (index-- > 0);
  return part;
}

NbPoint
nb_graph_locate_point (const NbGraph *self, guint point)
{
  return (NbPoint){ self->points[point].x / NB_TENTHS, -self->points[point].y / NB_TENTHS };
}

NbPoint
nb_graph_locate_end (const NbGraph *self, NbEdge edge, guint side)
{
  return edge.ends[side] == NB_GROUND ? (NbPoint){ edge.feet[side] / NB_TENTHS, 0 }
                                      : nb_graph_locate_point (self, edge.ends[side]);
}

NbCurve
nb_graph_get_curve (const NbGraph *self, NbEdge edge)
{
  NbPoint from = nb_graph_locate_end (self, edge, 0);

  return nb_edge_is_loop (edge)
             ? nb_curve_loop (from, edge.bend, LOOP_SIZE)
             : nb_curve_between (from, nb_graph_locate_end (self, edge, 1), edge.bend / NB_TENTHS);
}

guint
nb_graph_order_backwards (const NbGraph *self, guint8 *order)
{
  guint64 done = 0, before;
  guint count = 0;

  do
    {
      before = done;
      for (guint point = 0; point < self->n_points; point++)
        if (!(before & nb_bit (point)) && (self->neighbours[point] & ~before) == 0)
          {
            order[count++] = point;
            done |= nb_bit (point);
          }
    }
  while (done != before);
  return count;
}
