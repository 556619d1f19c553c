/* The editor that all graphs share: what a stroke of each tool does, and how that is previewed. */

#include "games/common/graph/nb-graph-draft.h"
#include "games/common/graph/nb-graph-game.h"

/* In units. */
#define LEAST_DRAG 0.6
#define LEAST_BEND 0.35
#define CANVAS_MARGIN 0.8
#define GROUND_REACH 0.45
#define SNAP 0.16

/* What a stroke starts or ends on. */
typedef struct
{
  guint point; /* NB_GROUND, or NB_NO_POINT where a new one would be. */
  NbPoint at;
} End;

static const NbGraph *
get_graph (const NbLayout *layout)
{
  return nb_term_get_graph (&layout->start);
}

/* Onto a dot of the canvas, if it is near one. */
static double
snap (double at, double origin)
{
  double dot = origin + round (at - origin);

  return fabs (at - dot) < SNAP ? dot : at;
}

static NbPoint
keep_on_canvas (const NbLayout *layout, NbPoint point)
{
  double bottom = get_graph (layout)->kind == NB_GRAPH_ON_GROUND ? layout->origin.y - GROUND_REACH
                                                                 : layout->height - CANVAS_MARGIN;

  return (NbPoint){ snap (CLAMP (point.x, CANVAS_MARGIN, layout->width - CANVAS_MARGIN),
                          layout->origin.x),
                    snap (CLAMP (point.y, CANVAS_MARGIN, bottom), layout->origin.y) };
}

static End
find_end (const NbLayout *layout, NbPoint point)
{
  NbPlace found = nb_graph_find_point_at (layout, &layout->start, point);

  if (found != NB_NO_PLACE)
    return (End){ found, nb_rect_get_middle (nb_graph_art_locate (layout, found)) };
  if (get_graph (layout)->kind == NB_GRAPH_ON_GROUND && point.y > layout->origin.y - GROUND_REACH)
    return (End){ NB_GROUND, { keep_on_canvas (layout, point).x, layout->origin.y } };
  return (End){ NB_NO_POINT, keep_on_canvas (layout, point) };
}

static NbPoint
get_last (NbStroke stroke)
{
  return stroke.points[stroke.length - 1];
}

static NbPoint
find_furthest (NbStroke stroke)
{
  NbPoint furthest = stroke.points[0];

  for (guint i = 1; i < stroke.length; i++)
    if (nb_point_get_distance (stroke.points[i], stroke.points[0])
        > nb_point_get_distance (furthest, stroke.points[0]))
      furthest = stroke.points[i];
  return furthest;
}

static gboolean
is_click (NbStroke stroke)
{
  return nb_point_get_distance (find_furthest (stroke), stroke.points[0]) < LEAST_DRAG;
}

/* As NbEdge.bend, for an edge that is to pass through @via. */
static double
measure_bend (NbPoint from, NbPoint to, NbPoint via)
{
  double length = nb_point_get_distance (from, to);
  double left;

  if (length < 0.01)
    return atan2 (from.y - via.y, via.x - from.x) * 180 / G_PI;
  left = ((via.x - from.x) * (to.y - from.y) - (via.y - from.y) * (to.x - from.x)) / length;
  return fabs (left) < LEAST_BEND ? 0 : NB_TENTHS * left;
}

/* The edge that a drag draws bends as far as the drag did. */
static double
follow_bend (NbStroke stroke, End from, End to)
{
  double most = 0;

  if (nb_point_get_distance (from.at, to.at) < 0.01)
    return measure_bend (from.at, to.at, find_furthest (stroke));
  for (guint i = 0; i < stroke.length; i++)
    {
      double bend = measure_bend (stroke.points[0], get_last (stroke), stroke.points[i]);

      most = fabs (bend) > fabs (most) ? bend : most;
    }
  return most;
}

static gint16
to_tenths (double units)
{
  return (gint16) CLAMP (round (NB_TENTHS * units), -NB_LARGEST_COORDINATE, NB_LARGEST_COORDINATE);
}

static void
put_point (const NbLayout *layout, NbVertex *point, NbPoint at)
{
  point->x = to_tenths (at.x - layout->origin.x);
  point->y = to_tenths (layout->origin.y - at.y);
}

/* A draft has only the live points, and so numbers them anew. */
static guint
to_draft (const NbLayout *layout, const NbGraphDraft *draft, guint point)
{
  return nb_graph_draft_find_point (draft, nb_graph_get_name (get_graph (layout), point));
}

