#include "draw/nb-line.h"

/* Distances are measured to this many straight stretches. */
#define N_STRETCHES 12
/* In widths of the line. */
#define HEAD_LENGTH 4.6
#define HEAD_WIDTH 3.8

NbCurve
nb_curve_between (NbPoint from, NbPoint to, double bend)
{
  double pull = bend / 0.75 / MAX (nb_point_get_distance (from, to), 1e-6);
  NbCurve self = { { from, nb_point_mix (from, to, 0.22), nb_point_mix (from, to, 0.78), to } };

  for (guint i = 1; i <= 2; i++)
    {
      self.at[i].x += pull * (to.y - from.y);
      self.at[i].y -= pull * (to.x - from.x);
    }
  return self;
}

NbCurve
nb_curve_loop (NbPoint at, double degrees, double size)
{
  const double spread = 0.62;
  double angle = degrees * G_PI / 180, pull = size / 0.75 / cos (spread);

  return (NbCurve){ { at,
                      { at.x + pull * cos (angle + spread), at.y - pull * sin (angle + spread) },
                      { at.x + pull * cos (angle - spread), at.y - pull * sin (angle - spread) },
                      at } };
}

/* With three equal shares this is a point of the curve. Others give the controls of a stretch. */
static NbPoint
blossom (const NbCurve *self, double a, double b, double c)
{
  NbPoint first = nb_point_mix (self->at[0], self->at[1], a),
          second = nb_point_mix (self->at[1], self->at[2], a),
          third = nb_point_mix (self->at[2], self->at[3], a);

  return nb_point_mix (nb_point_mix (first, second, b), nb_point_mix (second, third, b), c);
}

NbPoint
nb_curve_get_point (const NbCurve *self, double share)
{
  return blossom (self, share, share, share);
}

NbCurve
nb_curve_mix (const NbCurve *from, const NbCurve *to, double share)
{
  NbCurve self;

  for (guint i = 0; i < G_N_ELEMENTS (self.at); i++)
    self.at[i] = nb_point_mix (from->at[i], to->at[i], share);
  return self;
}

/* Where the curve is @radius from its end at the share @end. */
static double
find_rim (const NbCurve *self, double end, double radius)
{
  NbPoint centre = nb_curve_get_point (self, end);
  double inside = end, outside = 0.5;

  for (guint i = 0; i < 8; i++)
    {
      double middle = (inside + outside) / 2;

      *(nb_point_get_distance (nb_curve_get_point (self, middle), centre) < radius ? &inside
                                                                                   : &outside) =
          middle;
    }
  return inside;
}

NbCurve
nb_curve_trim (const NbCurve *self, double at_start, double at_end)
{
  double a = find_rim (self, 0, at_start), b = find_rim (self, 1, at_end);

  return (NbCurve){ { blossom (self, a, a, a), blossom (self, a, a, b), blossom (self, a, b, b),
                      blossom (self, b, b, b) } };
}

NbRect
nb_curve_get_bounds (const NbCurve *self)
{
  NbRect bounds = { 0 };

  for (guint i = 0; i <= N_STRETCHES; i++)
    {
      NbPoint point = nb_curve_get_point (self, (double) i / N_STRETCHES);

      bounds = nb_rect_unite (bounds, nb_rect_around (point.x, point.y, 0.01, 0.01));
    }
  return bounds;
}

double
nb_curve_get_distance (const NbCurve *self, NbPoint point)
{
  double least = G_MAXDOUBLE;
  NbPoint a = self->at[0];

  for (guint i = 1; i <= N_STRETCHES; i++)
    {
      NbPoint b = nb_curve_get_point (self, (double) i / N_STRETCHES);
      double share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y))
                     / ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y) + 1e-12);
      double distance = nb_point_get_distance (point, nb_point_mix (a, b, CLAMP (share, 0, 1)));

      least = MIN (least, distance);
      a = b;
    }
  return least;
}

/* Positive on one side of the way from @a to @b, and negative on the other. */
static double
get_side (NbPoint a, NbPoint b, NbPoint point)
{
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

double
nb_curve_find_crossing (const NbCurve *self, NbPoint from, NbPoint to)
{
  double first = -1;
  NbPoint a = self->at[0];

  for (guint i = 1; i <= N_STRETCHES; i++)
    {
      NbPoint b = nb_curve_get_point (self, (double) i / N_STRETCHES);
      double before = get_side (a, b, from), after = get_side (a, b, to);

      if (before * after < 0 && get_side (from, to, a) * get_side (from, to, b) <= 0
          && (first < 0 || before / (before - after) < first))
        first = before / (before - after);
      a = b;
    }
  return first;
}

void
nb_path_curve (cairo_t *cr, const NbCurve *curve)
{
  cairo_move_to (cr, curve->at[0].x, curve->at[0].y);
  cairo_curve_to (cr, curve->at[1].x, curve->at[1].y, curve->at[2].x, curve->at[2].y,
                  curve->at[3].x, curve->at[3].y);
}

NbLine
nb_line_transform (NbLine self, double scale, NbPoint shift)
{
  for (NbPoint *point = self.curve.at; point < self.curve.at + G_N_ELEMENTS (self.curve.at);
       point++)
    *point = (NbPoint){ point->x * scale + shift.x, point->y * scale + shift.y };
  self.width *= scale;
  return self;
}

static void
fill_head (cairo_t *cr, NbPoint base, NbPoint tip, double margin)
{
  double spread = HEAD_WIDTH / HEAD_LENGTH / 2;
  NbPoint aside = { spread * (tip.y - base.y), spread * (base.x - tip.x) };

  nb_path_line (cr, base.x + aside.x, base.y + aside.y, tip.x, tip.y);
  cairo_line_to (cr, base.x - aside.x, base.y - aside.y);
  cairo_close_path (cr);
  cairo_set_line_width (cr, 2 * margin);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
}

void
nb_line_fill (const NbLine *self, cairo_t *cr, double margin)
{
  double width = MAX (self->width, 1.2);
  NbCurve shaft =
      self->has_head ? nb_curve_trim (&self->curve, 0, HEAD_LENGTH * width) : self->curve;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  nb_path_curve (cr, &shaft);
  cairo_set_line_width (cr, width + 2 * margin);
  cairo_stroke (cr);
  if (self->has_head)
    fill_head (cr, shaft.at[3], self->curve.at[3], margin);
  cairo_restore (cr);
}

void
nb_line_paint (const NbLine *self, const NbBrush *brush, NbPiece piece)
{
  const NbPalette *palette = brush->palette;
  double edge = nb_brush_get_line_width (brush);

  if (self->is_plain)
    {
      nb_set_colour (brush->cr,
                     nb_colour_mix (palette->table, palette->ink,
                                    piece & NB_PIECE_COVERED ? 0.3
                                    : palette->outlined      ? 1
                                                             : 0.66),
                     1);
      nb_line_fill (self, brush->cr, 0);
      return;
    }
  nb_set_colour (brush->cr, nb_brush_get_edge (brush, piece), 1);
  nb_line_fill (self, brush->cr, edge / 2);
  nb_set_colour (brush->cr, nb_brush_get_fill (brush, piece), 1);
  nb_line_fill (self, brush->cr, -edge / 2);
}
