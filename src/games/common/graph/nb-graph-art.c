/* The places of a graph, and what a pointer means among them. */

#include "games/common/graph/nb-graph-game.h"

#define MARGIN 0.7
#define GROUND_HEIGHT 0.75
#define COUNTER_SIZE 0.74
/* Further counters on a point lie around the first. */
#define SMALL_COUNTER_SIZE 0.46
#define RING_RADIUS 0.6
#define SMALLEST_BOX 0.7
/* How far from a line or a point a click may be. */
#define REACH 0.4

static const struct
{
  double radius, line_width;
  gboolean has_plain_lines;
} looks[] = {
  [NB_GRAPH_OF_POINTS] = { 0.44, 0.07, TRUE },   [NB_GRAPH_OF_JOINED] = { 0.42, 0.07, TRUE },
  [NB_GRAPH_OF_ARCS] = { 0.33, 0.2, FALSE },     [NB_GRAPH_ON_GROUND] = { 0.13, 0.15, FALSE },
  [NB_GRAPH_OF_COUNTERS] = { 0.48, 0.06, TRUE },
};

double
nb_graph_get_radius (const NbGraph *graph)
{
  return looks[graph->kind].radius;
}

static const NbGraph *
get_graph (const NbLayout *layout)
{
  return nb_term_get_graph (&layout->start);
}

void
nb_graph_art_lay_out (NbLayout *layout)
{
  const NbGraph *graph = get_graph (layout);
  NbRect box = nb_rect_grow (graph->bounds, MARGIN);
  const NbRect canvas = { 0, -NB_CANVAS_HEIGHT / NB_TENTHS, NB_CANVAS_WIDTH / NB_TENTHS,
                          NB_CANVAS_HEIGHT / NB_TENTHS };

  layout->n_places = graph->n_points + graph->n_edges;
  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    {
      layout->n_places += graph->n_points * NB_MOST_COUNTERS;
      box = nb_rect_grow (box, 0.2);
    }
  if (graph->kind == NB_GRAPH_ON_GROUND)
    box.height = MAX (box.height, GROUND_HEIGHT - box.y);
  if (layout->editing)
    box = nb_rect_unite (graph->bounds.width > 0 ? box : canvas, canvas);
  if (layout->editing && graph->kind == NB_GRAPH_ON_GROUND)
    box.height = MAX (box.height, GROUND_HEIGHT - box.y);
  layout->origin = (NbPoint){ -box.x, -box.y };
  layout->width = box.width;
  layout->height = box.height;
}

static NbCurve
get_curve (const NbLayout *layout, guint edge)
{
  NbLine line = { nb_graph_get_curve (get_graph (layout), get_graph (layout)->edges[edge]) };

  return nb_line_transform (line, 1, layout->origin).curve;
}

gboolean
nb_graph_art_find_line (const NbLayout *layout, NbPlace place, NbLine *line)
{
  const NbGraph *graph = get_graph (layout);
  guint edge = nb_graph_find_edge (graph, place);
  gboolean is_arrow = graph->kind == NB_GRAPH_OF_COUNTERS;
  double rim = looks[graph->kind].radius + looks[graph->kind].line_width / 2;
  NbCurve curve;

  if (edge == G_MAXUINT)
    return FALSE;
  curve = get_curve (layout, edge);
  *line =
      (NbLine){ nb_curve_trim (&curve, graph->edges[edge].ends[0] != NB_GROUND ? rim : 0,
                               graph->edges[edge].ends[1] != NB_GROUND ? rim + 0.04 * is_arrow : 0),
                looks[graph->kind].line_width, is_arrow, looks[graph->kind].has_plain_lines };
  return TRUE;
}

static NbRect
locate_edge (const NbLayout *layout, guint edge)
{
  NbCurve curve = get_curve (layout, edge);
  NbRect box = nb_rect_grow (nb_curve_get_bounds (&curve), 0.15);
  NbPoint handle = nb_curve_get_point (&curve, get_graph (layout)->edges[edge].handle / 100.0);
  double width = 2 * MAX (handle.x - box.x, box.x + box.width - handle.x),
         height = 2 * MAX (handle.y - box.y, box.y + box.height - handle.y);

  return nb_rect_around (handle.x, handle.y, MAX (width, SMALLEST_BOX), MAX (height, SMALLEST_BOX));
}

/* The point that a place belongs to, which is no edge. */
static guint
find_owner (const NbGraph *graph, NbPlace place)
{
  return place < graph->n_points
             ? place
             : (place - nb_graph_get_counter_place (graph, 0, 0)) / NB_MOST_COUNTERS;
}

