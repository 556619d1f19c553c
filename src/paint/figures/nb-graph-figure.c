#include "paint/figures/nb-figures.h"

#include "draw/nb-art.h"
#include "draw/nb-position-words.h"
#include "paint/figures/nb-graph-layout.h"
#include "paint/table/nb-thumbnail.h"

#include <math.h>

/* In em. */
#define ARROW_LENGTH 0.7

/* Smaller than this, the pictures in the nodes are not worth the time that they take. */
#define LEAST_DETAILED_SCALE 0.25
/* With fewer, every edge is drawn boldly, as an arrow. */
#define MANY_EDGES 80

typedef struct
{
  NbFigure figure;
  NbGameGraph *graph;
  NbGraphLayout layout;
} GraphFigure;

static void
arrange (NbFigure *figure)
{
  const GraphFigure *self = (GraphFigure *) figure;
  double em = figure->theme.em;

  for (guint node = 0; node < self->graph->nodes->len; node++)
    nb_figure_add_spot (
        figure,
        nb_rect_scale (nb_rect_around (self->layout.middles[node],
                                       (nb_game_graph_get_node (self->graph, node)->layer + 0.5)
                                           * NB_LAYER_PITCH,
                                       NB_NODE_WIDTH, NB_NODE_HEIGHT),
                       em));
  figure->width = self->layout.width * em;
  figure->height = self->layout.n_layers * NB_LAYER_PITCH * em;
}

static NbEdge
get_edge (const GraphFigure *self, guint index)
{
  return g_array_index (self->graph->edges, NbEdge, index);
}

/* Adds the path of the edge through its lanes, and moves @at to where it leaves the last. */
static void
follow_lanes (const GraphFigure *self, cairo_t *cr, guint index, NbPoint *at)
{
  double em = self->figure.theme.em;
  NbEdge edge = get_edge (self, index);

  for (guint layer = nb_game_graph_get_node (self->graph, edge.from)->layer + 1;
       layer < nb_game_graph_get_node (self->graph, edge.to)->layer; layer++)
    {
      double x = *nb_graph_layout_get_lane (&self->layout, index, layer) * em;
      double top = ((layer + 0.5) * NB_LAYER_PITCH - NB_NODE_HEIGHT / 2) * em;

      cairo_curve_to (cr, at->x, (at->y + top) / 2, x, (at->y + top) / 2, x, top);
      *at = (NbPoint){ x, top + NB_NODE_HEIGHT * em };
      cairo_line_to (cr, at->x, at->y);
    }
}

/* Without lanes, an edge that skips layers swings out, so as not to hide behind the nodes between.
 */
static double
get_swing (const GraphFigure *self, NbEdge edge)
{
  guint skipped = nb_game_graph_get_node (self->graph, edge.to)->layer
                  - nb_game_graph_get_node (self->graph, edge.from)->layer - 1;

  if (self->layout.lanes != NULL
      || fabs (self->layout.middles[edge.from] - self->layout.middles[edge.to]) >= NB_NODE_WIDTH)
    return 0;
  return (edge.to % 2 ? 1 : -1) * MIN (sqrt (skipped) * 5.5, 12) * self->figure.theme.em;
}

