#include "paint/play/nb-medals.h"

#include <math.h>

#define N_POINTS 5

static void
path_star (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < 2 * N_POINTS; i++)
    cairo_line_to (cr, (i % 2 ? 0.45 : 1) * radius * sin (i * G_PI / N_POINTS),
                   (i % 2 ? -0.45 : -1) * radius * cos (i * G_PI / N_POINTS));
  cairo_close_path (cr);
}

static void
paint_ribbon (cairo_t *cr, double radius)
{
  for (int side = -1; side <= 1; side += 2)
    {
      nb_path_line (cr, 0, -0.5 * radius, 0.9 * side * radius, -1.7 * radius);
      cairo_line_to (cr, 0.2 * side * radius, -1.7 * radius);
      cairo_line_to (cr, -0.5 * side * radius, -0.7 * radius);
      nb_fill (cr, side < 0 ? 0x3584E4 : 0x1A5FB4);
    }
}

static void
paint_medal (cairo_t *cr, const NbPalette *palette, NbMetal metal, NbMedal medal, double radius)
{
  static const NbColour metals[] = { 0xC97B3A, 0xBFC6CE, 0xF5C211 };
  NbColour edge = nb_colour_mix (metals[metal], NB_BLACK, 0.4);

  if (medal == NB_MEDAL_NONE)
    {
      nb_path_circle (cr, 0, 0, 0.95 * radius);
      nb_stroke_dashed (cr, nb_colour_mix (palette->dim, palette->card, 0.3), 1);
      return;
    }
  if (medal == NB_MEDAL_ALONE)
    paint_ribbon (cr, radius);
  nb_path_circle (cr, 0, 0, radius);
  nb_fill (cr, edge);
  nb_path_circle (cr, 0, 0, 0.9 * radius);
  nb_fill (cr, metals[metal]);
  path_star (cr, 0.62 * radius);
  if (medal == NB_MEDAL_ALONE)
    nb_fill (cr, edge);
  else
    nb_stroke (cr, edge, 0.08 * radius);
}

void
nb_medals_paint (gconstpointer medals, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbMedals *self = medals;
  double pitch = bounds.width / self->count, radius = MIN (0.44 * pitch, bounds.height / 2.75);

  for (guint i = 0; i < self->count; i++)
    {
      cairo_save (cr);
      cairo_translate (cr,
                       bounds.x + ((theme->right_to_left ? self->count - 1 - i : i) + 0.5) * pitch,
                       bounds.y + bounds.height / 2 + 0.35 * radius);
      paint_medal (cr, theme->palette, self->first + i, self->medals[i], radius);
      cairo_restore (cr);
    }
}

void
nb_stars_paint (gconstpointer stars, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbStars *self = stars;
  double radius = 0.46 * MIN (bounds.height, bounds.width / self->count);
  NbPoint middle = nb_rect_get_middle (bounds);

  for (guint i = 0; i < self->count; i++)
    {
      double share = CLAMP (self->won - i, 0, 1);

      cairo_save (cr);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_translate (
          cr,
          middle.x + (theme->right_to_left ? -2.15 : 2.15) * radius * (i - (self->count - 1) / 2.0),
          middle.y + 0.08 * radius);
      path_star (cr, radius);
      nb_set_colour (cr, theme->palette->dim, 0.28);
      cairo_fill (cr);
      if (share > 0)
        {
          cairo_rotate (cr, share - 1);
          path_star (cr, radius * sin (share * G_PI / 2));
          nb_set_colour (cr, 0xF6C915, 1);
          cairo_fill_preserve (cr);
          nb_stroke (cr, 0xC88800, MAX (1, 0.07 * radius));
        }
      cairo_restore (cr);
    }
}
