
#include "core/nb-words.h"
#include "paint/figures/nb-figures.h"
#include "paint/table/nb-thumbnail.h"

#include <math.h>

/* In em. */
#define NARROWEST_NODE 6.2
#define LINE_NODE_WIDTH 11
#define PICTURE_HEIGHT 4.2
#define CAPTION_HEIGHT 2.3
#define FOOT_HEIGHT 1.9
#define GAP 0.45
#define ARROW_HEIGHT 1.5

typedef struct
{
  NbFigure figure;
  NbGameGraph *graph;
} Options;

static const NbGameGraph *
get_graph (const NbFigure *figure)
{
  return ((const Options *) figure)->graph;
}

/* Returns the y below it. */
static double
add_node (NbFigure *figure, double x, double y, double width, double caption_height)
{
  double body = round ((PICTURE_HEIGHT + caption_height) * figure->theme.em);
  double foot = round (FOOT_HEIGHT * figure->theme.em);

  nb_figure_add_spot (figure, (NbRect){ round (x), round (y), floor (width), body });
  nb_figure_add_spot (figure, (NbRect){ round (x), round (y) + body, floor (width), foot });
  return y + body + foot;
}

static void
arrange (NbFigure *figure)
{
  const NbGameGraph *graph = get_graph (figure);
  double em = figure->theme.em, gap = GAP * em, y = gap;
  guint columns = MAX (1, (guint) ((figure->width - gap) / (NARROWEST_NODE * em + gap)));
  double pitch = (figure->width - gap) / columns;

  for (guint node = 0; node <= graph->n_unfolded; node++)
    y = add_node (figure, (figure->width - LINE_NODE_WIDTH * em) / 2, y, LINE_NODE_WIDTH * em,
                  CAPTION_HEIGHT * 0.6)
        + ARROW_HEIGHT * em;
  figure->height = y += gap;
  for (guint option = 0; option + graph->n_unfolded + 1 < graph->nodes->len; option++)
    {
      y = option % columns == 0 ? figure->height : y;
      figure->height =
          add_node (figure, gap + option % columns * pitch, y, pitch - gap, CAPTION_HEIGHT) + gap;
    }
}

static const NbPosition *
get_position_before (const NbGameGraph *graph, guint node)
{
  return nb_game_graph_get_node (graph, MIN (node - 1, graph->n_unfolded))->position;
}

static char *
name_node (const NbGameGraph *graph, guint node)
{
  return node == 0 ? g_strdup (_ ("Now"))
                   : nb_words_for_move (get_position_before (graph, node),
                                        nb_game_graph_get_node (graph, node)->move);
}

static gboolean
can_unfold (const NbGameGraph *graph, guint node)
{
  return node != graph->n_unfolded
         && nb_position_can_move (nb_game_graph_get_node (graph, node)->position);
}

/* A plus marks a node that can be opened, and a minus one that can be closed. */
static void
paint_sign (const NbTheme *theme, cairo_t *cr, NbPoint at, gboolean plus)
{
  double arm = 0.3 * theme->em;

  nb_path_circle (cr, at.x, at.y, 0.66 * theme->em);
  nb_fill (cr, theme->palette->card);
  nb_path_line (cr, at.x - arm, at.y, at.x + arm, at.y);
  if (plus)
    nb_path_line (cr, at.x, at.y - arm, at.x, at.y + arm);
  nb_stroke (cr, theme->palette->ink, 1.6);
}

