#include "games/common/graph/nb-graph-draft.h"

#include "games/common/graph/nb-graph-layout.h"

NbGraphDraft *
nb_graph_draft_new (const NbGame *game, NbGraphKind kind)
{
  NbGraphDraft *self = g_new0 (NbGraphDraft, 1);

  self->graph.base.game = game;
  self->graph.kind = kind;
  return self;
}

NbGraphDraft *
nb_graph_draft_copy (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbGraphDraft *self = nb_graph_draft_new (nb_term_game (term), graph->kind);

  self->graph.is_placed = TRUE;
  self->graph.n_points = graph->n_points;
  memcpy (self->graph.points, graph->points, sizeof graph->points);
  for (guint edge = 0; edge < graph->n_edges; edge++)
    if (nb_graph_has_edge (term, edge))
      self->graph.edges[self->graph.n_edges++] = graph->edges[edge];
  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    self->counters = nb_counters_unpack (term->state);
  nb_graph_draft_remove_points (self, ~nb_graph_get_live_points (term));
  return self;
}

guint
nb_graph_draft_find_point (const NbGraphDraft *self, guint64 name)
{
  if (name == 0 && self->graph.kind == NB_GRAPH_ON_GROUND)
    return NB_GROUND;
  for (guint point = 0; point < self->graph.n_points; point++)
    if (nb_graph_get_name (&self->graph, point) == name)
      return point;
  return NB_NO_POINT;
}

guint
nb_graph_draft_add_point (NbGraphDraft *self, guint64 name, GError **error)
{
  guint known = nb_graph_draft_find_point (self, name);

  if (known != NB_NO_POINT)
    return known;
  if (name > NB_LARGEST_NAME || self->graph.n_points == NB_MOST_POINTS)
    {
      nb_fail (error, NB_ERROR_LIMIT, "%s",
               name > NB_LARGEST_NAME ? _ ("The number of a point can be at most 9999.")
                                      : _ ("A graph has at most 64 points."));
      return NB_NO_POINT;
    }
  self->graph.points[self->graph.n_points] = (NbVertex){ (gint16) name };
  return self->graph.n_points++;
}

static gboolean
has_edge (const NbGraph *graph, guint from, guint to)
{
  for (const NbEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    if ((edge->ends[0] == from && edge->ends[1] == to)
        || (graph->kind != NB_GRAPH_OF_COUNTERS && edge->ends[0] == to && edge->ends[1] == from))
      return TRUE;
  return FALSE;
}

gboolean
nb_graph_draft_add_edge (NbGraphDraft *self, NbEdge edge, GError **error)
{
  NbGraph *graph = &self->graph;
  gboolean takes_edges = graph->kind == NB_GRAPH_OF_ARCS || graph->kind == NB_GRAPH_ON_GROUND;

  if (graph->kind < NB_GRAPH_ON_GROUND && edge.ends[0] == edge.ends[1])
    return nb_fail (error, NB_ERROR_PARSE,
                    _ ("An edge joins two different points, but this one joins %u to itself."),
                    nb_graph_get_name (graph, edge.ends[0]));
  if (graph->kind != NB_GRAPH_ON_GROUND && has_edge (graph, edge.ends[0], edge.ends[1]))
    return TRUE;
  if (graph->n_edges == (takes_edges ? NB_MOST_TAKEN_EDGES : NB_MOST_EDGES))
    return nb_fail (error, NB_ERROR_LIMIT, "%s",
                    takes_edges ? _ ("In this game a graph has at most 64 edges.")
                                : _ ("A graph has at most 2016 edges."));
  graph->edges[graph->n_edges++] = edge;
  return TRUE;
}

gboolean
nb_graph_draft_add_counter (NbGraphDraft *self, guint point, GError **error)
{
  if (self->counters.length == NB_MOST_COUNTERS)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("There can be at most 10 counters."));
  self->counters.points[self->counters.length++] = point;
  return TRUE;
}

/* @indices has each point's new index, or NB_NO_POINT. */
static void
renumber (NbGraphDraft *self, const guint8 indices[NB_GROUND + 1])
{
  NbGraph *graph = &self->graph;
  NbVertex points[NB_MOST_POINTS] = { 0 };
  guint n_points = 0, n_edges = 0, n_counters = 0;

  for (guint i = 0; i < graph->n_points; i++)
    if (indices[i] != NB_NO_POINT)
      {
        points[indices[i]] = graph->points[i];
        n_points++;
      }
  memcpy (graph->points, points, sizeof points);
  for (guint i = 0; i < graph->n_edges; i++)
    {
      NbEdge *edge = &graph->edges[n_edges];

      *edge = graph->edges[i];
      edge->ends[0] = indices[edge->ends[0]];
      edge->ends[1] = indices[edge->ends[1]];
      n_edges += edge->ends[0] != NB_NO_POINT && edge->ends[1] != NB_NO_POINT;
    }
  for (guint i = 0; i < self->counters.length; i++)
    if (indices[self->counters.points[i]] != NB_NO_POINT)
      self->counters.points[n_counters++] = indices[self->counters.points[i]];
  graph->n_points = n_points;
  graph->n_edges = n_edges;
  self->counters.length = n_counters;
}

