#include "games/common/graph/nb-graph-layout.h"

/* With more edges than this, nothing would make them easy to tell apart. */
#define MOST_EDGES_TIDIED 128
/* In tenths. */
#define BRANCH_SPACING 13
#define LAYER_SPACING 24
#define MARGIN 10
/* In units. */
#define CLEARANCE 0.62

static void
put (NbGraph *graph, guint point, double x, double y)
{
  graph->points[point].x = (gint16) round (x);
  graph->points[point].y = (gint16) round (y);
}

/* Its parts stand side by side, on as many shelves as it takes. */
static void
lay_out_plain (NbGraph *graph)
{
  NbGraphKind kind = graph->kind;
  double x = 0, y = 0, shelf = 0,
         most_width = MAX (NB_CANVAS_WIDTH - 2 * MARGIN, 1.5 * NB_SPACING * sqrt (graph->n_points));

  /* Lone points need a place too. */
  graph->kind = NB_GRAPH_OF_POINTS;
  for (guint64 left = nb_first_bits (graph->n_points); left != 0;)
    {
      guint64 part = nb_graph_take_part (graph, &left);
      NbPoint places[NB_MOST_POINTS];
      NbRect box = { 0 };

      nb_graph_relax (graph, part, places);
      for (guint point = 0; point < graph->n_points; point++)
        if (part & nb_bit (point))
          box = nb_rect_unite (
              box, nb_rect_around (places[point].x, places[point].y, NB_SPACING, NB_SPACING));
      if (x > 0 && x + box.width > most_width + NB_SPACING)
        {
          y -= shelf;
          x = shelf = 0;
        }
      for (guint point = 0; point < graph->n_points; point++)
        if (part & nb_bit (point))
          put (graph, point, x + places[point].x - box.x, y - (places[point].y - box.y));
      x += box.width;
      shelf = MAX (shelf, box.height);
    }
  graph->kind = kind;
}

/* Arrows run to the right. Each column is in the order of the points that it leads to. */
static void
lay_out_arrows (NbGraph *graph)
{
  guint8 order[NB_MOST_POINTS];
  double pulls[NB_MOST_POINTS] = { 0 };

  nb_graph_order_backwards (graph, order);
  for (guint first = 0, end = 0, layer = 0; first < graph->n_points; first = end, layer++)
    {
      guint64 in_layer = 0;

      for (; end < graph->n_points && !(graph->neighbours[order[end]] & in_layer); end++)
        {
          guint64 targets = graph->neighbours[order[end]];

          in_layer |= nb_bit (order[end]);
          for (guint64 next = targets; next != 0; next &= next - 1)
            pulls[end] +=
                (double) graph->points[__builtin_ctzll (next)].y / __builtin_popcountll (targets);
        }
      for (guint i = first; i < end; i++)
        {
          guint rank = 0;

          for (guint j = first; j < end; j++)
            rank += pulls[j] > pulls[i] || (pulls[j] == pulls[i] && j < i);
          put (graph, order[i], -(double) layer * LAYER_SPACING,
               ((end - first - 1) / 2.0 - rank) * (NB_SPACING + 2));
        }
    }
}

typedef struct
{
  NbGraph *graph;
  guint8 parents[NB_GROUND + 1]; /* The edge by which each point is reached first. */
  guint8 heights[NB_GROUND + 1];
  double next_x;
} Growth;

static void
find_parents (Growth *self)
{
  const NbGraph *graph = self->graph;
  guint8 queue[NB_GROUND + 1] = { NB_GROUND };

  for (guint next = 0, length = 1; next < length; next++)
    for (guint i = 0; i < 2 * graph->n_edges; i++)
      {
        guint from = graph->edges[i / 2].ends[i % 2], to = graph->edges[i / 2].ends[!(i % 2)];

        if (from != queue[next] || to == NB_GROUND || self->heights[to] > 0)
          continue;
        self->parents[to] = i / 2;
        self->heights[to] = self->heights[from] + 1;
        queue[length++] = to;
      }
}

