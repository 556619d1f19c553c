#include "draw/nb-pieces.h"

#include <math.h>

#define WHITE 0xFFFFFF
#define CHIP_INK 0x2B2633
#define CHIP_SHADOW 0x7A2E00
#define PILE_LAYERS 7

static void
paint_chip (cairo_t *cr, NbColour colour, NbColour rim, double x, double y, double radius)
{
  nb_path_circle (cr, x, y + 0.02 * radius, radius);
  nb_fill (cr, rim);
  nb_path_circle (cr, x, y - 0.025 * radius, radius - MAX (0.6, 0.045 * radius));
  nb_fill (cr, colour);
  if (radius < 7)
    return;
  nb_path_circle (cr, x, y - 0.025 * radius, 0.76 * radius);
  nb_stroke (cr, nb_colour_mix (colour, WHITE, 0.5), MAX (1, 0.04 * radius));
}

static void
paint_pile (cairo_t *cr, NbColour colour, double x, double y, double unit)
{
  static const struct
  {
    double x, y;
    int layers;
  } towers[] = { { -0.72, 0.42, PILE_LAYERS - 2 },
                 { 0.05, 0.3, PILE_LAYERS },
                 { 0.74, 0.5, PILE_LAYERS - 3 },
                 { -0.1, 0.72, 2 } };
  const double flattening = 0.42;

  for (guint tower = 0; tower < G_N_ELEMENTS (towers); tower++)
    for (int layer = 0; layer < towers[tower].layers; layer++)
      for (int face = 0; face < 2; face++)
        {
          cairo_save (cr);
          cairo_translate (cr, x + (towers[tower].x + layer % 2 * 0.03) * unit,
                           y + (towers[tower].y - layer * 0.22 - face * 0.11) * unit);
          cairo_scale (cr, 1, flattening);
          nb_path_circle (cr, 0, 0, 0.55 * unit);
          cairo_restore (cr);
          nb_fill (cr, nb_colour_mix (colour, CHIP_SHADOW, face == 0 ? 0.38 : 0));
        }
}

void
nb_piece_paint (cairo_t *cr,
                const NbPalette *palette,
                NbLook look,
                NbColour colour,
                double x,
                double y,
                double unit)
{
  double radius = NB_PIECE_RADIUS * unit;
  double outline = MAX (1.2, 0.05 * unit);
  NbColour covered = nb_colour_mix (nb_colour_mix (colour, 0x9A9996, 0.7), palette->card, 0.4);

  if (palette->monochrome && (look == NB_LOOK_CHIP || look == NB_LOOK_COVERED_CHIP))
    {
      nb_path_circle (cr, x, y, radius);
      nb_set_colour (cr, look == NB_LOOK_CHIP ? 0xDDDDDD : 0x888888, 1);
      cairo_fill_preserve (cr);
      nb_stroke (cr, palette->ink, 0.04 * unit);
      return;
    }
  colour = palette->monochrome ? 0xDDDDDD : colour;

  switch (look)
    {
    case NB_LOOK_SLOT:
      nb_path_circle (cr, x, y, MAX (0.8, 0.06 * unit));
      nb_fill (cr, palette->border);
      break;
    case NB_LOOK_CHIP:
      paint_chip (cr, colour, nb_colour_mix (colour, CHIP_SHADOW, 0.42), x, y, radius);
      break;
    case NB_LOOK_COVERED_CHIP:
      /* Flat, so that it differs from a visible chip in more than colour. */
      nb_path_circle (cr, x, y, radius);
      nb_fill (cr, covered);
      break;
    case NB_LOOK_SOLID_DISK:
    case NB_LOOK_EMPTY_DISK:
      nb_path_circle (cr, x, y, radius - outline / 2);
      nb_set_colour (cr, look == NB_LOOK_SOLID_DISK ? palette->ink : palette->card, 1);
      cairo_fill_preserve (cr);
      nb_stroke (cr, palette->ink, outline);
      break;
    case NB_LOOK_PILE:
      paint_pile (cr, colour, x, y, unit);
      break;
    }
}

void
nb_piece_paint_win (cairo_t *cr, const NbPalette *palette, double x, double y, double unit)
{
  nb_path_circle (cr, x, y, 0.5 * unit);
  nb_stroke (cr, palette->accent, MAX (2, 0.05 * unit));
  nb_piece_paint_tick (cr, palette, x, y, unit);
}

void
nb_piece_paint_tick (cairo_t *cr, const NbPalette *palette, double x, double y, double unit)
{
  double size = MAX (5.5, 0.15 * unit);

  x += 0.37 * unit;
  y -= 0.37 * unit;
  nb_path_circle (cr, x, y, size + 1.5);
  nb_fill (cr, palette->card);
  nb_path_circle (cr, x, y, size);
  nb_fill (cr, palette->accent);
  cairo_move_to (cr, x - 0.45 * size, y);
  cairo_line_to (cr, x - 0.12 * size, y + 0.35 * size);
  cairo_line_to (cr, x + 0.48 * size, y - 0.35 * size);
  nb_stroke (cr, palette->card, 0.24 * size);
}

void
nb_piece_paint_dashed_ring (cairo_t *cr, NbColour colour, double x, double y, double radius)
{
  double dash = G_PI * radius / 12;

  cairo_set_dash (cr, &dash, 1, 0);
  nb_path_circle (cr, x, y, radius);
  nb_stroke (cr, colour, MAX (1.5, radius / 16));
  cairo_set_dash (cr, NULL, 0, 0);
}

void
nb_chip_paint (
    const NbLayout *layout, cairo_t *cr, const NbPalette *palette, NbPiece piece, NbRect box)
{
  NbLook look = piece & NB_PIECE_COVERED ? NB_LOOK_COVERED_CHIP : NB_LOOK_CHIP;

  nb_piece_paint (cr, palette, piece != NB_NO_PIECE ? look : NB_LOOK_SLOT,
                  nb_term_game (&layout->start)->art->colour, box.x + box.width / 2,
                  box.y + box.height / 2, box.width);
}

char *
nb_describe_taking_chips (guint64 count)
{
  return g_strdup_printf (NB_NGETTEXT ("Takes %" PRIu64 " chip", "Takes %" PRIu64 " chips", count),
                          count);
}
