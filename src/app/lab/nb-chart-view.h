#pragma once

#include "paint/figures/lab/nb-chart-sight.h"

#include <gtk/gtk.h>

/* Shows a chart at any zoom, with the cells that the one pointed at can move to. It is dragged and
 * zoomed, with NB_ZOOM_ACTION too. A click opens a cell in Explore. */
#define NB_TYPE_CHART_VIEW (nb_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (NbChartView, nb_chart_view, NB, CHART_VIEW, GtkWidget)

/* @chart may be NULL. A single row is folded at @fold. The zoom stays if the shape does. */
void nb_chart_view_show (NbChartView *self, NbChart *chart, NbChartShow show, guint fold);

/* Rings a cell, in red if it is a counterexample, and brings it into sight. */
void nb_chart_view_single_out (NbChartView *self, guint cell, gboolean is_wrong);

const NbChartSight *nb_chart_view_get_sight (NbChartView *self);
