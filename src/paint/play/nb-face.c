#include "paint/play/nb-face.h"

#include <math.h>

/* A face is drawn in a circle of radius 1 about the origin. What comes in pairs is drawn on the
 * right, and mirrored. */

#define FEATURES 0x241F31
#define BLUSH 0xF6A5B8
#define BEAK 0xF5A623
#define LINE 0.09

static void
fill_oval (cairo_t *cr, NbRect oval, NbColour colour)
{
  cairo_new_path (cr);
  nb_path_arc (cr, (NbPoint){ oval.x, oval.y }, oval.width, oval.height, 0, 2 * G_PI);
  nb_fill (cr, colour);
}

static void
fill_ovals (cairo_t *cr, NbRect right, NbColour colour)
{
  fill_oval (cr, right, colour);
  right.x = -right.x;
  fill_oval (cr, right, colour);
}

/* With rounded corners. */
static void
fill_triangles (cairo_t *cr, NbPoint a, NbPoint b, NbPoint c, NbColour colour)
{
  for (int side = -1; side <= 1; side += 2)
    {
      nb_path_line (cr, side * a.x, a.y, side * b.x, b.y);
      cairo_line_to (cr, side * c.x, c.y);
      cairo_close_path (cr);
      nb_set_colour (cr, colour, 1);
      cairo_fill_preserve (cr);
      nb_stroke (cr, colour, LINE);
    }
}

static void
paint_eyes (cairo_t *cr, NbMood mood, NbPoint right, NbColour colour)
{
  double glance = mood == NB_MOOD_THINKING ? 0.06 : 0;

  for (int side = -1; side <= 1; side += 2)
    if (mood == NB_MOOD_HAPPY)
      {
        nb_path_arc (cr, (NbPoint){ side * right.x, right.y + 0.05 }, 0.12, 0.12, G_PI, 2 * G_PI);
        nb_stroke (cr, colour, LINE);
      }
    else
      {
        fill_oval (cr, (NbRect){ side * right.x + glance, right.y - glance, 0.09, 0.11 }, colour);
        if (mood == NB_MOOD_SAD)
          nb_path_line (cr, side * (right.x - 0.1), right.y - 0.25, side * (right.x + 0.14),
                        right.y - 0.15);
        nb_stroke (cr, colour, 0.06);
      }
}

static void
paint_mouth (cairo_t *cr, NbMood mood, double y, double size, NbColour colour)
{
  static const double curves[] = {
    [NB_MOOD_CALM] = 0.6, [NB_MOOD_THINKING] = 0, [NB_MOOD_HAPPY] = 1.3, [NB_MOOD_SAD] = -0.6
  };
  double half = (mood == NB_MOOD_THINKING ? 0.5 : 1) * size, curve = curves[mood] * size;

  y -= curve / 3;
  cairo_move_to (cr, -half, y);
  cairo_curve_to (cr, -half / 2, y + curve, half / 2, y + curve, half, y);
  if (mood == NB_MOOD_HAPPY)
    nb_fill (cr, colour);
  else
    nb_stroke (cr, colour, MIN (LINE, 0.35 * size));
}

static void
paint_mouse (cairo_t *cr, NbMood mood, NbColour fur)
{
  fill_ovals (cr, (NbRect){ 0.58, -0.54, 0.41, 0.41 }, fur);
  fill_ovals (cr, (NbRect){ 0.6, -0.56, 0.27, 0.27 }, BLUSH);
  fill_oval (cr, (NbRect){ 0, 0.24, 0.74, 0.7 }, fur);
  for (int side = -1; side <= 1; side += 2)
    for (int whisker = -1; whisker <= 1; whisker += 2)
      nb_path_line (cr, 0.36 * side, 0.4 + 0.04 * whisker, 0.94 * side, 0.42 + 0.14 * whisker);
  nb_stroke (cr, nb_colour_mix (fur, FEATURES, 0.5), 0.04);
  fill_oval (cr, (NbRect){ 0, 0.36, 0.12, 0.09 }, 0xE0628A);
  paint_eyes (cr, mood, (NbPoint){ 0.28, 0.08 }, FEATURES);
  paint_mouth (cr, mood, 0.62, 0.17, FEATURES);
}

static void
paint_pig (cairo_t *cr, NbMood mood, NbColour skin)
{
  NbColour snout = nb_colour_mix (skin, 0xD9548A, 0.55);

  fill_triangles (cr, (NbPoint){ 0.28, -0.62 }, (NbPoint){ 0.84, -0.86 }, (NbPoint){ 0.8, -0.24 },
                  snout);
  fill_oval (cr, (NbRect){ 0, 0.1, 0.94, 0.84 }, skin);
  fill_oval (cr, (NbRect){ 0, 0.2, 0.34, 0.24 }, snout);
  fill_ovals (cr, (NbRect){ 0.13, 0.2, 0.055, 0.09 }, 0x8A2A50);
  paint_eyes (cr, mood, (NbPoint){ 0.4, -0.16 }, FEATURES);
  paint_mouth (cr, mood, 0.63, 0.22, FEATURES);
}

