/* The board under the dominoes. Once it has fallen apart, each region has a tint of its own. */

#include "games/common/nb-rectangle.h"
#include "games/cram/nb-cram.h"

#define WOOD 0xC89B62
#define FRAME_WIDTH 0.1

static const NbColour tints[] = { 0x3584E4, 0x2EC27E, 0xF66151, 0xF5C211,
                                  0xC061CB, 0x33C7DE, 0xFF7800, 0xF573B5 };

guint
nb_cram_count_laid_out_rows (const NbLayout *layout)
{
  guint rows = nb_cram_get_board (&layout->start)->rows;

  return layout->editing ? MAX (
             rows + 1, MIN (NB_CRAM_USUAL_SIDE, NB_CRAM_MOST_SQUARES / (layout->columns - 1)))
                         : rows;
}

NbRect
nb_cram_locate_square (const NbLayout *layout, guint square)
{
  guint columns = nb_cram_get_board (&layout->start)->columns, row = square / columns;

  return (NbRect){ layout->origin.x + square % columns, layout->origin.y + row, 1, 1 };
}

static void
path_squares (const NbLayout *layout, const NbBrush *brush, guint64 squares, double margin)
{
  for (; squares != 0; squares &= squares - 1)
    nb_path_rounded (
        brush->cr,
        nb_rect_scale (
            nb_rect_grow (nb_cram_locate_square (layout, __builtin_ctzll (squares)), margin),
            brush->unit),
        (margin > 0 ? margin : 0.07) * brush->unit);
}

static void
paint_squares (
    const NbLayout *layout, const NbBrush *brush, guint64 squares, NbColour tint, double share)
{
  path_squares (layout, brush, squares, -0.025);
  nb_fill (brush->cr, brush->palette->monochrome
                          ? NB_WHITE
                          : nb_colour_mix (brush->palette->card, tint, share));
}

/* A tint goes by the region's last square, so that it seldom changes while the region lasts. */
static void
paint_regions (const NbLayout *layout, const NbTerm *term, const NbBrush *brush)
{
  guint used = 0;
  guint64 region;

  for (guint i = 0;
       nb_cram_get_region (term, 1) != 0 && (region = nb_cram_get_region (term, i)) != 0; i++)
    {
      guint tint = (63 - __builtin_clzll (region)) % G_N_ELEMENTS (tints);

      for (used *= i % G_N_ELEMENTS (tints) != 0; used >> tint & 1;)
        tint = (tint + 1) % G_N_ELEMENTS (tints);
      used |= 1U << tint;
      paint_squares (layout, brush, region, tints[tint], 0.42);
    }
}

static void
paint_names (const NbLayout *layout, const NbBrush *brush)
{
  const NbCramBoard *board = nb_cram_get_board (&layout->start);
  /* While it is being edited, the room below the board is for more squares. */
  double y = layout->origin.y + (layout->editing ? -0.36 : board->rows + 0.36);

  for (guint column = 0; column < board->columns; column++)
    {
      g_autofree char *name = nb_name_column (column);

      nb_brush_name_place (brush, (NbPoint){ layout->origin.x + column + 0.5, y }, 1, name);
    }
  for (guint row = 0; row < board->rows; row++)
    {
      g_autofree char *name = g_strdup_printf ("%u", board->rows - row);

      nb_brush_name_place (
          brush, (NbPoint){ layout->origin.x - 0.36, layout->origin.y + row + 0.5 }, 0.6, name);
    }
}

static void
paint_canvas (const NbLayout *layout, const NbBrush *brush)
{
  for (guint row = 0; row < nb_cram_count_laid_out_rows (layout); row++)
    for (guint column = 0; column < layout->columns; column++)
      nb_path_rounded (brush->cr,
                       nb_rect_scale ((NbRect){ layout->origin.x + column + 0.06,
                                                layout->origin.y + row + 0.06, 0.88, 0.88 },
                                      brush->unit),
                       0.07 * brush->unit);
  nb_brush_fill_ground (brush);
}

void
nb_cram_paint_board (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  const NbTerm *term = remains->terms;
  guint64 squares = remains->start->state;

  if (layout->editing)
    paint_canvas (layout, brush);
  paint_names (layout, brush);
  path_squares (layout, brush, squares, brush->palette->monochrome ? 0.025 : FRAME_WIDTH);
  nb_fill (brush->cr,
           brush->palette->monochrome
               ? NB_BLACK
               : nb_colour_mix (WOOD, brush->palette->outlined ? NB_BLACK : brush->palette->table,
                                brush->palette->outlined ? 0.6 : 0.22));
  paint_squares (layout, brush, squares, WOOD, 0.2);
  paint_squares (layout, brush,
                 term->state & ~nb_cram_get_live (nb_cram_get_board (term), term->state), WOOD,
                 0.55);
  paint_regions (layout, term, brush);
}

/* The first half of the board swings round onto the second, with a domino on it. */
void
nb_cram_paint_half_turn (const NbLayout *layout,
                         const NbRemains *remains,
                         const NbBrush *brush,
                         guint64 scene,
                         double progress)
{
  const NbCramBoard *board = nb_cram_get_board (remains->terms);
  guint64 live = nb_cram_get_live (board, remains->terms->state), half = live, sample;
  guint first = __builtin_ctzll (live), last = 63 - __builtin_clzll (live);
  NbPoint centre = nb_rect_get_middle (nb_rect_scale (
      nb_rect_unite (nb_cram_locate_square (layout, first), nb_cram_locate_square (layout, last)),
      brush->unit));
  cairo_t *cr = brush->cr;

  half &= G_MAXUINT64 >> (63 - (first + last) / 2);
  sample = nb_cram_get_neighbours (board, live & -live) & live;
  for (guint copy = 0; copy < 2; copy++)
    {
      NbRect domino =
          nb_rect_scale (nb_rect_unite (nb_cram_locate_square (layout, first),
                                        nb_cram_locate_square (layout, __builtin_ctzll (sample))),
                         brush->unit);
      NbColour colour = copy == 0 ? brush->palette->accent : NB_HIGHLIGHT;

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      cairo_rotate (cr, copy * progress * G_PI);
      cairo_translate (cr, -centre.x, -centre.y);
      path_squares (layout, brush, half, -0.025);
      nb_set_colour (cr, colour, 0.3);
      cairo_fill (cr);
      nb_domino.outline (cr, domino);
      nb_stroke (cr, colour, 0.08 * brush->unit);
      nb_path_line (cr, centre.x, centre.y, nb_rect_get_middle (domino).x,
                    nb_rect_get_middle (domino).y);
      nb_stroke_dashed (cr, brush->palette->ink, MAX (1.5, 0.03 * brush->unit));
      cairo_restore (cr);
    }
  nb_path_circle (cr, centre.x, centre.y, 0.14 * brush->unit);
  nb_fill (cr, brush->palette->card);
  nb_path_circle (cr, centre.x, centre.y, 0.09 * brush->unit);
  nb_fill (cr, brush->palette->ink);
}
