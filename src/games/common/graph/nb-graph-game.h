#pragma once

/* The members that all games on a graph share. */

#include "draw/nb-drawing.h"
#include "games/common/graph/nb-graph.h"

/* nb-graph-reader.c and nb-graph-writer.c */

gboolean nb_graph_parse (
    const NbGame *game, NbGraphKind kind, NbScanner *scanner, NbTerm *term, GError **error);
void nb_graph_format (const NbTerm *term, GString *text);

/* "1–2", or for an arrow "1→2". */
char *nb_graph_name_edge (const NbGraph *graph, guint edge);

/* nb-graph-sizes.c */

extern const NbParameter nb_graph_parameters[];
void nb_graph_randomise (NbTerm *term, guint size, GRand *rand);

/* nb-graph-art.c. After the edges, each point has a place for each counter that could be on it. */

enum
{
  NB_GRAPH_POINT = 1,
  NB_GRAPH_EDGE,
  NB_GRAPH_COUNTER,
};

static inline NbPlace
nb_graph_get_counter_place (const NbGraph *graph, guint point, guint level)
{
  return graph->n_points + graph->n_edges + point * NB_MOST_COUNTERS + level;
}

/* From the graph's coordinates to those of the layout. */
static inline NbPoint
nb_graph_to_layout (const NbLayout *layout, NbPoint point)
{
  return (NbPoint){ point.x + layout->origin.x, point.y + layout->origin.y };
}

/* The radius of its points, in units. */
double nb_graph_get_radius (const NbGraph *graph);

void nb_graph_art_lay_out (NbLayout *layout);
NbRect nb_graph_art_locate (const NbLayout *layout, NbPlace place);
void nb_graph_art_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces);
void
nb_graph_art_paint_canvas (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush);
NbMove nb_graph_art_read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places);
char *nb_graph_art_describe_edges (const NbRemains *remains);
char *nb_graph_art_describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place);
gboolean nb_graph_art_is_subject (const NbLayout *layout,
                                  const NbRemains *remains,
                                  NbSubject subject,
                                  NbPlace place);
NbPlace
nb_graph_art_aim (const NbLayout *layout, const NbRemains *remains, NbPoint from, NbPoint to);
gboolean nb_graph_art_find_line (const NbLayout *layout, NbPlace place, NbLine *line);
char *nb_graph_art_name_place (const NbLayout *layout, NbPlace place);

/* The live point or edge that is nearest to @point, if it is near enough, or else NB_NO_PLACE. */
NbPlace nb_graph_find_point_at (const NbLayout *layout, const NbTerm *term, NbPoint point);
NbPlace nb_graph_find_edge_at (const NbLayout *layout, const NbTerm *term, NbPoint point);

/* nb-bead.c: the shapes of points and counters. */

extern const NbShape nb_bead, nb_gem, nb_knot;

/* nb-graph-pen.c */

gboolean nb_graph_draw (const NbLayout *layout, NbStroke stroke, NbTerm *term, GError **error);
void nb_graph_paint_stroke (const NbLayout *layout, NbStroke stroke, const NbBrush *brush);
char *nb_graph_describe_spot (const NbLayout *layout, NbPoint point);

#define NB_GRAPH_ART                                                                               \
  .lay_out = nb_graph_art_lay_out, .locate = nb_graph_art_locate, .fill = nb_graph_art_fill,       \
  .describe_place = nb_graph_art_describe_place, .is_subject = nb_graph_art_is_subject

#define NB_GRAPH_DRAWING                                                                           \
  .find_line = nb_graph_art_find_line, .draw = nb_graph_draw,                                      \
  .paint_stroke = nb_graph_paint_stroke, .describe_spot = nb_graph_describe_spot, .pen_step = 0.5, \
  .hints[NB_TOOL_MOVE] = N_ ("Drag a point to move it, or a line to bend it."),                    \
  .hints[NB_TOOL_ERASE] = N_ ("Click or swipe to erase.")