static guint
edge_to_draft (const NbLayout *layout, NbPlace place)
{
  guint index = 0;

  for (guint edge = 0; edge < nb_graph_find_edge (get_graph (layout), place); edge++)
    index += nb_graph_has_edge (&layout->start, edge);
  return index;
}

/* Returns its index in the draft, or NB_NO_POINT with an error. */
static guint
make_end (const NbLayout *layout, NbGraphDraft *draft, End end, GError **error)
{
  guint name = 1, point;

  if (end.point != NB_NO_POINT)
    return to_draft (layout, draft, end.point);
  while (nb_graph_draft_find_point (draft, name) != NB_NO_POINT)
    name++;
  point = nb_graph_draft_add_point (draft, name, error);
  if (point != NB_NO_POINT)
    put_point (layout, &draft->graph.points[point], end.at);
  return point;
}

/* A stroke that comes back to where it began ends on the same point, even a new one. */
static void
find_ends (const NbLayout *layout, NbStroke stroke, End ends[2])
{
  ends[0] = find_end (layout, stroke.points[0]);
  ends[1] = find_end (layout, get_last (stroke));
  if (ends[0].point == ends[1].point && nb_point_get_distance (ends[0].at, ends[1].at) < LEAST_DRAG)
    ends[1] = ends[0];
}

static gboolean
add (const NbLayout *layout, NbStroke stroke, NbGraphDraft *draft, GError **error)
{
  gboolean is_grounded = draft->graph.kind == NB_GRAPH_ON_GROUND;
  NbEdge edge = { 0 };
  End ends[2];

  find_ends (layout, stroke, ends);
  if (is_grounded
      && (is_click (stroke) || (ends[0].point == NB_NO_POINT && ends[1].point == NB_NO_POINT)))
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("Drag an edge from the ground, or from a point."));
  if (!is_grounded && (is_click (stroke) || nb_point_get_distance (ends[0].at, ends[1].at) == 0))
    return make_end (layout, draft, ends[0], error) != NB_NO_POINT;
  for (guint side = 0; side < 2; side++)
    {
      edge.ends[side] = make_end (layout, draft, ends[side], error);
      if (edge.ends[side] == NB_NO_POINT)
        return FALSE;
      if (edge.ends[side] == NB_GROUND)
        edge.feet[side] = to_tenths (ends[side].at.x - layout->origin.x);
    }
  edge.bend = (gint16) round (follow_bend (stroke, ends[0], ends[1]));
  if (nb_edge_get_points (edge) == 0 && !nb_edge_is_loop (edge)
      && (edge.bend == 0 || (edge.bend < 0) != (edge.feet[1] < edge.feet[0])))
    edge.bend = (gint16) (edge.feet[1] < edge.feet[0] ? -NB_TENTHS : NB_TENTHS);
  return nb_graph_draft_add_edge (draft, edge, error);
}

/* A point goes where the drag ends. So does a foot, or else the middle of a line. */
static void
move (const NbLayout *layout, NbStroke stroke, NbGraphDraft *draft)
{
  NbPlace point = nb_graph_find_point_at (layout, &layout->start, stroke.points[0]);
  NbPlace line = nb_graph_find_edge_at (layout, &layout->start, stroke.points[0]);
  NbPoint to = keep_on_canvas (layout, get_last (stroke)), ends[2];
  NbEdge *edge;

  if (nb_point_get_distance (stroke.points[0], get_last (stroke)) < SNAP)
    return;
  if (point != NB_NO_PLACE)
    put_point (layout, &draft->graph.points[to_draft (layout, draft, point)], to);
  if (point != NB_NO_PLACE || line == NB_NO_PLACE)
    return;
  edge = &draft->graph.edges[edge_to_draft (layout, line)];
  for (guint side = 0; side < 2; side++)
    {
      ends[side] = nb_graph_to_layout (layout, nb_graph_locate_end (&draft->graph, *edge, side));
      if (edge->ends[side] == NB_GROUND && !nb_edge_is_loop (*edge)
          && nb_point_get_distance (ends[side], stroke.points[0]) < GROUND_REACH)
        {
          edge->feet[side] = to_tenths (to.x - layout->origin.x);
          return;
        }
    }
  edge->bend = (gint16) round (measure_bend (ends[0], ends[1], to));
}

/* For each place, whether the eraser goes over it. Points on the ground go only with their edges.
 */
