#include "games/cram/nb-cram.h"

#define IVORY 0xFBF6E9
#define EBONY 0x30343F

static void
outline (cairo_t *cr, NbRect box)
{
  double side = MIN (box.width, box.height);

  nb_path_rounded (cr, nb_rect_grow (box, -0.08 * side), 0.16 * side);
}

static void
path_pips (cairo_t *cr, NbPoint middle, double side, guint count)
{
  /* For each count, the places in a block of three by three. */
  static const guint faces[] = { 0, 0020, 0401, 0421, 0505, 0525, 0555 };

  for (int place = 0; place < 9; place++)
    if (faces[count] >> place & 1)
      {
        int column = place % 3 - 1, row = place / 3 - 1;

        nb_path_circle (cr, middle.x + 0.22 * side * column, middle.y + 0.22 * side * row,
                        0.068 * side);
      }
}

/* Black on a light table, and white on a dark one. */
static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  gboolean is_white = (brush->palette->ink & 0xFF) > 0x80;
  NbColour face = is_white ? IVORY : EBONY, pips = is_white ? EBONY : IVORY;
  double side = MIN (box.width, box.height);
  NbPoint middle = nb_rect_get_middle (box);
  NbPoint along = { (box.width - side) / 2, (box.height - side) / 2 };
  guint kind = nb_piece_get_kind (piece);
  cairo_t *cr = brush->cr;

  outline (cr, nb_rect_shift (box, 0.015 * side, 0.04 * side));
  nb_set_colour (cr, NB_BLACK, 0.28);
  cairo_fill (cr);
  outline (cr, box);
  nb_fill (cr, face);
  nb_path_line (cr, middle.x - 0.6 * along.y, middle.y - 0.6 * along.x, middle.x + 0.6 * along.y,
                middle.y + 0.6 * along.x);
  nb_stroke (cr, nb_colour_mix (face, pips, 0.5), 0.035 * side);
  path_pips (cr, (NbPoint){ middle.x - along.x, middle.y - along.y }, side, 1 + kind % 6);
  path_pips (cr, (NbPoint){ middle.x + along.x, middle.y + along.y }, side, 1 + kind * 2 % 5);
  nb_fill (cr, pips);
}

/* A slim ring from the middle of one square to that of the other, so that many can overlap. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  nb_path_rounded (brush->cr, nb_rect_grow (run.boxes[0], -0.39 * brush->unit), 0.11 * brush->unit);
  return nb_rect_get_middle (run.boxes[0]);
}

/* Backwards, it is put down from above. */
static NbPose
leave (NbRun run, guint index, double progress)
{
  double scale = 1 + 0.3 * progress * progress;

  return (NbPose){ .dy = -0.25 * progress * progress,
                   .scale_x = scale,
                   .scale_y = scale,
                   .alpha = 1 - progress * progress };
}

const NbShape nb_domino = {
  .paint = paint, .outline = outline, .leave = leave, .bracket = bracket
};
