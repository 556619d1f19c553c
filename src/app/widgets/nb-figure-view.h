#pragma once

#include "paint/figures/nb-figure.h"

#include <adwaita.h>

/* Shows a figure, and lets the pointer and the keyboard reach its spots. A figure that pans is
 * dragged and zoomed, with NB_ZOOM_ACTION too; others are as tall as they need.
 *
 * "point" (int): that spot is pointed at, or with NB_NO_SPOT none any more.
 * "choose" (int): that spot was clicked. */
#define NB_TYPE_FIGURE_VIEW (nb_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (NbFigureView, nb_figure_view, NB, FIGURE_VIEW, GtkWidget)

/* Takes over @figure, which may be NULL. */
void nb_figure_view_set_figure (NbFigureView *self, NbFigure *figure);
const NbFigure *nb_figure_view_get_figure (NbFigureView *self);

/* Offers what it shows as a figure for a paper. */
void nb_figure_view_export (NbFigureView *self);
