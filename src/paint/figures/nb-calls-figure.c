#include "paint/figures/nb-figures.h"

#include "paint/figures/nb-plot.h"
#include "study/nb-recursion.h"

#define MOST_CHIPS_PLOTTED 21

/* In em. */
#define LEVEL_PITCH 2.9
#define LARGEST_NODE 1.9

typedef struct
{
  NbFigure figure;
  GArray *calls;
} Calls;

static NbCall
get_call (const Calls *self, guint index)
{
  return g_array_index (self->calls, NbCall, index);
}

static guint
count_leaves (const Calls *self, guint first, guint end)
{
  guint leaves = 0;

  for (guint i = first; i < end; i++)
    leaves += get_call (self, i).chips < NB_DIRECT_BELOW;
  return leaves;
}

static void
arrange (NbFigure *figure)
{
  const Calls *self = (const Calls *) figure;
  double em = figure->theme.em;
  double pitch = figure->width / count_leaves (self, 0, self->calls->len);
  guint deepest = 0;

  for (guint i = 0; i < self->calls->len; i++)
    {
      NbCall call = get_call (self, i);
      guint end = i + 1;
      double size =
          MIN (LARGEST_NODE * em, call.chips < NB_DIRECT_BELOW ? 0.92 * pitch : 3 * pitch);

      while (end < self->calls->len && get_call (self, end).depth > call.depth)
        end++;
      deepest = MAX (deepest, call.depth);
      if ((int) i <= figure->home)
        nb_figure_add_spot (
            figure,
            nb_rect_around ((count_leaves (self, 0, i) + count_leaves (self, i, end) / 2.0) * pitch,
                            (call.depth + 0.5) * LEVEL_PITCH * em, size, size));
    }
  figure->height = (deepest + 1) * LEVEL_PITCH * em;
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Calls *self = (const Calls *) figure;
  const NbPalette *palette = figure->theme.palette;

  for (guint i = 1; i < figure->spots->len; i++)
    {
      NbRect from = nb_figure_get_spot (figure, get_call (self, i).parent),
             to = nb_figure_get_spot (figure, i);

      nb_path_line (cr, from.x + from.width / 2, from.y + from.height, to.x + to.width / 2, to.y);
      nb_stroke (cr, palette->dim, 1);
    }

  for (guint i = 0; i < figure->spots->len; i++)
    {
      NbRect node = nb_figure_get_spot (figure, i);
      NbCall call = get_call (self, i);
      gboolean direct = call.chips < NB_DIRECT_BELOW;
      g_autofree char *chips = g_strdup_printf ("%u", call.chips);

      nb_path_rounded (cr, node, call.asks_win ? node.width : 2);
      nb_set_colour (cr, direct ? palette->accent : palette->card, 1);
      cairo_fill_preserve (cr);
      nb_stroke (cr, (int) i == figure->home ? NB_HIGHLIGHT : palette->accent,
                 (int) i == figure->home ? 3 : 1.2);
      nb_number_paint (cr, &figure->theme, node.x + node.width / 2, node.y + node.height / 2,
                       0.55 * node.width,
                       (NbLabel){ chips, direct ? palette->card : palette->ink, .bold = TRUE });
    }
}

static char *
describe (const NbFigure *figure, guint index)
{
  NbCall call = get_call ((const Calls *) figure, index);

  return g_strdup_printf ("%s(%u) = %s", call.asks_win ? "win" : "lose", call.chips,
                          call.result ? _ ("yes") : _ ("no"));
}

static void
clear (NbFigure *figure)
{
  g_array_unref (((Calls *) figure)->calls);
}

NbFigure *
nb_calls_figure_new (GArray *calls, guint current)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Calls *self = nb_figure_new (
      &klass, sizeof *self,
      g_strdup (_ (
          "The tree of calls. Circles are win, squares are lose, and the filled ones answer directly.")));

  self->calls = g_array_ref (calls);
  self->figure.home = (int) current;
  return &self->figure;
}

NbFigure *
nb_costs_figure_new (void)
{
  static const struct
  {
    const char *name;
    NbPlotStyle style;

    guint64 (*cost) (guint chips);
  } curves[] = {
    { N_ ("Counted"), NB_PLOT_POINTS, nb_recursion_count },
    { N_ ("Recurrence"), NB_PLOT_DASHES, nb_recursion_recurrence },
    { N_ ("Quoted formula"), NB_PLOT_LINE, nb_recursion_closed_form },
    { N_ ("With a table"), NB_PLOT_LINE, nb_recursion_count_table },
  };
  NbFigure *plot = nb_plot_new ((NbPlotAxes){
      _ ("The work of win and lose for each size of heap, beside two formulas and a table."),
      _ ("Chips n"), _ ("Work"), .logarithmic = TRUE });
  NbPoint points[MOST_CHIPS_PLOTTED - NB_DIRECT_BELOW + 1];
  for (guint i = 0; i < G_N_ELEMENTS (curves); i++)
    {
      for (guint k = 0; k < G_N_ELEMENTS (points); k++)
        points[k] = (NbPoint){ NB_DIRECT_BELOW + k, curves[i].cost (NB_DIRECT_BELOW + k) };
      nb_plot_add (plot, _ (curves[i].name), curves[i].style, points, G_N_ELEMENTS (points));
    }
  return plot;
}