static gboolean *
list_erased (const NbLayout *layout, NbStroke stroke)
{
  gboolean *erased = g_new0 (gboolean, layout->n_places + 1);

  for (guint i = 0; i < (is_click (stroke) ? 1 : stroke.length); i++)
    {
      NbPoint from = stroke.points[i - (i > 0)];
      guint n_steps = 1 + (guint) (3 * nb_point_get_distance (from, stroke.points[i]));

      for (guint step = 1; step <= n_steps; step++)
        {
          NbPoint at = nb_point_mix (from, stroke.points[i], (double) step / n_steps);
          NbPlace place = get_graph (layout)->kind != NB_GRAPH_ON_GROUND
                              ? nb_graph_find_point_at (layout, &layout->start, at)
                              : NB_NO_PLACE;

          place = place != NB_NO_PLACE ? place : nb_graph_find_edge_at (layout, &layout->start, at);
          erased[MIN (place, layout->n_places)] = TRUE;
        }
    }
  return erased;
}

static gboolean
take_counter (NbCounters *counters, guint point)
{
  for (guint i = 0; i < counters->length; i++)
    if (counters->points[i] == point)
      {
        counters->points[i] = counters->points[--counters->length];
        return TRUE;
      }
  return FALSE;
}

/* A point with counters loses one of those first. */
static void
erase (const NbLayout *layout, NbStroke stroke, NbGraphDraft *draft)
{
  g_autofree gboolean *erased = list_erased (layout, stroke);
  const NbGraph *graph = get_graph (layout);
  guint64 points = 0;

  for (guint edge = graph->n_edges; edge-- > 0;)
    if (erased[graph->n_points + edge])
      nb_graph_draft_remove_edge (draft, edge_to_draft (layout, graph->n_points + edge));
  for (guint point = 0; point < graph->n_points; point++)
    if (erased[point] && !take_counter (&draft->counters, to_draft (layout, draft, point)))
      points |= nb_bit (to_draft (layout, draft, point));
  if (graph->kind == NB_GRAPH_ON_GROUND)
    points = ~nb_graph_get_live_points (
        &(NbTerm){ &draft->graph.base,
                   nb_graph_keep_grounded (&draft->graph, nb_first_bits (draft->graph.n_edges)) });
  nb_graph_draft_remove_points (draft, points);
}

static gboolean
add_counter (const NbLayout *layout, NbStroke stroke, NbGraphDraft *draft, GError **error)
{
  NbPlace point = nb_graph_find_point_at (layout, &layout->start, get_last (stroke));

  return point != NB_NO_PLACE
             ? nb_graph_draft_add_counter (draft, point, error)
             : nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("A counter goes on a point."));
}

static gboolean
is_same_drawing (const NbGraph *a, const NbGraph *b)
{
  return a->n_points == b->n_points && a->n_edges == b->n_edges
         && memcmp (a->points, b->points, sizeof a->points) == 0
         && memcmp (a->edges, b->edges, a->n_edges * sizeof (NbEdge)) == 0;
}

/* A graph keeps its name while only its counters change. */
gboolean
nb_graph_draw (const NbLayout *layout, NbStroke stroke, NbTerm *term, GError **error)
{
  g_autofree NbGraphDraft *before = nb_graph_draft_copy (&layout->start);
  g_autofree NbGraphDraft *draft = nb_graph_draft_copy (&layout->start);

  if (stroke.tool == NB_TOOL_MOVE)
    move (layout, stroke, draft);
  else if (stroke.tool == NB_TOOL_ERASE)
    erase (layout, stroke, draft);
  else if (!(stroke.tool == NB_TOOL_DRAW ? add : add_counter) (layout, stroke, draft, error))
    return FALSE;
  if (!is_same_drawing (&before->graph, &draft->graph))
    return nb_graph_draft_finish (draft, term, error);
  if (draft->graph.kind == NB_GRAPH_OF_COUNTERS)
    term->state = nb_counters_pack (draft->counters);
  return TRUE;
}

static void
fill_line (const NbBrush *brush, NbLine line, double margin)
{
  line = nb_line_transform (line, brush->unit, (NbPoint){ 0 });
  nb_line_fill (&line, brush->cr, margin * brush->unit);
}

static void
fill_disk (const NbLayout *layout, const NbBrush *brush, NbPoint at)
{
  nb_path_circle (brush->cr, at.x * brush->unit, at.y * brush->unit,
                  (nb_graph_get_radius (get_graph (layout)) + 0.08) * brush->unit);
  cairo_fill (brush->cr);
}

