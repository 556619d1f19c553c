#include "games/hackenbush/nb-hackenbush.h"

#define SOIL 0x8A5A36
#define SOIL_HEIGHT 0.55
#define NAME_DISTANCE 0.38
#define N_DIRECTIONS 12

/* On the side of @point that is furthest from its edges as they were at the start. */
static NbPoint
place_name (const NbLayout *layout, guint point)
{
  const NbGraph *graph = nb_term_get_graph (&layout->start);
  NbPoint at = nb_graph_locate_point (graph, point), best = at;
  double most = -1;

  for (guint i = 0; i < N_DIRECTIONS; i++)
    {
      NbPoint spot = { at.x + NAME_DISTANCE * cos (2 * G_PI * i / N_DIRECTIONS),
                       at.y + NAME_DISTANCE * sin (2 * G_PI * i / N_DIRECTIONS) };
      double least = NAME_DISTANCE;

      for (guint edge = 0; edge < graph->n_edges; edge++)
        if (nb_edge_get_points (graph->edges[edge]) & nb_bit (point))
          {
            NbCurve curve = nb_graph_get_curve (graph, graph->edges[edge]);

            least = fmin (least, nb_curve_get_distance (&curve, spot));
          }
      best = least > most + 0.02 ? spot : best;
      most = MAX (most, least);
    }
  return nb_graph_to_layout (layout, best);
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  NbRect soil =
      nb_rect_scale ((NbRect){ 0, layout->origin.y, layout->width, SOIL_HEIGHT }, brush->unit);

  nb_graph_art_paint_canvas (layout, remains, brush);
  nb_path_rounded (brush->cr, soil, 0.14 * brush->unit);
  nb_fill (brush->cr, brush->palette->monochrome
                          ? 0xD0D0D0
                          : nb_colour_mix (SOIL, brush->palette->table, 0.3));
  soil.height = MAX (0.1 * brush->unit, 1.5);
  nb_path_rounded (brush->cr, soil, soil.height / 2);
  nb_fill (brush->cr, brush->palette->monochrome ? NB_BLACK : nb_colour_mix (SOIL, NB_BLACK, 0.3));
  for (guint64 live = nb_graph_get_live_points (remains->terms); live != 0 && brush->theme != NULL;
       live &= live - 1)
    {
      g_autofree char *name = nb_graph_art_name_place (layout, __builtin_ctzll (live));

      nb_brush_name_place (brush, place_name (layout, __builtin_ctzll (live)), 1, name);
    }
}

static NbPoint
locate_part (const NbLayout *layout, const NbRemains *remains, guint term, guint part)
{
  NbPoint foot = nb_hackenbush_locate_foot (layout, nb_graph_get_part (remains->terms, part));

  return (NbPoint){ foot.x, foot.y + 0.7 * SOIL_HEIGHT };
}

static char *
describe_effect (const NbTerm *term, guint64 move)
{
  NbOption option = nb_option_of (move, term->state);
  guint count;

  nb_term_play (term, move, &option, NULL);
  count = __builtin_popcountll (term->state ^ option.states[0]) - 1;
  if (count == 0)
    return g_strdup (_ ("Cuts this edge"));
  return g_strdup_printf (
      NB_NGETTEXT ("Cuts this edge, and %u more falls", "Cuts this edge, and %u more fall", count),
      count);
}

static const NbDrawing drawing = {
  NB_GRAPH_DRAWING,
  .aim = nb_graph_art_aim,
  .paint_scene = nb_hackenbush_paint_scene,
  .hints[NB_TOOL_DRAW] = N_ ("Drag from the ground, or from a point."),
  .samples = NB_SAMPLES ({ N_ ("Flower"), "Hackenbush(flower)" },
                         { N_ ("Tree"), "Hackenbush(tree)" },
                         { N_ ("House"), "Hackenbush(house)" },
                         { N_ ("Dog"), "Hackenbush(dog)" },
                         { N_ ("Umbrella"), "Hackenbush(umbrella)" },
                         { N_ ("Ladder"), "Hackenbush(ladder(3))" },
                         { N_ ("Empty"), "Hackenbush()" }),
};

const NbArt nb_hackenbush_art = {
  .shape = &nb_knot,
  .colour = 0x3FAE52,
  .drawing = &drawing,
  .invitation = N_ ("Click an edge, or swipe across it."),
  NB_GRAPH_ART,
  .paint_ground = paint_ground,
  .read_gesture = nb_graph_art_read_gesture,
  .describe = nb_graph_art_describe_edges,
  .describe_effect = describe_effect,
  .locate_part = locate_part,
};
