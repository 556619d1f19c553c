#pragma once

/* Curves, and the pieces that are drawn along one, such as the edges of a graph. */

#include "draw/nb-shape.h"

#include <math.h>

/* A cubic Bézier curve. */
typedef struct
{
  NbPoint at[4];
} NbCurve;

static inline double
nb_point_get_distance (NbPoint a, NbPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static inline NbPoint
nb_point_mix (NbPoint from, NbPoint to, double share)
{
  return (NbPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* Its middle lies @bend to the left of the straight way, where y points down. */
NbCurve nb_curve_between (NbPoint from, NbPoint to, double bend);

/* A loop that reaches @size from its point. Its angle is anticlockwise from the right. */
NbCurve nb_curve_loop (NbPoint at, double degrees, double size);

NbPoint nb_curve_get_point (const NbCurve *self, double share);
NbCurve nb_curve_mix (const NbCurve *from, const NbCurve *to, double share);

/* What is left outside circles of these radii around its ends. */
NbCurve nb_curve_trim (const NbCurve *self, double at_start, double at_end);

NbRect nb_curve_get_bounds (const NbCurve *self);
double nb_curve_get_distance (const NbCurve *self, NbPoint point);

/* How far along the way from @from to @to that first crosses the curve, from 0 to 1, or else -1. */
double nb_curve_find_crossing (const NbCurve *self, NbPoint from, NbPoint to);

void nb_path_curve (cairo_t *cr, const NbCurve *curve);

typedef struct
{
  NbCurve curve;
  double width;
  gboolean has_head; /* It is an arrow. */
  gboolean is_plain; /* It is grey, and not in the game's colour. */
} NbLine;

/* Scales it, and then shifts it. */
NbLine nb_line_transform (NbLine self, double scale, NbPoint shift);

/* Fills all that is within @margin of it with the source of @cr. */
void nb_line_fill (const NbLine *self, cairo_t *cr, double margin);

void nb_line_paint (const NbLine *self, const NbBrush *brush, NbPiece piece);