static void
paint_edge (const GraphFigure *self, cairo_t *cr, guint index, NbColour colour, double width)
{
  double em = self->figure.theme.em, swing = get_swing (self, get_edge (self, index));
  NbRect from = nb_figure_get_spot (&self->figure, get_edge (self, index).from),
         to = nb_figure_get_spot (&self->figure, get_edge (self, index).to);
  NbRect reach = nb_rect_grow (nb_rect_unite (from, to), fabs (swing) + em);
  NbPoint at = { from.x + from.width / 2, from.y + from.height },
          end = { to.x + to.width / 2, to.y };
  double bend, before_x;

  if (self->layout.lanes != NULL)
    reach = (NbRect){ 0, reach.y, self->figure.width, reach.height };
  if (!nb_rect_meets (nb_get_clip (cr), reach))
    return;
  cairo_move_to (cr, at.x, at.y);
  if (self->layout.lanes != NULL)
    follow_lanes (self, cr, index, &at);
  end.x += CLAMP (swing + (at.x - end.x) / 4, -0.4 * to.width, 0.4 * to.width);
  bend = MIN ((end.y - at.y) / 2, NB_LAYER_PITCH * em / 2);
  before_x = end.x + swing + (at.x - end.x) / 5;
  cairo_curve_to (cr, at.x + swing + (end.x - at.x) / 5, at.y + bend, before_x, end.y - bend, end.x,
                  end.y);
  nb_stroke (cr, colour, width);
  if (width <= 1)
    return;
  cairo_save (cr);
  cairo_translate (cr, end.x, end.y);
  cairo_rotate (cr, atan2 (bend, end.x - before_x));
  nb_path_line (cr, 1, 0, -ARROW_LENGTH * em, 0.45 * ARROW_LENGTH * em);
  cairo_line_to (cr, -ARROW_LENGTH * em, -0.45 * ARROW_LENGTH * em);
  cairo_restore (cr);
  nb_fill (cr, colour);
}

char *
nb_node_get_label (const NbNode *node)
{
  g_autofree char *nimber = nb_nimber_to_string (node->nimber);

  if (node->position->misere)
    return g_strdup (nb_outcome_to_string (node->outcome));
  return node->outcome == NB_OUTCOME_P ? g_strconcat (nimber, " P", NULL)
                                       : g_steal_pointer (&nimber);
}

/* A small picture of a heap cannot be counted. */
static void
paint_size (const NbTheme *theme, cairo_t *cr, const NbPosition *position, NbRect *picture)
{
  const NbTerm *heap = position->terms;
  g_autofree char *size = NULL;

  if (position->n_terms > 1 || nb_term_game (heap)->art->shape != &nb_stacked_chip
      || nb_term_game (heap)->parse_rules == NULL)
    return;
  size = g_strdup_printf ("%" PRIu64, heap->state);
  picture->width /= 2;
  nb_number_paint (cr, theme, picture->x + 1.5 * picture->width, picture->y + picture->height / 2,
                   picture->width, (NbLabel){ size, theme->palette->ink, 2 * theme->em });
}

static void
paint_node (const GraphFigure *self, cairo_t *cr, guint index, gboolean detailed)
{
  const NbTheme *theme = &self->figure.theme;
  const NbPalette *palette = theme->palette;
  const NbNode *node = nb_game_graph_get_node (self->graph, index);
  g_autofree char *label = nb_node_get_label (node);
  NbRect box = nb_figure_get_spot (&self->figure, index);
  NbRect picture = nb_rect_grow (box, -0.45 * theme->em);
  gboolean is_p = node->outcome == NB_OUTCOME_P && nb_figure_shows (&self->figure, NB_MARK_NIMBERS);

  nb_path_rounded (cr, box, 0.7 * theme->em);
  nb_set_colour (cr, is_p ? nb_colour_mix (palette->card, palette->accent, 0.14) : palette->table,
                 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, is_p ? palette->accent : nb_colour_mix (palette->border, palette->dim, 0.3),
             is_p ? 2 : 1);
  if ((int) index == self->figure.home && nb_figure_shows (&self->figure, NB_MARK_PRESENT))
    {
      nb_path_rounded (cr, nb_rect_grow (box, 0.3 * theme->em), theme->em);
      nb_stroke (cr, palette->ink, 3);
    }
  if (!detailed)
    return;
  picture.height -= nb_figure_shows (&self->figure, NB_MARK_NIMBERS) ? 1.3 * theme->em : 0;
  paint_size (theme, cr, node->position, &picture);
  nb_thumbnail_paint (cr, theme, node->position, picture, 2 * theme->em);
  /* On paper, a label that is not known is for the pupil to write. */
  if (nb_figure_shows (&self->figure, NB_MARK_NIMBERS)
      && !(self->figure.is_on_paper && node->outcome == NB_OUTCOME_UNKNOWN))
    nb_label_paint (cr, theme, box.x + box.width / 2, box.y + box.height - 0.9 * theme->em,
                    (NbLabel){ label, is_p ? palette->accent : palette->ink, 1.25 * theme->em, TRUE,
                               .max_width = box.width });
}