static void
paint_node (const NbFigure *figure, cairo_t *cr, guint index)
{
  const NbGameGraph *graph = get_graph (figure);
  const NbNode *node = nb_game_graph_get_node (graph, index);
  const NbTheme *theme = &figure->theme;
  const NbPalette *palette = theme->palette;
  NbRect body = nb_figure_get_spot (figure, 2 * index),
         foot = nb_figure_get_spot (figure, 2 * index + 1);
  NbRect picture = nb_rect_grow ((NbRect){ body.x, body.y, body.width, PICTURE_HEIGHT * theme->em },
                                 -0.25 * theme->em);
  gboolean is_p = node->outcome == NB_OUTCOME_P && nb_figure_shows (figure, NB_MARK_NIMBERS);
  g_autofree char *name = name_node (graph, index);
  g_autofree char *label = nb_node_get_label (node);
  NbLabel caption = { name, palette->ink, 0.8 * theme->em, .max_width = picture.width,
                      .wrap = TRUE };
  double room = foot.y - picture.y - picture.height;

  nb_path_rounded (cr, nb_rect_unite (body, foot), 0.6 * theme->em);
  nb_set_colour (cr, palette->table, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, is_p ? palette->accent : palette->border, is_p ? 2 : 1);
  if (index == 0)
    nb_thumbnail_paint (cr, theme, node->position, picture, 2 * theme->em);
  else
    nb_thumbnail_paint_move (cr, theme, get_position_before (graph, index), node->move, picture,
                             2 * theme->em);
  caption.wrap = nb_label_measure (theme, caption).height <= room;
  if (nb_figure_shows (figure, NB_MARK_CAPTIONS) && (index > 0 || !figure->is_on_paper))
    nb_label_paint (cr, theme, body.x + body.width / 2, foot.y - room / 2 + 1, caption);
  if (nb_figure_shows (figure, NB_MARK_NIMBERS))
    nb_label_paint (cr, theme, foot.x + 0.5 * theme->em, foot.y + foot.height / 2,
                    (NbLabel){ label, is_p ? palette->accent : palette->ink, 0, TRUE, NB_ALIGN_LEFT,
                               foot.width - 2.4 * theme->em });
  if (can_unfold (graph, index) && !figure->is_on_paper)
    paint_sign (theme, cr,
                (NbPoint){ foot.x + foot.width - theme->em, foot.y + foot.height / 2 - 1 },
                index > graph->n_unfolded);
}

static void
paint_arrow_below (const NbFigure *figure, cairo_t *cr, guint node)
{
  NbRect foot = nb_figure_get_spot (figure, 2 * node + 1);
  double em = figure->theme.em, x = foot.x + foot.width / 2,
         tip = foot.y + foot.height + ARROW_HEIGHT * em - 2;

  nb_path_line (cr, x, foot.y + foot.height + 2, x, tip);
  nb_path_line (cr, x - 0.35 * em, tip - 0.4 * em, x, tip);
  cairo_line_to (cr, x + 0.35 * em, tip - 0.4 * em);
  nb_stroke (cr, figure->theme.palette->dim, 1.5);
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const NbGameGraph *graph = get_graph (figure);
  double top = nb_figure_get_spot (figure, 2 * (graph->n_unfolded + 1)).y - GAP * figure->theme.em;

  nb_path_rounded (
      cr,
      nb_rect_grow ((NbRect){ 0, round (top), figure->width, ceil (figure->height - top) }, -0.5),
      figure->theme.em);
  nb_stroke (cr, nb_colour_mix (figure->theme.palette->border, figure->theme.palette->dim, 0.4), 1);
  for (guint node = 0; node < graph->nodes->len; node++)
    if (nb_figure_reaches (figure, cr, 2 * node) || nb_figure_reaches (figure, cr, 2 * node + 1))
      paint_node (figure, cr, node);
  for (guint node = 0; node <= graph->n_unfolded; node++)
    paint_arrow_below (figure, cr, node);
}

static char *
describe (const NbFigure *figure, guint spot)
{
  const NbGameGraph *graph = get_graph (figure);
  g_autofree char *name = name_node (graph, spot / 2);

  if (spot % 2 == 1 && can_unfold (graph, spot / 2))
    return g_strdup (_ ("Show the moves from here"));
  return g_strjoin ("\n", name,
                    nb_outcome_describe (nb_game_graph_get_node (graph, spot / 2)->outcome), NULL);
}

static void
clear (NbFigure *figure)
{
  nb_game_graph_unref (((Options *) figure)->graph);
}

static char *
summarise (const NbGameGraph *graph)
{
  guint count = graph->nodes->len - graph->n_unfolded - 1;

  if (graph->has_more_options)
    return g_strdup_printf (
        NB_NGETTEXT (
            "Here is %u of the many positions that one move can reach. Click + to look further ahead.",
            "Here are %u of the many positions that one move can reach. Click + to look further ahead.",
            count),
        count);
  return g_strdup_printf (
      NB_NGETTEXT ("One move can reach %u position. Click + to look further ahead.",
                   "One move can reach %u positions. Click + to look further ahead.", count),
      count);
}

NbFigure *
nb_options_figure_new (NbGameGraph *graph)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Options *self = nb_figure_new (&klass, sizeof *self, summarise (graph));

  self->graph = nb_game_graph_ref (graph);
  self->figure.home = 2 * (int) graph->n_unfolded;
  self->figure.offered = NB_MARK_CAPTIONS | NB_MARK_NIMBERS;
  return &self->figure;
}