static void
fill_place (const NbLayout *layout, const NbBrush *brush, NbPlace place)
{
  NbLine line;

  if (nb_graph_art_find_line (layout, place, &line))
    fill_line (brush, line, 0.08);
  else if (place != NB_NO_PLACE)
    fill_disk (layout, brush, nb_rect_get_middle (nb_graph_art_locate (layout, place)));
}

static void
preview_adding (const NbLayout *layout, NbStroke stroke, const NbBrush *brush)
{
  End ends[2];

  find_ends (layout, stroke, ends);
  if (ends[0].point != NB_NO_POINT || get_graph (layout)->kind != NB_GRAPH_ON_GROUND
      || !is_click (stroke))
    fill_disk (layout, brush, ends[0].at);
  if (is_click (stroke))
    return;
  fill_disk (layout, brush, ends[1].at);
  if (nb_point_get_distance (ends[0].at, ends[1].at) > 0)
    {
      NbCurve curve = nb_curve_between (ends[0].at, ends[1].at,
                                        follow_bend (stroke, ends[0], ends[1]) / NB_TENTHS);

      fill_line (brush,
                 (NbLine){ nb_curve_trim (&curve, 0, nb_graph_get_radius (get_graph (layout))),
                           0.09, get_graph (layout)->kind == NB_GRAPH_OF_COUNTERS },
                 0.01);
    }
  else if (get_graph (layout)->kind == NB_GRAPH_ON_GROUND)
    fill_line (
        brush,
        (NbLine){ nb_curve_loop (ends[0].at, follow_bend (stroke, ends[0], ends[1]), 1.25), 0.09 },
        0.01);
}

/* Whatever would be somewhere else. */
static void
preview_moving (const NbLayout *layout, NbStroke stroke, const NbBrush *brush)
{
  g_autofree NbGraphDraft *before = nb_graph_draft_copy (&layout->start);
  g_autofree NbGraphDraft *after = nb_graph_draft_copy (&layout->start);
  NbPlace point = nb_graph_find_point_at (layout, &layout->start, stroke.points[0]);

  move (layout, stroke, after);
  if (is_same_drawing (&before->graph, &after->graph))
    fill_place (layout, brush,
                point != NB_NO_PLACE
                    ? point
                    : nb_graph_find_edge_at (layout, &layout->start, stroke.points[0]));
  else if (point != NB_NO_PLACE)
    fill_disk (layout, brush, keep_on_canvas (layout, get_last (stroke)));
  for (guint i = 0; i < after->graph.n_edges; i++)
    {
      NbCurve was = nb_graph_get_curve (&before->graph, before->graph.edges[i]),
              is = nb_graph_get_curve (&after->graph, after->graph.edges[i]);

      if (nb_point_get_distance (was.at[1], is.at[1]) > 0)
        fill_line (brush, nb_line_transform ((NbLine){ is, 0.09 }, 1, layout->origin), 0);
    }
}

void
nb_graph_paint_stroke (const NbLayout *layout, NbStroke stroke, const NbBrush *brush)
{
  g_autofree gboolean *erased = stroke.tool == NB_TOOL_ERASE ? list_erased (layout, stroke) : NULL;

  cairo_push_group (brush->cr);
  nb_set_colour (brush->cr, erased != NULL ? brush->palette->error : brush->palette->accent, 1);
  for (NbPlace place = 0; erased != NULL && place < layout->n_places; place++)
    if (erased[place])
      fill_place (layout, brush, place);
  if (stroke.tool == NB_TOOL_DRAW)
    preview_adding (layout, stroke, brush);
  if (stroke.tool == NB_TOOL_MOVE)
    preview_moving (layout, stroke, brush);
  if (stroke.tool == NB_TOOL_COUNTER)
    fill_place (layout, brush, nb_graph_find_point_at (layout, &layout->start, get_last (stroke)));
  cairo_pop_group_to_source (brush->cr);
  cairo_paint_with_alpha (brush->cr, 0.45);
}

char *
nb_graph_describe_spot (const NbLayout *layout, NbPoint point)
{
  End end = find_end (layout, point);
  NbPlace place =
      end.point < NB_GROUND ? end.point : nb_graph_find_edge_at (layout, &layout->start, point);

  if (end.point == NB_GROUND)
    return g_strdup (_ ("The ground"));
  return place != NB_NO_PLACE ? nb_graph_art_describe_place (layout, NULL, place)
                              : g_strdup (_ ("An empty spot"));
}