/* How many counters come before the one in that place. It is 0 for a point. */
static guint
find_level (const NbGraph *graph, NbPlace place)
{
  return place < graph->n_points
             ? 0
             : (place - nb_graph_get_counter_place (graph, 0, 0)) % NB_MOST_COUNTERS;
}

NbRect
nb_graph_art_locate (const NbLayout *layout, NbPlace place)
{
  const NbGraph *graph = get_graph (layout);
  double size = 2 * nb_graph_get_radius (graph), angle;
  NbPoint at;

  if (nb_graph_find_edge (graph, place) != G_MAXUINT)
    return locate_edge (layout, nb_graph_find_edge (graph, place));
  at = nb_graph_to_layout (layout, nb_graph_locate_point (graph, find_owner (graph, place)));
  if (place < graph->n_points)
    return nb_rect_around (at.x, at.y, size, size);
  if (find_level (graph, place) == 0)
    return nb_rect_around (at.x, at.y, COUNTER_SIZE, COUNTER_SIZE);
  /* From the upper right, to and fro over the top. */
  angle = (find_level (graph, place) % 2 == 1 ? 0.38 : -0.38)
          * (find_level (graph, place) - (find_level (graph, place) + 1) % 2);
  return nb_rect_around (at.x + RING_RADIUS * sin (angle), at.y - RING_RADIUS * cos (angle),
                         SMALL_COUNTER_SIZE, SMALL_COUNTER_SIZE);
}

static gboolean
is_move (const NbTerm *term, NbPlace place)
{
  return nb_term_play (term, place, &(NbOption){ 0 }, NULL);
}

/* A point that is never taken by itself is pale, and so is an arrow without a counter to move. */
void
nb_graph_art_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  const NbTerm *term = remains->terms;
  const NbGraph *graph = nb_term_get_graph (term);
  gboolean has_counters = graph->kind == NB_GRAPH_OF_COUNTERS;
  NbCounters counters = has_counters ? nb_counters_unpack (term->state) : (NbCounters){ 0 };

  for (guint64 live = nb_graph_get_live_points (term); live != 0; live &= live - 1)
    {
      guint point = __builtin_ctzll (live);

      pieces[point] =
          NB_GRAPH_POINT
          | (graph->kind == NB_GRAPH_ON_GROUND || is_move (term, point) ? 0 : NB_PIECE_COVERED);
      for (guint level = 0; level < nb_counters_count_on (&counters, point); level++)
        pieces[nb_graph_get_counter_place (graph, point, level)] = NB_GRAPH_COUNTER;
    }
  for (guint edge = 0; edge < graph->n_edges; edge++)
    if (nb_graph_has_edge (term, edge))
      pieces[graph->n_points + edge] =
          NB_GRAPH_EDGE
          | (has_counters && !layout->editing && !is_move (term, graph->n_points + edge)
                 ? NB_PIECE_COVERED
                 : 0);
}

void
nb_graph_art_paint_canvas (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  if (!layout->editing)
    return;
  nb_path_rounded (brush->cr,
                   nb_rect_scale ((NbRect){ 0, 0, layout->width, layout->height }, brush->unit),
                   0.25 * brush->unit);
  nb_fill (brush->cr, nb_colour_mix (brush->palette->table, brush->palette->card, 0.6));
  for (int column = 0; column < layout->width; column++)
    for (int row = 0; row < layout->height; row++)
      {
        NbPoint dot = { column + fmod (layout->origin.x + 1000, 1),
                        row + fmod (layout->origin.y + 1000, 1) };

        if (nb_rect_contains ((NbRect){ 0.3, 0.3, layout->width - 0.6, layout->height - 0.6 },
                              dot.x, dot.y))
          nb_path_circle (brush->cr, dot.x * brush->unit, dot.y * brush->unit,
                          MAX (1, 0.03 * brush->unit));
      }
  nb_fill (brush->cr, nb_colour_mix (brush->palette->table, brush->palette->dim, 0.4));
}

NbMove
nb_graph_art_read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  return (NbMove){ 0, places[0] };
}

