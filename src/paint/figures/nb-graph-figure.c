#include "paint/figures/nb-figures.h"

#include "draw/nb-art.h"
#include "draw/nb-position-words.h"
#include "paint/table/nb-thumbnail.h"

#include <math.h>

/* In em. */
#define NODE_WIDTH 5.6
#define NODE_HEIGHT 5.8
#define COLUMN_PITCH 6.8
#define LAYER_PITCH 8.6
#define ARROW_LENGTH 0.7

/* Smaller than this, the pictures in the nodes are not worth the time that they take. */
#define LEAST_DETAILED_SCALE 0.25
/* With fewer, every edge is drawn boldly, as an arrow. */
#define MANY_EDGES 30

typedef struct
{
  NbFigure figure;
  NbGameGraph *graph;
} GraphFigure;

typedef struct
{
  guint node;
  double pull;
  guint n_parents;
} Place;

static int
compare_places (const void *a, const void *b)
{
  const Place *left = a, *right = b;
  double difference =
      left->pull / MAX (left->n_parents, 1) - right->pull / MAX (right->n_parents, 1);

  return difference != 0 ? (difference > 0) - (difference < 0)
                         : (int) left->node - (int) right->node;
}

/* Orders a layer by where the moves into it come from, which keeps edges from crossing much. */
static guint
place_layer (GraphFigure *self, guint layer)
{
  const NbGameGraph *graph = self->graph;
  g_autofree Place *places = g_new0 (Place, graph->nodes->len);
  double em = self->figure.theme.em;
  guint count = 0;

  for (guint i = 0; i < graph->edges->len; i++)
    {
      NbEdge edge = g_array_index (graph->edges, NbEdge, i);

      places[edge.to].pull += nb_figure_get_spot (&self->figure, edge.from).x;
      places[edge.to].n_parents++;
    }
  for (guint node = 0; node < graph->nodes->len; node++)
    if (nb_game_graph_get_node (graph, node)->layer == layer)
      {
        places[count] = places[node];
        places[count++].node = node;
      }
  qsort (places, count, sizeof *places, compare_places);
  for (guint i = 0; i < count; i++)
    g_array_index (self->figure.spots, NbRect, places[i].node) =
        nb_rect_around ((i - (count - 1) / 2.0) * COLUMN_PITCH * em,
                        (layer + 0.5) * LAYER_PITCH * em, NODE_WIDTH * em, NODE_HEIGHT * em);
  return count;
}

static void
arrange (NbFigure *figure)
{
  GraphFigure *self = (GraphFigure *) figure;
  guint widest = 0, n_layers = 0;

  for (guint node = 0; node < self->graph->nodes->len; node++)
    nb_figure_add_spot (figure, (NbRect){ 0 });
  for (guint count; (count = place_layer (self, n_layers)) > 0; n_layers++)
    widest = MAX (widest, count);
  figure->width = (widest + 2) * COLUMN_PITCH * figure->theme.em;
  figure->height = n_layers * LAYER_PITCH * figure->theme.em;
  for (guint node = 0; node < figure->spots->len; node++)
    g_array_index (figure->spots, NbRect, node).x += figure->width / 2;
}

/* An edge that skips layers swings out, so as not to hide behind the nodes between. */
static void
paint_edge (const GraphFigure *self, cairo_t *cr, NbEdge edge, NbColour colour, double width)
{
  double em = self->figure.theme.em;
  NbRect from = nb_figure_get_spot (&self->figure, edge.from),
         to = nb_figure_get_spot (&self->figure, edge.to);
  guint skipped = nb_game_graph_get_node (self->graph, edge.to)->layer
                  - nb_game_graph_get_node (self->graph, edge.from)->layer - 1;
  double swing = fabs (from.x - to.x) < from.width
                     ? (edge.to % 2 ? 1 : -1) * MIN (sqrt (skipped) * 5.5, 12) * em
                     : 0;
  double x1 = from.x + from.width / 2, y1 = from.y + from.height;
  double x2 = to.x + to.width / 2
              + CLAMP (swing + (from.x - to.x) / 4, -0.35 * to.width, 0.35 * to.width),
         y2 = to.y;
  double bend = MIN ((y2 - y1) / 2, LAYER_PITCH * em / 2);
  double before_x = x2 + swing + (x1 - x2) / 5;

  if (!nb_rect_meets (
          nb_get_clip (cr),
          nb_rect_grow ((NbRect){ MIN (x1, x2), y1, fabs (x2 - x1), y2 - y1 }, fabs (swing) + em)))
    return;
  cairo_move_to (cr, x1, y1);
  cairo_curve_to (cr, x1 + swing + (x2 - x1) / 5, y1 + bend, before_x, y2 - bend, x2, y2);
  nb_stroke (cr, colour, width);
  if (width <= 1)
    return;
  cairo_save (cr);
  cairo_translate (cr, x2, y2);
  cairo_rotate (cr, atan2 (bend, x2 - before_x));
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
                               .max_width = picture.width });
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
      if (wins (self, g_array_index (edges, NbEdge, i)) == winning)
        paint_edge (self, cr, g_array_index (edges, NbEdge, i),
                    winning ? palette->accent
                            : nb_colour_mix (palette->border, palette->dim, are_few ? 1 : 0.3),
                    winning ? 3 : (are_few ? 1.5 : 1));
  for (guint node = 0; node < figure->spots->len; node++)
    if (nb_figure_reaches (figure, cr, node))
      paint_node (self, cr, node, matrix.xx >= LEAST_DETAILED_SCALE);
  /* The moves that win right now pass in front of the nodes. */
  for (guint i = 0; i < edges->len; i++)
    if ((int) g_array_index (edges, NbEdge, i).from == figure->home
        && wins (self, g_array_index (edges, NbEdge, i)))
      paint_edge (self, cr, g_array_index (edges, NbEdge, i), palette->accent, 4);
}

static void
paint_pointed (const NbFigure *figure, cairo_t *cr, guint node)
{
  const GraphFigure *self = (const GraphFigure *) figure;

  for (guint i = 0; i < self->graph->edges->len; i++)
    {
      NbEdge edge = g_array_index (self->graph->edges, NbEdge, i);

      if (edge.from == node)
        paint_edge (self, cr, edge,
                    wins (self, edge) ? figure->theme.palette->accent : NB_HIGHLIGHT,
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
  self->figure.home = (int) current;
  self->figure.offered = NB_MARK_NIMBERS | NB_MARK_WINS | NB_MARK_PRESENT;
  return &self->figure;
}