/* A point stands under the middle of its branches. */
static double
grow (Growth *self, guint point)
{
  NbGraph *graph = self->graph;
  double first = -1, last = -1, x;

  for (guint i = 0; i < 2 * graph->n_edges; i++)
    {
      guint to = graph->edges[i / 2].ends[!(i % 2)];

      if (graph->edges[i / 2].ends[i % 2] == point && to != point && to != NB_GROUND
          && self->parents[to] == i / 2)
        {
          last = grow (self, to);
          first = first < 0 ? last : first;
          self->next_x += point == NB_GROUND ? BRANCH_SPACING / 3.0 : 0;
        }
    }
  x = first < 0 ? (self->next_x += BRANCH_SPACING) : (first + last) / 2;
  if (point != NB_GROUND)
    put (graph, point, x, self->heights[point] * BRANCH_SPACING);
  return x;
}

/* A point with several legs spreads them, and a loop on the ground is an arch. */
static void
place_feet (NbGraph *graph, double free_x)
{
  guint n_legs[NB_MOST_POINTS] = { 0 }, n_placed[NB_MOST_POINTS] = { 0 };

  for (guint pass = 0; pass < 2; pass++)
    for (NbEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
      {
        guint side = edge->ends[1] == NB_GROUND, top = edge->ends[!side];

        if (top == NB_GROUND && pass == 0)
          {
            edge->feet[0] = (gint16) (free_x += BRANCH_SPACING);
            edge->feet[1] = (gint16) (free_x += BRANCH_SPACING);
            edge->bend = BRANCH_SPACING;
          }
        else if (top != NB_GROUND && edge->ends[side] == NB_GROUND && pass == 0)
          n_legs[top]++;
        else if (top != NB_GROUND && edge->ends[side] == NB_GROUND)
          edge->feet[side] =
              (gint16) (graph->points[top].x
                        + BRANCH_SPACING * (n_placed[top]++ - (n_legs[top] - 1) / 2.0)
                              / MAX (n_legs[top] - 1, 1));
      }
}

static void
lay_out_on_ground (NbGraph *graph)
{
  Growth growth = { graph };

  find_parents (&growth);
  grow (&growth, NB_GROUND);
  place_feet (graph, growth.next_x);
}

/* How near @point is to the edges before @n_edges, but for @own. */
static double
find_clearance (const NbGraph *graph, NbPoint point, guint n_edges, guint own)
{
  double least = CLEARANCE;

  for (guint i = 0; i < n_edges; i++)
    {
      NbCurve curve = nb_graph_get_curve (graph, graph->edges[i]);
      double distance = i != own ? nb_curve_get_distance (&curve, point) : least;

      least = MIN (least, distance);
    }
  return least;
}

/* Higher is better, up to CLEARANCE. It keeps off other points, off its twins, and above ground. */
static double
rate_bend (const NbGraph *graph, guint index)
{
  NbEdge edge = graph->edges[index];
  NbCurve curve = nb_graph_get_curve (graph, edge);
  NbPoint middle = nb_curve_get_point (&curve, 0.5);
  double least = graph->kind == NB_GRAPH_ON_GROUND ? MIN (CLEARANCE, -middle.y) : CLEARANCE;

  for (guint point = 0; point < graph->n_points; point++)
    if (!(nb_edge_get_points (edge) & nb_bit (point)))
      least = fmin (least, nb_curve_get_distance (&curve, nb_graph_locate_point (graph, point)));
  if (nb_edge_is_loop (edge))
    return fmin (least, find_clearance (graph, middle, graph->n_edges, index) * 0.7);
  for (guint i = 0; i < index; i++)
    if (nb_edge_get_points (graph->edges[i]) == nb_edge_get_points (edge)
        && !nb_edge_is_loop (graph->edges[i]))
      {
        NbCurve twin = nb_graph_get_curve (graph, graph->edges[i]);

        least = fmin (least, nb_curve_get_distance (&twin, middle));
      }
  return least;
}

static void
choose_bend (NbGraph *graph, guint index)
{
  static const gint16 bends[] = { 0,   5,  -5,  8,  -8,  11, -11, 3,  -3, 14,
                                  -14, 17, -17, 20, -20, 25, -25, 30, -30 };
  static const gint16 angles[] = { 90,  20, 160, 55, 125, 340, 200, 305, 235, 0,
                                   180, 38, 142, 72, 108, 322, 218, 288, 252 };
  NbEdge *edge = &graph->edges[index];
  double most = -G_MAXDOUBLE;
  gint16 best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (bends) && most < 0.7 * CLEARANCE; i++)
    {
      double rating;

      edge->bend = (gint16) (nb_edge_is_loop (*edge) ? angles[i] : bends[i]);
      rating = rate_bend (graph, index) * (graph->kind == NB_GRAPH_ON_GROUND ? 1 : 0.75);
      best = (gint16) (rating > most ? edge->bend : best);
      most = MAX (most, rating);
    }
  edge->bend = best;
}

