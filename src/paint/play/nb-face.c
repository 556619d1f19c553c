#include "paint/play/nb-face.h"

#include <math.h>

/* A face is drawn in a circle of radius 1 about the origin. */

#define FEATURES 0x241F31
#define LINE 0.1

static void
paint_eye (cairo_t *cr, NbMood mood, double x, NbColour colour)
{
  double glance = mood == NB_MOOD_THINKING ? 0.07 : 0;

  if (mood == NB_MOOD_HAPPY)
    {
      nb_path_arc (cr, (NbPoint){ x, -0.1 }, 0.14, 0.14, G_PI, 2 * G_PI);
      nb_stroke (cr, colour, LINE);
      return;
    }
  nb_path_circle (cr, x + glance, -0.15 - glance, 0.11);
  nb_fill (cr, colour);
}

static void
paint_mouth (cairo_t *cr, NbMood mood)
{
  static const double curves[] = {
    [NB_MOOD_CALM] = 0.2, [NB_MOOD_THINKING] = 0, [NB_MOOD_HAPPY] = 0.45, [NB_MOOD_SAD] = -0.2
  };
  double half = mood == NB_MOOD_THINKING ? 0.16 : 0.32,
         y = mood == NB_MOOD_SAD ? 0.54 : 0.38 - curves[mood] / 4;

  cairo_move_to (cr, -half, y);
  cairo_curve_to (cr, -half / 2, y + curves[mood], half / 2, y + curves[mood], half, y);
  if (mood == NB_MOOD_HAPPY)
    nb_fill (cr, FEATURES);
  else
    nb_stroke (cr, FEATURES, LINE);
}

/* Easy has round cheeks, Clever has glasses, and Perfect a visor. */
static void
paint_trimmings (cairo_t *cr, NbOpponent opponent)
{
  for (int side = -1; side <= 1; side += 2)
    if (level == NB_OPPONENT_NIBBLES)
      {
        nb_path_circle (cr, 0.58 * side, 0.18, 0.16);
        nb_fill (cr, 0xF99A9A);
      }
    else if (level == NB_OPPONENT_HOOT)
      {
        nb_path_circle (cr, 0.35 * side, -0.15, 0.28);
        nb_set_colour (cr, NB_WHITE, 0.85);
        cairo_fill_preserve (cr);
        nb_path_line (cr, 0, -0.18, 0.07 * side, -0.18);
        nb_path_line (cr, 0.63 * side, -0.18, 0.86 * side, -0.26);
        nb_stroke (cr, FEATURES, 0.07);
      }
  if (level != NB_OPPONENT_NIMBOT)
    return;
  nb_path_rounded (cr, nb_rect_around (0, -0.17, 1.44, 0.52), 0.26);
  nb_fill (cr, FEATURES);
}

static void
paint_head (cairo_t *cr, const NbFace *self)
{
  static const NbColour people[] = { 0x99C1F1, 0xF8D66D },
                        levels[] = { 0x8FE3A4, 0xFFA95E, 0xCDA2E8 };

  if (self->is_person)
    nb_path_circle (cr, 0, 0, 0.96);
  else
    {
      nb_path_line (cr, 0, -0.7, 0, -0.9);
      nb_stroke (cr, nb_colour_mix (levels[self->which], FEATURES, 0.4), LINE);
      nb_path_circle (cr, 0, -0.88, 0.11);
      nb_fill (cr, nb_colour_mix (levels[self->which], FEATURES, 0.4));
      cairo_translate (cr, 0, 0.1);
      nb_path_rounded (cr, nb_rect_around (0, 0.03, 1.88, 1.64), 0.7 - 0.2 * self->which);
    }
  nb_fill (cr, (self->is_person ? people : levels)[self->which]);
}

void
nb_face_paint (gconstpointer face, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbFace *self = face;
  NbPoint middle = nb_rect_get_middle (bounds);
  double radius = MIN (bounds.width, bounds.height) / 2;

  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  paint_head (cr, self);
  if (!self->is_person)
    paint_trimmings (cr, self->which);
  for (int side = -1; side <= 1; side += 2)
    paint_eye (cr, self->mood, 0.35 * side,
               !self->is_person && self->which == NB_OPPONENT_NIMBOT ? 0x7DF3FF : FEATURES);
  paint_mouth (cr, self->mood);
}
