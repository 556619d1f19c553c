#include "paint/figures/nb-plot.h"

#include <math.h>

#define MOST_SPOTS 200
#define MOST_MARKERS 70

/* In em. */
/* If the height grew with the width, a GtkStack would make the page wider than the window. */
#define AREA_HEIGHT 17
#define LEFT_MARGIN 4.6
#define RIGHT_MARGIN 1.8
#define BOTTOM_MARGIN 3.2
#define LEGEND_LINE 1.5
#define SAMPLE_WIDTH 2.2

typedef struct
{
  char *name;
  NbPlotStyle style;
  NbPoint *points;
  guint n_points;
  NbRect legend;
} Series;
typedef struct
{
  double least, most, step;
} Scale;
typedef struct
{
  NbFigure figure;
  char *x_label, *y_label;
  gboolean logarithmic;
  GArray *series;
  Scale x, y;
  NbRect area;
} Plot;

static Series *
get_series (const Plot *self, guint index)
{
  return &g_array_index (self->series, Series, index);
}

static double
get_level (const Plot *self, double y)
{
  return self->logarithmic ? log10 (y) : y;
}

static NbPoint
locate (const Plot *self, double x, double level)
{
  return (NbPoint){
    self->area.x + (x - self->x.least) / (self->x.most - self->x.least) * self->area.width,
    self->area.y + (self->y.most - level) / (self->y.most - self->y.least) * self->area.height
  };
}

/* Ticks fall on 1, 2 or 5 times a power of ten. */
static Scale
fit_scale (Scale scale, double n_ticks, gboolean whole)
{
  double rough, power;

  if (scale.least >= scale.most)
    scale = (Scale){ MIN (scale.least, 0), MIN (scale.least, 0) + 1 };
  rough = (scale.most - scale.least) / MAX (n_ticks, 2);
  power = pow (10, floor (log10 (rough)));
  scale.step = power * (rough > 5 * power ? 10 : (rough > 2 * power ? 5 : 2));
  scale.step = whole ? MAX (scale.step, 1) : scale.step;
  return scale;
}

static void
fit_scales (Plot *self)
{
  Scale x = { G_MAXDOUBLE, -G_MAXDOUBLE }, y = { 0, 0 };
  gboolean whole_x = TRUE, whole_y = TRUE;
  double em = self->figure.theme.em;

  for (const Series *series = get_series (self, 0); series < get_series (self, self->series->len);
       series++)
    for (const NbPoint *point = series->points; point < series->points + series->n_points; point++)
      {
        double margin = series->style == NB_PLOT_BARS ? 0.6 : 0;

        x = (Scale){ MIN (x.least, point->x - margin), MAX (x.most, point->x + margin) };
        whole_x &= point->x == floor (point->x);
        whole_y &= point->y == floor (point->y);
        if (!self->logarithmic || point->y > 0)
          y = (Scale){ MIN (y.least, get_level (self, point->y)),
                       MAX (y.most, get_level (self, point->y)) };
      }
  self->x = fit_scale (x, self->area.width / (4.5 * em), whole_x);
  self->y = fit_scale (y, self->area.height / (2.2 * em), whole_y || self->logarithmic);
  self->y.least = floor (self->y.least / self->y.step) * self->y.step;
  self->y.most = ceil (self->y.most / self->y.step) * self->y.step;
}

/* Returns its height. */
static double
arrange_legend (Plot *self)
{
  const NbTheme *theme = &self->figure.theme;
  NbRect entry = { .height = LEGEND_LINE * theme->em };

  for (guint i = 0; i < self->series->len; i++)
    {
      entry.x += entry.width;
      entry.width =
          nb_label_measure (theme, (NbLabel){ get_series (self, i)->name, .size = 0.9 * theme->em })
              .width
          + (SAMPLE_WIDTH + 1.2) * theme->em;
      if (entry.x > 0 && entry.x + entry.width > self->figure.width)
        entry = (NbRect){ 0, entry.y + entry.height, entry.width, entry.height };
      get_series (self, i)->legend = entry;
    }
  return entry.y + entry.height;
}

