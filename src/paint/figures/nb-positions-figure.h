#pragma once

#include "paint/figures/nb-figure.h"

/* Small pictures of positions, in their order. A trail has one to a line, numbered from 0. */
NbFigure *nb_positions_figure_new (GPtrArray *positions, gboolean is_trail);
