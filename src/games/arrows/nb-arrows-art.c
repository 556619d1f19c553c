#include "games/arrows/nb-arrows.h"
#include "solver/nb-analysis.h"

static const NbGraph *
get_graph (const NbLayout *layout)
{
  return nb_term_get_graph (&layout->start);
}

/* The one arrow that a counter can take from @from to @to, where either may be NB_NO_PLACE for any
 * point. NB_NO_PLACE if there is none, or several. */
static NbPlace
find_arrow (const NbTerm *term, NbPlace from, NbPlace to)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters = nb_counters_unpack (term->state);
  NbPlace found = NB_NO_PLACE;
  guint count = 0;

  for (guint i = 0; i < graph->n_edges; i++)
    {
      const guint8 *ends = graph->edges[i].ends;

      if ((from == ends[0] || from == NB_NO_PLACE) && (to == ends[1] || to == NB_NO_PLACE)
          && nb_counters_count_on (&counters, ends[0]) > 0)
        {
          found = graph->n_points + i;
          count++;
        }
    }
  return count == 1 ? found : NB_NO_PLACE;
}

/* A click means a counter, the one arrow by which a counter can get to a point, or an arrow. */
static NbPlace
aim (const NbLayout *layout, const NbRemains *remains, NbPoint from, NbPoint to)
{
  const NbTerm *term = remains->terms;
  NbCounters counters = nb_counters_unpack (term->state);
  NbPlace start = nb_graph_find_point_at (layout, term, from),
          end = nb_graph_find_point_at (layout, term, to);
  guint n_held = start != NB_NO_PLACE ? nb_counters_count_on (&counters, start) : 0;

  if (n_held > 0 && from.x == to.x && from.y == to.y)
    return nb_graph_get_counter_place (get_graph (layout), start, n_held - 1);
  if (end != NB_NO_PLACE)
    return find_arrow (term, n_held > 0 ? start : NB_NO_PLACE, end);
  return n_held > 0 ? NB_NO_PLACE : nb_graph_find_edge_at (layout, term, to);
}

/* A counter that has only one way to go needs no more than a click. */
static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  const NbGraph *graph = nb_term_get_graph (remains->terms);
  NbCounters counters = nb_counters_unpack (remains->terms->state);

  for (guint i = 0; i < counters.length; i++)
    if (places[0]
        == nb_graph_get_counter_place (graph, counters.points[i],
                                       nb_counters_count_on (&counters, counters.points[i]) - 1))
      return (NbMove){ 0, find_arrow (remains->terms, counters.points[i], NB_NO_PLACE) };
  return (NbMove){ 0, places[0] };
}

static void
paint_nimber (const NbLayout *layout, const NbBrush *brush, guint point, gboolean is_stressed)
{
  NbPoint at = nb_rect_get_middle (nb_graph_art_locate (layout, point));
  g_autofree char *text = nb_nimber_to_string (get_graph (layout)->nimbers[point]);

  if (brush->theme != NULL)
    nb_pill_paint (brush->cr, brush->theme, at.x * brush->unit, (at.y + 0.58) * brush->unit,
                   is_stressed ? brush->palette->odd : brush->palette->card,
                   (NbLabel){ text, is_stressed ? brush->palette->card : brush->palette->ink,
                              MAX (0.28 * brush->unit, NB_SMALLEST_TEXT + 1), TRUE });
}

static void
paint_nimbers (const NbLayout *layout,
               const NbRemains *remains,
               const NbAim *aim,
               const NbBrush *brush)
{
  for (guint point = 0; point < get_graph (layout)->n_points; point++)
    paint_nimber (layout, brush, point, FALSE);
}

/* The arrows of the newest point light up, and then it gets its number. */
static void
paint_scene (const NbLayout *layout,
             const NbRemains *remains,
             const NbBrush *brush,
             guint64 scene,
             double progress)
{
  const NbGraph *graph = get_graph (layout);
  guint8 order[NB_MOST_POINTS];
  guint newest;

  nb_arrows_order_points (remains->terms, order);
  newest = order[scene - 1];
  nb_set_colour (brush->cr, brush->palette->odd, 1);
  for (guint edge = 0; edge < graph->n_edges; edge++)
    {
      NbLine line;

      if (graph->edges[edge].ends[0] != newest
          || !nb_graph_art_find_line (layout, graph->n_points + edge, &line))
        continue;
      line = nb_line_transform (line, brush->unit, (NbPoint){ 0 });
      nb_line_fill (&line, brush->cr, 0.025 * brush->unit);
    }
  for (guint i = 0; i < scene; i++)
    {
      gboolean is_new = order[i] == newest || graph->neighbours[newest] == 0;

      if (!is_new || progress > 0.5)
        paint_nimber (layout, brush, order[i], is_new);
    }
}

static char *
describe (const NbRemains *remains)
{
  NbCounters counters = nb_counters_unpack (remains->terms->state);
  g_autoptr (GString) points = g_string_new (NULL);

  if (counters.length == 0)
    return g_strdup (_ ("no counters"));
  for (guint i = 0; i < counters.length; i++)
    g_string_append_printf (
        points, "%s%u", i > 0 ? ", " : "",
        nb_graph_get_name (nb_term_get_graph (remains->terms), counters.points[i]));
  /* Translators: %s is the numbers of their points, such as "1, 1, 4". */
  return g_strdup_printf (NB_NGETTEXT ("counter on %s", "counters on %s", counters.length),
                          points->str);
}

static char *
describe_effect (const NbTerm *term, guint64 move)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbEdge edge = nb_graph_get_edge (graph, move);

  return g_strdup_printf (_ ("Slides from %u to %u"), nb_graph_get_name (graph, edge.ends[0]),
                          nb_graph_get_name (graph, edge.ends[1]));
}

static const NbDrawing drawing = {
  NB_GRAPH_DRAWING,
  .aim = aim,
  .name_place = nb_graph_art_name_place,
  .paint_scene = paint_scene,
  .hints[NB_TOOL_DRAW] = N_ ("Click for a point. Drag for an arrow."),
  .hints[NB_TOOL_COUNTER] = N_ ("Click a point to put a counter on it."),
  .samples = NB_SAMPLES (
      { N_ ("Nimble"), "Arrows(nimble(5): 2 4 5)" },
      { N_ ("Take 1 or 2"), "Arrows(6>5 6>4 5>4 5>3 4>3 4>2 3>2 3>1 2>1 2>0 1>0: 5 6)" },
      { N_ ("Maze"), "Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 2 4)" },
      { N_ ("Empty"), "Arrows()" }),
};

const NbArt nb_arrows_art = {
  .shape = &nb_bead,
  .colour = 0xD12F3C,
  .gesture = NB_GESTURE_CARRY,
  .drawing = &drawing,
  .invitation = N_ ("Drag a counter along an arrow, or click the arrow."),
  NB_GRAPH_ART,
  .paint_ground = nb_graph_art_paint_canvas,
  .read_gesture = read_gesture,
  .describe = describe,
  .describe_effect = describe_effect,
  .paint_strategy = paint_nimbers,
};
