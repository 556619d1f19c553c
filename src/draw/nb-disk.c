/* A disk with a solid side and an empty side. Solid is one strong colour in every theme, since
 * black or white would look hollow in one of them. Empty is a ring of that colour. */

#include "draw/nb-shape.h"

#define RADIUS 0.44
#define VIOLET 0x7B3FB8

NbColour
nb_disk_get_solid_colour (const NbPalette *palette)
{
  return palette->monochrome ? NB_BLACK : VIOLET;
}

static void
outline (cairo_t *cr, NbRect box)
{
  NbPoint middle = nb_rect_get_middle (box);

  nb_path_circle (cr, middle.x, middle.y, RADIUS * box.width);
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  const NbPalette *palette = brush->palette;
  gboolean solid = nb_piece_get_kind (piece) == NB_DISK_SOLID;
  NbColour face = solid ? nb_disk_get_solid_colour (palette) : palette->card;
  NbColour edge = palette->outlined ? palette->ink : nb_colour_mix (VIOLET, palette->ink, 0.4);
  NbPoint middle = nb_rect_get_middle (box);
  double rim = MAX (0.045 * box.width, MIN (1.2, box.width / 10));
  cairo_t *cr = brush->cr;

  if (!palette->outlined)
    {
      outline (cr, nb_rect_shift (box, 0, 0.05 * box.width));
      nb_set_colour (cr, NB_BLACK, 0.2);
      cairo_fill (cr);
    }
  outline (cr, box);
  nb_fill (cr, edge);
  nb_path_circle (cr, middle.x, middle.y, RADIUS * box.width - rim);
  nb_fill (cr, face);
  if (!solid || box.width < 20 || palette->outlined)
    return;
  nb_path_circle (cr, middle.x, middle.y, 0.3 * box.width);
  nb_stroke (cr, nb_colour_mix (face, NB_WHITE, 0.22), nb_brush_get_line_width (brush));
}

const NbShape nb_disk = {
  .paint = paint,
  .outline = outline,
  .is_round = TRUE,
  .bracket = nb_shape_ring_each,
  .n_lanes = 2,
};