/* It sorts the others by their names. */
void
nb_graph_draft_remove_points (NbGraphDraft *self, guint64 points)
{
  const NbGraph *graph = &self->graph;
  guint8 indices[NB_GROUND + 1] = { [NB_GROUND] = NB_GROUND };

  for (guint i = 0; i < graph->n_points; i++)
    {
      for (guint other = 0; other < graph->n_points; other++)
        indices[i] +=
            !(points & nb_bit (other)) && graph->points[other].name < graph->points[i].name;
      if (points & nb_bit (i))
        indices[i] = NB_NO_POINT;
    }
  renumber (self, indices);
}

void
nb_graph_draft_remove_edge (NbGraphDraft *self, guint edge)
{
  NbGraph *graph = &self->graph;

  memmove (&graph->edges[edge], &graph->edges[edge + 1],
           (--graph->n_edges - edge) * sizeof (NbEdge));
}

static gboolean
check_ground (const NbGraph *graph, GError **error)
{
  guint64 all = nb_first_bits (graph->n_edges), loose = all & ~nb_graph_keep_grounded (graph, all);
  guint64 lone =
      nb_first_bits (graph->n_points) & ~nb_graph_get_live_points (&(NbTerm){ &graph->base, all });
  const NbEdge *edge = &graph->edges[loose != 0 ? __builtin_ctzll (loose) : 0];

  if (loose != 0)
    return nb_fail (
        error, NB_ERROR_PARSE, _ ("The edge %u-%u does not reach the ground, which is point 0."),
        nb_graph_get_name (graph, edge->ends[0]), nb_graph_get_name (graph, edge->ends[1]));
  return lone == 0
         || nb_fail (error, NB_ERROR_PARSE, _ ("Point %u has no edge. Write edges as in 0-1 1-2."),
                     nb_graph_get_name (graph, __builtin_ctzll (lone)));
}

/* Each of the @unsettled points has an arrow to another, so a walk among them comes round. */
static gboolean
refuse_cycle (const NbGraph *graph, guint64 unsettled, GError **error)
{
  g_autoptr (GString) cycle = g_string_new (NULL);
  guint start = __builtin_ctzll (unsettled), point;

  point = start;
  for (guint step = 0; step < 2 * NB_MOST_POINTS; step++)
    {
      point = __builtin_ctzll (graph->neighbours[point] & unsettled);
      start = step <= NB_MOST_POINTS ? point : MIN (start, point);
    }
  point = start;
  do
    {
      g_string_append_printf (cycle, "%u>", nb_graph_get_name (graph, point));
      point = __builtin_ctzll (graph->neighbours[point] & unsettled);
    }
  while (point != start);
  g_string_append_printf (cycle, "%u", nb_graph_get_name (graph, start));
  /* Translators: %s is a line of arrows, such as "1>2>3>1". */
  return nb_fail (error, NB_ERROR_PARSE,
                  _ ("The arrows %s go round in a cycle, so the game might never end."),
                  cycle->str);
}

static gboolean
value_points (NbGraph *graph, GError **error)
{
  guint8 order[NB_MOST_POINTS];
  guint count = nb_graph_order_backwards (graph, order);
  guint64 unsettled = nb_first_bits (graph->n_points);

  for (guint i = 0; i < count; i++)
    {
      guint64 reached = 0;

      for (guint64 next = graph->neighbours[order[i]]; next != 0; next &= next - 1)
        reached |= nb_bit (graph->nimbers[__builtin_ctzll (next)]);
      graph->nimbers[order[i]] = __builtin_ctzll (~reached);
      unsettled ^= nb_bit (order[i]);
    }
  return unsettled == 0 || refuse_cycle (graph, unsettled, error);
}

static void
list_neighbours (NbGraph *graph)
{
  for (const NbEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    for (guint side = 0; side < (graph->kind == NB_GRAPH_OF_COUNTERS ? 1 : 2); side++)
      if (edge->ends[0] != NB_GROUND && edge->ends[1] != NB_GROUND)
        graph->neighbours[edge->ends[side]] |= nb_bit (edge->ends[!side]);
}

gboolean
nb_graph_draft_finish (NbGraphDraft *self, NbTerm *term, GError **error)
{
  NbGraph *graph = &self->graph;

  nb_graph_draft_remove_points (self, 0);
  list_neighbours (graph);
  if ((graph->kind == NB_GRAPH_ON_GROUND && !check_ground (graph, error))
      || (graph->kind == NB_GRAPH_OF_COUNTERS && !value_points (graph, error)))
    return FALSE;
  graph->is_placed &= graph->n_points + graph->n_edges > 0;
  if (!graph->is_placed && graph->family == 0)
    nb_graph_lay_out (graph);
  nb_graph_settle (graph);
  term->rules =
      nb_rules_intern (&graph->base, offsetof (NbGraph, edges) + graph->n_edges * sizeof (NbEdge));
  term->state =
      graph->kind == NB_GRAPH_OF_COUNTERS
          ? nb_counters_pack (self->counters)
          : nb_first_bits (graph->kind == NB_GRAPH_ON_GROUND ? graph->n_edges : graph->n_points);
  return TRUE;
}