NbPlace
nb_graph_find_point_at (const NbLayout *layout, const NbTerm *term, NbPoint point)
{
  NbPlace nearest = NB_NO_PLACE;
  double least = MAX (nb_graph_get_radius (get_graph (layout)) + 0.2, 0.5);

  for (guint64 live = nb_graph_get_live_points (term); live != 0; live &= live - 1)
    {
      double distance = nb_point_get_distance (
          point, nb_rect_get_middle (nb_graph_art_locate (layout, __builtin_ctzll (live))));

      nearest = distance < least ? (NbPlace) __builtin_ctzll (live) : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

/* Where edges run together, the one whose handle is nearer wins. An arrow that no counter can take
 * counts only while editing. */
NbPlace
nb_graph_find_edge_at (const NbLayout *layout, const NbTerm *term, NbPoint point)
{
  const NbGraph *graph = get_graph (layout);
  NbPlace nearest = NB_NO_PLACE;
  double least = REACH;

  for (guint edge = 0; edge < graph->n_edges; edge++)
    {
      NbCurve curve = get_curve (layout, edge);
      double distance;

      if (layout->editing ? !nb_graph_has_edge (term, edge)
                          : !is_move (term, graph->n_points + edge))
        continue;
      distance = fmin (nb_curve_get_distance (&curve, point) + 0.02,
                       nb_point_get_distance (
                           point, nb_curve_get_point (&curve, graph->edges[edge].handle / 100.0)));
      nearest = distance < least ? graph->n_points + edge : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

static NbPlace
find_swiped_edge (const NbLayout *layout, const NbTerm *term, NbPoint from, NbPoint to)
{
  NbPlace first = NB_NO_PLACE;
  double least = G_MAXDOUBLE;

  for (guint edge = 0; edge < get_graph (layout)->n_edges; edge++)
    {
      NbCurve curve = get_curve (layout, edge);
      double share =
          nb_graph_has_edge (term, edge) ? nb_curve_find_crossing (&curve, from, to) : -1;

      if (share >= 0 && share < least)
        {
          first = get_graph (layout)->n_points + edge;
          least = share;
        }
    }
  return first;
}

/* A swipe cuts the first edge that it crosses. Not for counters. */
NbPlace
nb_graph_art_aim (const NbLayout *layout, const NbRemains *remains, NbPoint from, NbPoint to)
{
  NbPlace swiped;

  if (get_graph (layout)->kind < NB_GRAPH_OF_ARCS)
    return nb_graph_find_point_at (layout, remains->terms, to);
  swiped = find_swiped_edge (layout, remains->terms, from, to);
  return swiped != NB_NO_PLACE ? swiped : nb_graph_find_edge_at (layout, remains->terms, to);
}

char *
nb_graph_art_name_place (const NbLayout *layout, NbPlace place)
{
  const NbGraph *graph = get_graph (layout);

  return nb_graph_find_edge (graph, place) == G_MAXUINT && find_level (graph, place) == 0
             ? g_strdup_printf ("%u", nb_graph_get_name (graph, find_owner (graph, place)))
             : NULL;
}

char *
nb_graph_art_describe_edges (const NbRemains *remains)
{
  guint count = nb_graph_count_edges (remains->terms);

  return g_strdup_printf (NB_NGETTEXT ("%u edge", "%u edges", count), count);
}

char *
nb_graph_art_describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  const NbGraph *graph = get_graph (layout);
  guint edge = nb_graph_find_edge (graph, place);
  g_autofree char *name =
      edge != G_MAXUINT
          ? nb_graph_name_edge (graph, edge)
          : g_strdup_printf ("%u", nb_graph_get_name (graph, find_owner (graph, place)));

  if (edge != G_MAXUINT)
    /* Translators: %s is two points, such as "1–2". */
    return g_strdup_printf (graph->kind == NB_GRAPH_OF_COUNTERS ? _ ("Arrow %s") : _ ("Edge %s"),
                            name);
  return g_strdup_printf (place < graph->n_points ? _ ("Point %s") : _ ("Counter on point %s"),
                          name);
}

/* A stretch is one place, and a part among counters is one counter. */
gboolean
nb_graph_art_is_subject (const NbLayout *layout,
                         const NbRemains *remains,
                         NbSubject subject,
                         NbPlace place)
{
  const NbGraph *graph = get_graph (layout);
  guint edge = nb_graph_find_edge (graph, place);
  NbTerm part;

  if (subject.is_stretch)
    return place == subject.first;
  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    return place
           == nb_counters_unpack (remains->terms->state).points[subject.part % NB_MOST_COUNTERS];
  part = nb_term_with_state (remains->terms, nb_graph_get_part (remains->terms, subject.part));
  return edge != G_MAXUINT ? nb_graph_has_edge (&part, edge)
                           : (nb_graph_get_live_points (&part) & nb_bit (place)) != 0;
}