static guint
count_spots (const Plot *self)
{
  return MIN (get_series (self, 0)->n_points, MOST_SPOTS);
}

static guint
get_index (const NbFigure *plot, guint spot)
{
  const Plot *self = (const Plot *) plot;

  return (guint64) spot * (get_series (self, 0)->n_points - 1) / MAX (count_spots (self) - 1, 1);
}

static double
get_spot_x (const Plot *self, guint spot)
{
  return locate (self, get_series (self, 0)->points[get_index (&self->figure, spot)].x, 0).x;
}

static void
arrange (NbFigure *figure)
{
  Plot *self = (Plot *) figure;
  double em = figure->theme.em;
  double top = arrange_legend (self) + 0.8 * em;

  self->area =
      (NbRect){ LEFT_MARGIN * em, top, MAX (figure->width - (LEFT_MARGIN + RIGHT_MARGIN) * em, 1),
                AREA_HEIGHT * em };
  figure->height = top + self->area.height + BOTTOM_MARGIN * em;
  fit_scales (self);
  for (guint spot = 0; spot < count_spots (self); spot++)
    {
      double left = spot > 0 ? (get_spot_x (self, spot - 1) + get_spot_x (self, spot)) / 2
                             : self->area.x - em / 2;
      double right = spot + 1 < count_spots (self)
                         ? (get_spot_x (self, spot) + get_spot_x (self, spot + 1)) / 2
                         : figure->width;

      nb_figure_add_spot (figure, (NbRect){ left, top, right - left, self->area.height });
    }
}

static char *
format_power (double mantissa, int exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%d", exponent);
  GString *text = g_string_new (NULL);

  if (fabs (mantissa - 1) > 1e-9)
    g_string_printf (text, "%.4g×", mantissa);
  g_string_append (text, "10");
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append (text, *digit == '-' ? "⁻" : raised[*digit - '0']);
  return g_string_free (text, FALSE);
}

static char *
format_number (double number, double largest_plain)
{
  int exponent = (int) floor (log10 (MAX (fabs (number), 1)) + 1e-9);

  if (fabs (number) > largest_plain)
    return format_power (number / pow (10, exponent), exponent);
  return g_strdup_printf (fabs (number) >= 1000 || number == floor (number) ? "%.0f" : "%.4g",
                          fabs (number) < 1e-12 ? 0 : number);
}

static void
paint_axes (const Plot *self, cairo_t *cr)
{
  const NbTheme *theme = &self->figure.theme;
  const NbPalette *palette = theme->palette;
  NbRect area = self->area;
  double bottom = area.y + area.height;

  for (long tick = lround (self->y.least / self->y.step);
       tick <= lround (self->y.most / self->y.step); tick++)
    {
      double level = tick * self->y.step, y = floor (locate (self, 0, level).y) + 0.5;
      g_autofree char *text = format_number (self->logarithmic ? pow (10, level) : level,
                                             self->logarithmic ? 10 : 99999);

      nb_path_line (cr, area.x, y, area.x + area.width, y);
      nb_stroke (cr, palette->border, 1);
      nb_label_paint (cr, theme, area.x - 0.4 * theme->em, y,
                      (NbLabel){ text, palette->dim, 0.8 * theme->em, .align = NB_ALIGN_RIGHT });
    }

  for (long tick = lround (ceil (self->x.least / self->x.step));
       tick * self->x.step <= self->x.most; tick++)
    {
      double x = floor (locate (self, tick * self->x.step, 0).x) + 0.5;
      g_autofree char *text = format_number (tick * self->x.step, 999999);

      nb_path_line (cr, x, bottom, x, bottom + 0.3 * theme->em);
      nb_stroke (cr, palette->dim, 1);
      nb_label_paint (cr, theme, x, bottom + theme->em,
                      (NbLabel){ text, palette->dim, 0.8 * theme->em });
    }
  nb_path_line (cr, floor (area.x) + 0.5, area.y, floor (area.x) + 0.5, floor (bottom) + 0.5);
  cairo_line_to (cr, area.x + area.width, floor (bottom) + 0.5);
  nb_stroke (cr, palette->dim, 1);
  nb_label_paint (
      cr, theme, area.x + area.width / 2, bottom + 2.4 * theme->em,
      (NbLabel){ self->x_label, palette->ink, 0.9 * theme->em, .max_width = area.width });
  cairo_save (cr);
  cairo_translate (cr, 0.6 * theme->em, area.y + area.height / 2);
  cairo_rotate (cr, -G_PI_2);
  nb_label_paint (cr, theme, 0, 0,
                  (NbLabel){ self->y_label, palette->ink, 0.9 * theme->em,
                             .max_width = area.height + 2 * theme->em });
  cairo_restore (cr);
}