static gboolean
wins (const GraphFigure *self, NbEdge edge)
{
  return nb_game_graph_get_node (self->graph, edge.to)->outcome == NB_OUTCOME_P
         && nb_figure_shows (&self->figure, NB_MARK_WINS);
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const GraphFigure *self = (const GraphFigure *) figure;
  const NbPalette *palette = figure->theme.palette;
  const GArray *edges = self->graph->edges;
  gboolean are_few = edges->len < MANY_EDGES;
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  for (gboolean winning = FALSE; winning <= TRUE; winning++)
    for (guint i = 0; i < edges->len; i++)
      if (wins (self, get_edge (self, i)) == winning)
        paint_edge (self, cr, i,
                    winning ? palette->accent
                            : nb_colour_mix (palette->border, palette->dim, are_few ? 1 : 0.3),
                    winning ? 3 : (are_few ? 1.5 : 1));
  for (guint node = 0; node < figure->spots->len; node++)
    if (nb_figure_reaches (figure, cr, node))
      paint_node (self, cr, node, matrix.xx >= LEAST_DETAILED_SCALE);
  /* The moves that win right now pass in front of the nodes. */
  for (guint i = 0; i < edges->len; i++)
    if ((int) get_edge (self, i).from == figure->home && wins (self, get_edge (self, i)))
      paint_edge (self, cr, i, palette->accent, 4);
}

static void
paint_pointed (const NbFigure *figure, cairo_t *cr, guint node)
{
  const GraphFigure *self = (const GraphFigure *) figure;

  for (guint i = 0; i < self->graph->edges->len; i++)
    {
      NbEdge edge = get_edge (self, i);

      if (edge.from == node)
        paint_edge (self, cr, i, wins (self, edge) ? figure->theme.palette->accent : NB_HIGHLIGHT,
                    wins (self, edge) ? 4 : 2);
    }
  nb_path_rounded (cr, nb_figure_get_spot (figure, node), 0.7 * figure->theme.em);
  nb_stroke (cr, NB_HIGHLIGHT, 3);
}

static char *
describe (const NbFigure *figure, guint index)
{
  const NbGameGraph *graph = ((const GraphFigure *) figure)->graph;
  const NbNode *node = nb_game_graph_get_node (graph, index);
  g_autofree char *name = nb_words_for_position (node->position);
  g_autofree char *label = nb_node_get_label (node);

  return g_strdup_printf ("%s · %s\n%s", name, label, nb_outcome_describe (node->outcome));
}

static void
clear (NbFigure *figure)
{
  nb_game_graph_unref (((GraphFigure *) figure)->graph);
  nb_graph_layout_clear (&((GraphFigure *) figure)->layout);
}

static char *
summarise (const NbGameGraph *graph)
{
  guint nodes = graph->nodes->len;

  return g_strdup_printf (
      NB_NGETTEXT (
          "The whole game has %u position. Bold arrows are winning moves.",
          "The whole game has %u positions, not counting the order of heaps and rows. Bold arrows are winning moves.",
          nodes),
      nodes);
}

NbFigure *
nb_graph_figure_new (NbGameGraph *graph, guint current)
{
  static const NbFigureClass klass = {
    arrange, paint, describe, paint_pointed, clear, .pans = TRUE
  };
  GraphFigure *self = nb_figure_new (&klass, sizeof *self, summarise (graph));

  self->graph = nb_game_graph_ref (graph);
  self->layout = nb_graph_layout_make (graph);
  self->figure.home = (int) current;
  self->figure.offered = NB_MARK_NIMBERS | NB_MARK_WINS | NB_MARK_PRESENT;
  return &self->figure;
}