static void
paint_parrot (cairo_t *cr, NbMood mood, NbColour feathers)
{
  fill_ovals (cr, (NbRect){ 0.24, -0.66, 0.15, 0.24 }, 0xF6D32D);
  fill_oval (cr, (NbRect){ 0, -0.7, 0.16, 0.29 }, 0xE01B24);
  fill_oval (cr, (NbRect){ 0, 0.18, 0.84, 0.78 }, feathers);
  fill_ovals (cr, (NbRect){ 0.4, 0, 0.26, 0.3 }, NB_WHITE);
  fill_oval (cr, (NbRect){ 0, 0.5, 0.2, mood == NB_MOOD_HAPPY ? 0.32 : 0.2 }, 0x5E3A1A);
  cairo_move_to (cr, 0, 0.72);
  cairo_curve_to (cr, -0.42, 0.3, -0.22, 0.02, 0, 0.02);
  cairo_curve_to (cr, 0.22, 0.02, 0.42, 0.3, 0, 0.72);
  nb_fill (cr, BEAK);
  paint_eyes (cr, mood, (NbPoint){ 0.4, 0 }, FEATURES);
}

static void
paint_owl (cairo_t *cr, NbMood mood, NbColour feathers)
{
  fill_triangles (cr, (NbPoint){ 0.2, -0.58 }, (NbPoint){ 0.82, -0.88 }, (NbPoint){ 0.8, -0.1 },
                  nb_colour_mix (feathers, FEATURES, 0.25));
  fill_oval (cr, (NbRect){ 0, 0.12, 0.92, 0.82 }, feathers);
  fill_ovals (cr, (NbRect){ 0.38, 0.02, 0.42, 0.44 }, 0xFBEFD9);
  fill_ovals (cr, (NbRect){ 0.38, 0.02, 0.22, 0.22 }, 0xF8D66D);
  fill_triangles (cr, (NbPoint){ 0, 0.28 }, (NbPoint){ 0.1, 0.32 }, (NbPoint){ 0, 0.56 }, 0xE66100);
  paint_eyes (cr, mood, (NbPoint){ 0.38, 0.02 }, FEATURES);
}

static void
paint_fox (cairo_t *cr, NbMood mood, NbColour fur)
{
  fill_triangles (cr, (NbPoint){ 0.16, -0.46 }, (NbPoint){ 0.74, -0.92 }, (NbPoint){ 0.8, -0.06 },
                  fur);
  fill_triangles (cr, (NbPoint){ 0.46, -0.46 }, (NbPoint){ 0.66, -0.68 }, (NbPoint){ 0.68, -0.32 },
                  0x63452C);
  fill_oval (cr, (NbRect){ 0, 0.06, 0.84, 0.62 }, fur);
  fill_triangles (cr, (NbPoint){ 0, 0 }, (NbPoint){ 0.94, 0.26 }, (NbPoint){ 0, 0.92 }, fur);
  fill_triangles (cr, (NbPoint){ 0, 0.5 }, (NbPoint){ 0.8, 0.26 }, (NbPoint){ 0, 0.84 }, 0xFFF6EA);
  fill_oval (cr, (NbRect){ 0, 0.42, 0.12, 0.09 }, FEATURES);
  paint_eyes (cr, mood, (NbPoint){ 0.34, 0 }, FEATURES);
  paint_mouth (cr, mood, 0.65, 0.15, FEATURES);
}

static void
paint_robot (cairo_t *cr, NbMood mood, NbColour metal)
{
  NbColour dark = nb_colour_mix (metal, FEATURES, 0.35);

  nb_path_line (cr, 0, -0.5, 0, -0.84);
  nb_stroke (cr, dark, LINE);
  fill_oval (cr, (NbRect){ 0, -0.85, 0.13, 0.13 }, 0xE01B24);
  fill_ovals (cr, (NbRect){ 0.84, 0.16, 0.15, 0.28 }, dark);
  nb_path_rounded (cr, nb_rect_around (0, 0.17, 1.66, 1.5), 0.34);
  nb_fill (cr, metal);
  nb_path_rounded (cr, nb_rect_around (0, -0.04, 1.32, 0.62), 0.26);
  nb_fill (cr, FEATURES);
  paint_eyes (cr, mood, (NbPoint){ 0.32, -0.02 }, 0x7DF3FF);
  paint_mouth (cr, mood, 0.58, 0.26, FEATURES);
}

void
nb_face_paint (gconstpointer face, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  static void (*const painters[]) (cairo_t * cr, NbMood mood,
                                   NbColour colour) = { paint_mouse, paint_pig, paint_parrot,
                                                        paint_owl,   paint_fox, paint_robot };
  static const double tints[] = { 0.45, 0.6, 0.2, 0.15, 0.2, 0.5 };
  const NbFace *self = face;
  NbPoint middle = nb_rect_get_middle (bounds);
  double radius = MIN (bounds.width, bounds.height) / 2;

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (self->is_person)
    {
      fill_oval (cr, (NbRect){ 0, 0, 0.96, 0.96 }, self->which == 0 ? 0x99C1F1 : 0xF8D66D);
      paint_eyes (cr, self->mood, (NbPoint){ 0.35, -0.15 }, FEATURES);
      paint_mouth (cr, self->mood, 0.42, 0.32, FEATURES);
    }
  else
    painters[self->which](
        cr, self->mood,
        nb_colour_mix (nb_opponent_get_colour (self->which), NB_WHITE, tints[self->which]));
  cairo_restore (cr);
}