static NbColour
get_colour (const Plot *self, guint index)
{
  static const NbColour colours[] = { 0x3584E4, 0xE66100, 0x26A269, 0xC061CB,
                                      0xE01B24, 0xB5835A, 0x8B8E8F };

  if (self->figure.theme.palette->monochrome)
    return get_series (self, index)->style == NB_PLOT_BARS ? self->figure.theme.palette->border
                                                           : NB_BLACK;
  return colours[index % G_N_ELEMENTS (colours)];
}

/* Each series has a shape of its own, for those who cannot tell the colours apart. */
static void
path_marker (cairo_t *cr, guint index, NbPoint at, double radius)
{
  guint corners = 2 + index % 4;

  if (index % 4 == 0)
    {
      nb_path_circle (cr, at.x, at.y, radius);
      return;
    }
  cairo_new_sub_path (cr);
  for (guint i = 0; i < corners; i++)
    cairo_line_to (cr, at.x + 1.35 * radius * sin (2 * G_PI * i / corners),
                   at.y - 1.35 * radius * cos (2 * G_PI * i / corners));
  cairo_close_path (cr);
}

static void
stroke_series (const Plot *self, cairo_t *cr, guint index)
{
  cairo_set_dash (cr, (double[]){ 7, 4 }, get_series (self, index)->style == NB_PLOT_DASHES ? 2 : 0,
                  0);
  nb_stroke (cr, get_colour (self, index), 2);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_series (const Plot *self, cairo_t *cr, guint index)
{
  const Series *series = get_series (self, index);
  gboolean few = series->n_points <= MOST_MARKERS;
  gboolean joined = series->style <= NB_PLOT_DASHES;
  double dot = CLAMP (2 * self->area.width / series->n_points, 2, 5);
  double bar = MAX (0.82 * self->area.width / (self->x.most - self->x.least), 1);
  /* Of the many points that may share a pixel, one is drawn. */
  g_autofree int *drawn_at = g_new0 (int, (gsize) self->figure.height + 1);

  for (guint i = 0; joined && i < series->n_points; i++)
    if (!self->logarithmic || series->points[i].y > 0)
      {
        NbPoint at = locate (self, series->points[i].x, get_level (self, series->points[i].y));

        cairo_line_to (cr, at.x, at.y);
      }
  stroke_series (self, cr, index);
  for (guint i = 0; (!joined || (few && series->style == NB_PLOT_LINE)) && i < series->n_points;
       i++)
    {
      NbPoint at = locate (self, series->points[i].x, get_level (self, series->points[i].y));

      if ((self->logarithmic && series->points[i].y <= 0) || drawn_at[(int) at.y] == (int) at.x)
        continue;
      drawn_at[(int) at.y] = (int) at.x;
      if (series->style == NB_PLOT_BARS)
        cairo_rectangle (cr, at.x - bar / 2, at.y, bar, self->area.y + self->area.height - at.y);
      else if (few)
        path_marker (cr, index, at, joined ? 2.6 : 3.6);
      else
        cairo_rectangle (cr, at.x - dot / 2, at.y - dot / 2, dot, dot);
      nb_fill (cr, get_colour (self, index));
    }
}

static void
paint_legend (const Plot *self, cairo_t *cr, guint index)
{
  const NbTheme *theme = &self->figure.theme;
  const Series *series = get_series (self, index);
  double width = (SAMPLE_WIDTH - 0.4) * theme->em;
  NbPoint middle = { series->legend.x + width / 2, series->legend.y + series->legend.height / 2 };

  if (series->style <= NB_PLOT_DASHES)
    {
      nb_path_line (cr, series->legend.x, middle.y, series->legend.x + width, middle.y);
      stroke_series (self, cr, index);
    }
  if (series->style == NB_PLOT_BARS)
    nb_path_rounded (cr, nb_rect_around (middle.x, middle.y, theme->em, 0.8 * theme->em), 1);
  else if (series->style != NB_PLOT_DASHES)
    path_marker (cr, index, middle, 3.6);
  nb_fill (cr, get_colour (self, index));
  nb_label_paint (
      cr, theme, series->legend.x + SAMPLE_WIDTH * theme->em, middle.y,
      (NbLabel){ series->name, theme->palette->ink, 0.9 * theme->em, .align = NB_ALIGN_LEFT });
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Plot *self = (const Plot *) figure;

  paint_axes (self, cr);
  for (guint i = 0; i < self->series->len; i++)
    {
      paint_series (self, cr, i);
      if (nb_figure_shows (figure, NB_MARK_LEGEND))
        paint_legend (self, cr, i);
    }
}

static void
paint_pointed (const NbFigure *figure, cairo_t *cr, guint spot)
{
  const Plot *self = (const Plot *) figure;

  nb_path_line (cr, get_spot_x (self, spot), self->area.y, get_spot_x (self, spot),
                self->area.y + self->area.height);
  nb_stroke (cr, NB_HIGHLIGHT, 2);
}

static char *
describe (const NbFigure *figure, guint spot)
{
  const Plot *self = (const Plot *) figure;
  double x = get_series (self, 0)->points[get_index (figure, spot)].x;
  g_autofree char *x_text = format_number (x, 1e12);
  GString *text = g_string_new (NULL);

  g_string_printf (text, C_ ("value", "%s: %s"), self->x_label, x_text);
  for (const Series *series = get_series (self, 0); series < get_series (self, self->series->len);
       series++)
    {
      const NbPoint *point = series->points, *last = point + series->n_points - 1;
      g_autofree char *y_text = NULL;

      if (series->n_points == 0 || x < point->x || x > last->x)
        continue;
      while (point < last && fabs (point[1].x - x) <= fabs (point->x - x))
        point++;
      y_text = format_number (point->y, 1e12);
      g_string_append_printf (g_string_append_c (text, '\n'), C_ ("value", "%s: %s"), series->name,
                              y_text);
    }
  return g_string_free (text, FALSE);
}

static void
clear (NbFigure *figure)
{
  Plot *self = (Plot *) figure;

  for (guint i = 0; i < self->series->len; i++)
    {
      g_free (get_series (self, i)->name);
      g_free (get_series (self, i)->points);
    }
  g_array_unref (self->series);
  g_free (self->x_label);
  g_free (self->y_label);
}

NbFigure *
nb_plot_new (NbPlotAxes axes)
{
  static const NbFigureClass klass = { arrange, paint, describe, paint_pointed, clear };
  Plot *self = nb_figure_new (&klass, sizeof *self, g_strdup (axes.summary));

  self->x_label = g_strdup (axes.x_label);
  self->y_label = g_strdup (axes.y_label);
  self->logarithmic = axes.logarithmic;
  self->series = g_array_new (FALSE, FALSE, sizeof (Series));
  self->figure.offered = NB_MARK_LEGEND;
  return &self->figure;
}

void
nb_plot_add (
    NbFigure *plot, const char *name, NbPlotStyle style, const NbPoint *points, guint n_points)
{
  Series series = { g_strdup (name), style, g_memdup2 (points, n_points * sizeof *points),
                    n_points };

  g_array_append_val (((Plot *) plot)->series, series);
}

void
nb_plot_add_function (NbFigure *plot,
                      const char *name,
                      NbPlotStyle style,
                      guint first,
                      guint last,
                      double (*get_y) (guint x, gconstpointer data),
                      gconstpointer data)
{
  g_autofree NbPoint *points = g_new (NbPoint, last - first + 1);

  for (guint x = first; x <= last; x++)
    points[x - first] = (NbPoint){ x, get_y (x, data) };
  nb_plot_add (plot, name, style, points, last - first + 1);
}
