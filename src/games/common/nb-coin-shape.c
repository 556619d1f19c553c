/* A coin, gold with an H on one side and silver with a T on the other. */

#include "games/common/nb-coin-row.h"

#define GOLD 0xF2B632
#define SILVER 0xC9D0D6
#define RADIUS 0.45

static void
outline (cairo_t *cr, NbRect box)
{
  nb_path_circle (cr, box.x + box.width / 2, box.y + box.height / 2, RADIUS * box.width);
}

/* An H or a T, as in the notation. */
static void
path_letter (cairo_t *cr, gboolean is_heads, NbPoint at, double size)
{
  for (int side = -is_heads; side <= is_heads; side += 2)
    nb_path_line (cr, at.x + 0.72 * side * size, at.y - size, at.x + 0.72 * side * size,
                  at.y + size);
  nb_path_line (cr, at.x - 0.72 * size, at.y - (is_heads ? 0 : size), at.x + 0.72 * size,
                at.y - (is_heads ? 0 : size));
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  gboolean is_heads = nb_piece_get_kind (piece) == NB_HEADS;
  NbColour metal =
      brush->palette->monochrome ? (is_heads ? 0xB8B8B8 : NB_WHITE) : (is_heads ? GOLD : SILVER);
  NbColour edge =
      brush->palette->outlined ? NB_BLACK : nb_colour_mix (metal, NB_BLACK, is_heads ? 0.5 : 0.35);
  cairo_t *cr = brush->cr;

  outline (cr, nb_rect_shift (box, 0, 0.045 * box.width));
  nb_fill (cr, edge);
  outline (cr, box);
  nb_brush_shade_across (brush, metal, box);
  cairo_fill_preserve (cr);
  nb_stroke (cr, edge, nb_brush_get_line_width (brush));
  outline (cr, nb_rect_grow (box, -0.1 * box.width));
  nb_stroke (cr, nb_colour_mix (metal, NB_WHITE, 0.6), nb_brush_get_line_width (brush));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  path_letter (cr, is_heads, nb_rect_get_middle (box), 0.17 * box.width);
  nb_stroke (cr, edge, (is_heads ? 0.085 : 0.06) * box.width);
}

/* A bar above the row, with a tooth over each coin that turns. Rings would not show which coins of
 * two moves belong together. Where the row winds, the bar runs on past the last coin of a line. */
NbPoint
nb_coins_bracket (const NbBrush *brush, NbRun run, guint lane)
{
  double rise = (0.34 + lane * NB_COIN_LANE_PITCH) * brush->unit, lead = 0.4 * brush->unit;
  NbPoint end = { 0 };

  for (guint i = 0; i < run.length; i++)
    {
      NbPoint top = { nb_rect_get_middle (run.boxes[i]).x, run.boxes[i].y - rise };
      gboolean ends_line = i + 1 == run.length || run.boxes[i + 1].y != run.boxes[i].y;

      nb_path_line (brush->cr, i == 0 ? top.x : (top.y == end.y ? end.x : top.x - lead), top.y,
                    top.x + (ends_line ? lead : 0), top.y);
      nb_path_line (brush->cr, top.x - 0.06 * brush->unit, top.y, top.x,
                    top.y + 0.15 * brush->unit);
      cairo_line_to (brush->cr, top.x + 0.06 * brush->unit, top.y);
      nb_path_line (brush->cr, top.x, top.y, top.x, top.y + 0.15 * brush->unit);
      end = top;
    }
  return (NbPoint){ end.x + lead, end.y };
}

const NbShape nb_coin = { .paint = paint,
                          .outline = outline,
                          .is_round = TRUE,
                          .bracket = nb_coins_bracket,
                          .n_lanes = NB_COIN_LANES };

/* A ring around each coin that turns, and a frame that holds the rings of one move together. */
static NbPoint
frame (const NbBrush *brush, NbRun run, guint lane)
{
  NbRect all = nb_rect_grow (nb_rect_unite (run.boxes[0], run.boxes[run.length - 1]),
                             (0.07 + 0.08 * lane) * brush->unit);

  nb_shape_ring_each (brush, run, 0);
  cairo_new_sub_path (brush->cr);
  nb_path_rounded (brush->cr, all, 0.25 * brush->unit);
  return (NbPoint){ all.x + 0.05 * brush->unit, all.y + 0.05 * brush->unit };
}

/* More than two frames on top of each other could not be told apart. */
const NbShape nb_grid_coin = {
  .paint = paint, .outline = outline, .is_round = TRUE, .bracket = frame, .n_lanes = 2
};
