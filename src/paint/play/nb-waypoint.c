#include "paint/play/nb-waypoint.h"

#include "paint/play/nb-face.h"
#include "paint/play/nb-medals.h"
#include "paint/table/nb-thumbnail.h"

NbColour
nb_land_get_colour (guint land)
{
  static const NbColour colours[] = { 0x33B36B, 0xC9B015, 0x5B8DEF, 0x6E8B5B, 0xE0823A,
                                      0xB55BD0, 0x1FA8C4, 0x2FA38B, 0xD9A441, 0xE0566B };

  return colours[land % G_N_ELEMENTS (colours)];
}

void
nb_waypoint_paint (gconstpointer waypoint, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbWaypoint *self = waypoint;
  const NbPalette *palette = theme->palette;
  double size = MIN (bounds.width, bounds.height / NB_WAYPOINT_ASPECT), radius = 0.47 * size;
  NbPoint middle = { nb_rect_get_middle (bounds).x, bounds.y + size / 2 };
  NbColour land = nb_land_get_colour (self->stage->land);
  NbColour ring = self->stars > 0 ? land : nb_colour_mix (palette->card, palette->dim, 0.4);
  g_autofree char *number = g_strdup_printf ("%u", self->stage->index + 1);

  ring = self->is_next ? palette->accent : ring;
  nb_path_circle (cr, middle.x, middle.y, radius);
  nb_set_colour (cr, palette->table, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, ring, (self->is_next ? 0.055 : 0.035) * size);
  cairo_save (cr);
  nb_thumbnail_paint (cr, theme, self->stage->picture,
                      nb_rect_around (middle.x, middle.y, 1.56 * radius, 1.24 * radius),
                      0.26 * size);
  cairo_restore (cr);
  nb_path_circle (cr, middle.x - 0.76 * radius, middle.y - 0.76 * radius, 0.13 * size);
  nb_fill (cr, self->is_next ? ring : nb_colour_mix (land, NB_BLACK, 0.35));
  nb_label_paint (
      cr, theme, middle.x - 0.76 * radius, middle.y - 0.76 * radius,
      (NbLabel){ number, self->is_next ? palette->card : NB_WHITE, 0.135 * size, TRUE });
  nb_face_paint (
      &(NbFace){ FALSE, self->stage->opponent, self->stars > 0 ? NB_MOOD_SAD : NB_MOOD_CALM }, cr,
      theme,
      nb_rect_around (middle.x + 0.74 * radius, middle.y + 0.7 * radius, 0.3 * size, 0.3 * size));
  nb_stars_paint (
      &(NbStars){ NB_MOST_STARS, self->stars }, cr, theme,
      (NbRect){ bounds.x, bounds.y + size, bounds.width, (NB_WAYPOINT_ASPECT - 1) * size });
}
