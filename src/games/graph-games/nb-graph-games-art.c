#include "games/common/nb-rectangle.h"
#include "games/graph-games/nb-graph-games.h"

/* Above its highest point. */
static NbPoint
locate_part (const NbLayout *layout, const NbRemains *remains, guint term, guint index)
{
  NbPoint top = { 0, G_MAXDOUBLE };

  for (guint64 part = nb_graph_get_part (remains->terms, index); part != 0; part &= part - 1)
    {
      NbRect box = nb_graph_art_locate (layout, __builtin_ctzll (part));

      top = box.y - 0.12 < top.y ? (NbPoint){ box.x + 0.1 * box.width, box.y - 0.12 } : top;
    }
  return top;
}

/* Twins get one colour and one letter, a pair at a time. */
static void
paint_twins (const NbLayout *layout,
             const NbRemains *remains,
             const NbBrush *brush,
             guint64 scene,
             double progress)
{
  static const NbColour tints[] = { 0x1C71D8, 0x1E8558, 0xC01C28, 0x9141AC,
                                    0x9C6E03, 0x0F7F8F, 0x63452C };
  guint8 twins[NB_MOST_POINTS];
  guint64 live = nb_graph_find_twins (remains->terms, twins), left = live;

  for (guint pair = 0; left != 0 && 2 * pair < progress * __builtin_popcountll (live); pair++)
    {
      guint points[] = { __builtin_ctzll (left), twins[__builtin_ctzll (left)] };
      NbColour tint = brush->palette->monochrome ? NB_BLACK : tints[pair % G_N_ELEMENTS (tints)];
      g_autofree char *letter = nb_name_column (pair);

      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        {
          NbRect box = nb_rect_scale (nb_rect_grow (nb_graph_art_locate (layout, points[i]), 0.1),
                                      brush->unit);

          left ^= nb_bit (points[i]);
          nb_bead.outline (brush->cr, box);
          nb_stroke (brush->cr, tint, MAX (2, 0.09 * brush->unit));
          if (brush->theme != NULL)
            nb_pill_paint (brush->cr, brush->theme, box.x + 0.92 * box.width,
                           box.y + 0.08 * box.height, tint,
                           (NbLabel){ letter, NB_WHITE,
                                      MAX (0.26 * brush->unit, NB_SMALLEST_TEXT + 1), TRUE });
        }
    }
}

static char *
describe_points (const NbRemains *remains)
{
  guint count = __builtin_popcountll (remains->terms->state);

  return g_strdup_printf (NB_NGETTEXT ("%u point", "%u points", count), count);
}

static char *
describe_effect (const NbTerm *term, guint64 move)
{
  const NbGraph *graph = nb_term_get_graph (term);
  guint64 taken = nb_graph_get_taken (graph, term->state, move);
  guint count = graph->kind == NB_GRAPH_OF_POINTS
                    ? (guint) __builtin_popcountll (taken)
                    : nb_graph_count_edges (term)
                          - nb_graph_count_edges (&(NbTerm){ term->rules, term->state ^ taken });

  return g_strdup_printf (graph->kind == NB_GRAPH_OF_POINTS
                              ? NB_NGETTEXT ("Takes %u point", "Takes %u points", count)
                              : NB_NGETTEXT ("Takes %u edge", "Takes %u edges", count),
                          count);
}

#define DRAWING(name)                                                                              \
  {                                                                                                \
    NB_GRAPH_DRAWING,                                                                              \
        .aim = nb_graph_art_aim, .name_place = nb_graph_art_name_place,                            \
        .paint_scene = paint_twins,                                                                \
        .hints[NB_TOOL_DRAW] = N_ ("Click for a point. Drag for an edge."),                        \
        .samples =                                                                                 \
            NB_SAMPLES ({ N_ ("Path"), name "(path(6))" }, { N_ ("Cycle"), name "(cycle(7))" },    \
                        { N_ ("Complete"), name "(complete(5))" },                                 \
                        { N_ ("Star"), name "(star(5))" }, { N_ ("Grid"), name "(grid(3x4))" },    \
                        { N_ ("Petersen"), name "(petersen(5,2))" }, { N_ ("Empty"), name "()" })  \
  }

static const NbDrawing node_kayles_drawing = DRAWING ("NodeKayles"),
                       arc_kayles_drawing = DRAWING ("ArcKayles"), grim_drawing = DRAWING ("Grim");

#define SHARED                                                                                     \
  NB_GRAPH_ART, .paint_ground = nb_graph_art_paint_canvas,                                         \
                .read_gesture = nb_graph_art_read_gesture, .describe_effect = describe_effect,     \
                .locate_part = locate_part

const NbArt nb_node_kayles_art = { &nb_bead,
                                   0xD35F0B,
                                   .drawing = &node_kayles_drawing,
                                   .invitation =
                                       N_ ("Click a point to take it with its neighbours."),
                                   .describe = describe_points,
                                   SHARED };
const NbArt nb_arc_kayles_art = { &nb_bead,
                                  0x1FA5B8,
                                  .drawing = &arc_kayles_drawing,
                                  .invitation = N_ ("Click an edge to take it with its ends."),
                                  .describe = nb_graph_art_describe_edges,
                                  SHARED };
const NbArt nb_grim_art = { &nb_gem,
                            0x7E4BB0,
                            .drawing = &grim_drawing,
                            .invitation = N_ ("Click a point that has an edge."),
                            .describe = nb_graph_art_describe_edges,
                            SHARED };
