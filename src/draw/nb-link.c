/* A ring that joins two pieces. */

#include "draw/nb-shape.h"

#define STEEL 0x9AA4AE

static void
outline (cairo_t *cr, NbRect box)
{
  NbPoint middle = nb_rect_get_middle (box);
  double width = MIN (box.width, box.height);

  nb_path_rounded (cr, nb_rect_around (middle.x, middle.y, width, 0.62 * width), 0.31 * width);
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  double width = MIN (box.width, box.height);
  NbColour colour = nb_colour_mix (brush->palette->ink, STEEL, 0.35);

  outline (brush->cr, nb_rect_grow (box, -0.08 * width));
  /* A link that cannot be cut is drawn solid. Drawn pale, it would look cut already. */
  if (piece & NB_PIECE_COVERED)
    {
      nb_set_colour (brush->cr, colour, 1);
      cairo_fill_preserve (brush->cr);
    }
  nb_stroke (brush->cr, colour, 0.17 * width);
}

/* A cut across it. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  NbPoint middle = nb_rect_get_middle (run.boxes[0]);

  nb_path_line (brush->cr, middle.x, middle.y - 0.5 * brush->unit, middle.x,
                middle.y + 0.36 * brush->unit);
  return (NbPoint){ middle.x, middle.y - 0.55 * brush->unit };
}

const NbShape nb_link = {
  .paint = paint, .outline = outline, .leave = nb_shape_leap, .bracket = bracket
};