void
nb_graph_lay_out (NbGraph *graph)
{
  for (guint i = 0; i < graph->n_edges; i++)
    graph->edges[i] = (NbEdge){ { graph->edges[i].ends[0], graph->edges[i].ends[1] } };
  if (graph->kind == NB_GRAPH_ON_GROUND)
    lay_out_on_ground (graph);
  else if (graph->kind == NB_GRAPH_OF_COUNTERS)
    lay_out_arrows (graph);
  else
    lay_out_plain (graph);
  for (guint i = 0; i < graph->n_edges && graph->n_edges <= MOST_EDGES_TIDIED; i++)
    if (nb_edge_get_points (graph->edges[i]) != 0)
      choose_bend (graph, i);
}

static void
choose_handle (NbGraph *graph, guint index)
{
  static const guint8 handles[] = { 50, 40, 60, 32, 68 };
  NbCurve curve = nb_graph_get_curve (graph, graph->edges[index]);
  gboolean is_clicked = graph->kind >= NB_GRAPH_OF_ARCS && graph->n_edges <= MOST_EDGES_TIDIED;
  double most = -1;

  for (guint i = 0; i < G_N_ELEMENTS (handles) && most < 0.4 * CLEARANCE; i++)
    {
      double clearance = find_clearance (graph, nb_curve_get_point (&curve, handles[i] / 100.0),
                                         is_clicked * graph->n_edges, index);

      if (clearance > most)
        graph->edges[index].handle = handles[i];
      most = MAX (most, clearance);
    }
}

static NbRect
find_bounds (const NbGraph *graph)
{
  NbRect bounds = { 0 };

  for (guint point = 0; point < graph->n_points; point++)
    {
      NbPoint at = nb_graph_locate_point (graph, point);

      bounds = nb_rect_unite (bounds, nb_rect_around (at.x, at.y, 0.01, 0.01));
    }
  for (guint i = 0; i < graph->n_edges; i++)
    {
      NbCurve curve = nb_graph_get_curve (graph, graph->edges[i]);

      bounds = nb_rect_unite (bounds, nb_curve_get_bounds (&curve));
    }
  return bounds;
}

/* By whole units, so that a grid stays on the lattice of the keys. */
static gint16
find_shift (double start, double size, double room)
{
  return (gint16) (NB_TENTHS * round ((MAX (MARGIN, (room - size) / 2) - start) / NB_TENTHS));
}

static void
centre (NbGraph *graph)
{
  NbRect box = nb_rect_scale (find_bounds (graph), NB_TENTHS);
  gint16 dx = find_shift (box.x, box.width, NB_CANVAS_WIDTH);
  gint16 dy = (gint16) (graph->kind == NB_GRAPH_ON_GROUND
                            ? 0
                            : find_shift (-box.y - box.height, box.height, NB_CANVAS_HEIGHT));

  for (guint point = 0; point < graph->n_points; point++)
    put (graph, point, graph->points[point].x + dx, graph->points[point].y + dy);
  for (guint i = 0; i < 2 * graph->n_edges; i++)
    if (graph->edges[i / 2].ends[i % 2] == NB_GROUND)
      graph->edges[i / 2].feet[i % 2] = (gint16) (graph->edges[i / 2].feet[i % 2] + dx);
}

void
nb_graph_settle (NbGraph *graph)
{
  if (!graph->is_placed)
    centre (graph);
  graph->bounds = find_bounds (graph);
  for (guint i = 0; i < graph->n_edges; i++)
    choose_handle (graph, i);
}
