#include "draw/nb-lens.h"

#include <math.h>

#define CLOSEST_PITCH 1.25

/* The share of the frame by which its middle may leave the board. */
#define LOOSENESS 0.3

static double
get_whole_pitch (const NbLens *self)
{
  return MIN (self->frame.width / self->columns, self->frame.height / self->rows);
}

double
nb_lens_get_pitch (const NbLens *self)
{
  return MAX (self->close_pitch, get_whole_pitch (self));
}

/* Along one axis. A board that is shorter than the frame lies in its middle. */
static double
keep_in_frame (double middle, double n_squares, double n_framed)
{
  return n_squares <= n_framed ? n_squares / 2
                               : CLAMP (middle, n_framed / 2, n_squares - n_framed / 2);
}

static NbPoint
get_middle (const NbLens *self)
{
  return self->close_pitch > 0 ? self->middle : (NbPoint){ self->columns / 2.0, self->rows / 2.0 };
}

void
nb_lens_settle (NbLens *self)
{
  double pitch = nb_lens_get_pitch (self);

  self->middle =
      (NbPoint){ keep_in_frame (self->middle.x, self->columns, self->frame.width / pitch),
                 keep_in_frame (self->middle.y, self->rows, self->frame.height / pitch) };
}

static NbPoint
to_squares (const NbLens *self, NbPoint point)
{
  NbPoint centre = nb_rect_get_middle (self->frame), middle = get_middle (self);
  double pitch = nb_lens_get_pitch (self);

  return (NbPoint){ middle.x + (point.x - centre.x) / pitch,
                    middle.y - (point.y - centre.y) / pitch };
}

NbRect
nb_lens_locate (const NbLens *self, NbPlace square)
{
  NbPoint centre = nb_rect_get_middle (self->frame), middle = get_middle (self);
  double pitch = nb_lens_get_pitch (self);

  return (NbRect){ centre.x + (nb_square_get_column (square) - middle.x) * pitch,
                   centre.y - (nb_square_get_row (square) + 1 - middle.y) * pitch, pitch, pitch };
}

NbRect
nb_lens_get_sight (const NbLens *self)
{
  NbRect frame = self->frame, first = nb_lens_locate (self, nb_square (0, self->rows - 1));
  double left = MAX (first.x, frame.x), top = MAX (first.y, frame.y);

  return (NbRect){ left, top,
                   MIN (first.x + self->columns * first.width, frame.x + frame.width) - left,
                   MIN (first.y + self->rows * first.height, frame.y + frame.height) - top };
}

gboolean
nb_lens_shows (const NbLens *self, NbPlace square)
{
  NbPoint middle = nb_rect_get_middle (nb_lens_locate (self, square));

  return nb_rect_contains (self->frame, middle.x, middle.y);
}

NbSquares
nb_lens_list_squares (const NbLens *self, NbRect area)
{
  NbRect frame = self->frame;
  NbPoint low = to_squares (
      self, (NbPoint){ MAX (area.x, frame.x), MIN (area.y + area.height, frame.y + frame.height) });
  NbPoint high = to_squares (
      self, (NbPoint){ MIN (area.x + area.width, frame.x + frame.width), MAX (area.y, frame.y) });

  if (!nb_rect_meets (area, frame))
    return (NbSquares){ 0 };
  return (NbSquares){ CLAMP (floor (low.x), 0, self->columns),
                      CLAMP (ceil (high.x), 0, self->columns), CLAMP (floor (low.y), 0, self->rows),
                      CLAMP (ceil (high.y), 0, self->rows) };
}

NbPlace
nb_lens_find_square (const NbLens *self, NbPoint point)
{
  NbPoint at = to_squares (self, point);

  if (!nb_rect_contains (self->frame, point.x, point.y)
      || !nb_rect_contains ((NbRect){ 0, 0, self->columns, self->rows }, at.x, at.y))
    return NB_NO_PLACE;
  return nb_square ((guint64) at.x, (guint64) at.y);
}

void
nb_lens_zoom (NbLens *self, double factor, NbPoint fixed)
{
  NbPoint before = to_squares (self, fixed), centre = nb_rect_get_middle (self->frame);
  double pitch = MIN (nb_lens_get_pitch (self) * factor, CLOSEST_PITCH);

  self->close_pitch = pitch > get_whole_pitch (self) * 1.001 ? pitch : 0;
  self->middle =
      (NbPoint){ before.x - (fixed.x - centre.x) / pitch, before.y + (fixed.y - centre.y) / pitch };
  if (factor < 1)
    nb_lens_settle (self);
  else
    nb_lens_pan (self, 0, 0);
}

gboolean
nb_lens_can_zoom_in (const NbLens *self)
{
  return nb_lens_get_pitch (self) < CLOSEST_PITCH;
}

void
nb_lens_pan (NbLens *self, double dx, double dy)
{
  NbPoint centre = nb_rect_get_middle (self->frame);
  NbPoint middle = to_squares (self, (NbPoint){ centre.x - dx, centre.y - dy });
  NbPoint reach = { LOOSENESS * self->frame.width / nb_lens_get_pitch (self),
                    LOOSENESS * self->frame.height / nb_lens_get_pitch (self) };

  self->middle = (NbPoint){ CLAMP (middle.x, -reach.x, self->columns + reach.x),
                            CLAMP (middle.y, -reach.y, self->rows + reach.y) };
}

/* How far a stretch must slide to lie within another. */
static double
get_overhang (double start, double length, double frame_start, double frame_length)
{
  return MAX (0, frame_start - start) - MAX (0, start + length - frame_start - frame_length);
}

void
nb_lens_bring (NbLens *self, NbPlace square)
{
  NbRect box = nb_rect_grow (nb_lens_locate (self, square), MAX (1, nb_lens_get_pitch (self)));

  nb_lens_pan (self, get_overhang (box.x, box.width, self->frame.x, self->frame.width),
               get_overhang (box.y, box.height, self->frame.y, self->frame.height));
  nb_lens_settle (self);
}
