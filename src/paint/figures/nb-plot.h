#pragma once

/* A plot with axes, a legend, and the values at each x under the pointer. */

#include "paint/figures/nb-figure.h"

typedef enum
{
  NB_PLOT_LINE, /* With a marker at each point, if there are few. */
  NB_PLOT_DASHES,
  NB_PLOT_POINTS,
  NB_PLOT_BARS,
} NbPlotStyle;

/* The text is copied. */
typedef struct
{
  const char *summary;
  const char *x_label;
  const char *y_label;
  gboolean logarithmic; /* In y. Points at 0 or below are left out. */
} NbPlotAxes;

NbFigure *nb_plot_new (NbPlotAxes axes);

/* The points ascend in x. Those of the first series are the spots, thinned out if they are many. */
void nb_plot_add (
    NbFigure *plot, const char *name, NbPlotStyle style, const NbPoint *points, guint n_points);

/* Adds the points (x, @get_y (x, @data)) for each whole x from @first to @last. */
void nb_plot_add_function (NbFigure *plot,
                           const char *name,
                           NbPlotStyle style,
                           guint first,
                           guint last,
                           double (*get_y) (guint x, gconstpointer data),
                           gconstpointer data);
