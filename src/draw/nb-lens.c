#include "draw/nb-lens.h"

#include <math.h>

#define CLOSEST_PITCH 1.25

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
  double pitch = nb_lens_get_pitch (self);

  return (NbPoint){ keep_in_frame (self->middle.x, self->columns, self->frame.width / pitch),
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
  NbPoint centre = nb_rect_get_middle (self->frame);
  double pitch = nb_lens_get_pitch (self);

  return nb_rect_around (centre.x, centre.y, MIN (self->columns * pitch, self->frame.width),
                         MIN (self->rows * pitch, self->frame.height));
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

  self->middle = to_squares (self, (NbPoint){ centre.x - dx, centre.y - dy });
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
}
