/* A turtle from the side, upright or on its back. The Mock Turtle has the head of a calf. Lengths
 * are in widths, from the middle of the box. */

#include "games/coins/nb-coins.h"

#define RADIUS 0.47
#define TURTLE_SKIN 0xA9D65C
#define CALF_SKIN 0xF3D9B8
#define BELLY 0xF9F0C8
#define MUZZLE 0xF2A5A0
#define SHELL_MIDDLE (-0.09)
#define SHELL_RADIUS 0.33
#define SHELL_HEIGHT 0.43
#define SHELL_FOOT 0.12

typedef struct
{
  cairo_t *cr;
  gboolean is_grey;
  NbColour edge;
  double line;
} Pen;

static void
outline (cairo_t *cr, NbRect box)
{
  nb_path_circle (cr, box.x + box.width / 2, box.y + box.height / 2, RADIUS * box.width);
}

static void
fill_part (const Pen *pen, NbColour colour)
{
  nb_set_colour (pen->cr, pen->is_grey ? NB_WHITE : colour, 1);
  cairo_fill_preserve (pen->cr);
  nb_stroke (pen->cr, pen->edge, pen->line);
}

static void
paint_oval (const Pen *pen, NbPoint middle, double rx, double ry, NbColour colour)
{
  nb_path_arc (pen->cr, middle, rx, ry, 0, 2 * G_PI);
  fill_part (pen, colour);
}

/* One that is in the air is stretched. */
static void
paint_leg (const Pen *pen, double x, double splay, NbColour skin, gboolean stands)
{
  nb_path_line (pen->cr, SHELL_MIDDLE + x, SHELL_FOOT, SHELL_MIDDLE + x + splay,
                stands ? 0.27 : 0.34);
  nb_set_colour (pen->cr, pen->edge, 1);
  cairo_set_line_width (pen->cr, 0.105 + 2 * pen->line);
  cairo_stroke_preserve (pen->cr);
  nb_stroke (pen->cr, pen->is_grey ? NB_WHITE : skin, 0.105);
}

static void
paint_shell (const Pen *pen, NbColour colour)
{
  static const NbPoint plate[] = { { -0.08, -0.19 }, { 0.08, -0.19 }, { 0.14, -0.07 },
                                   { 0.08, 0.04 },   { -0.08, 0.04 }, { -0.14, -0.07 } };
  static const NbPoint seams[] = { { -0.14, -0.26 }, { 0.14, -0.26 }, { 0.28, -0.08 },
                                   { 0.12, 0.12 },   { -0.12, 0.12 }, { -0.28, -0.08 } };
  cairo_t *cr = pen->cr;

  nb_path_arc (cr, (NbPoint){ SHELL_MIDDLE, SHELL_FOOT }, SHELL_RADIUS, SHELL_HEIGHT, G_PI,
               2 * G_PI);
  cairo_close_path (cr);
  nb_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, pen->edge, pen->line);
  for (guint i = 0; i < G_N_ELEMENTS (plate); i++)
    {
      NbPoint next = plate[(i + 1) % G_N_ELEMENTS (plate)];

      nb_path_line (cr, SHELL_MIDDLE + seams[i].x, seams[i].y, SHELL_MIDDLE + plate[i].x,
                    plate[i].y);
      cairo_line_to (cr, SHELL_MIDDLE + next.x, next.y);
    }
  nb_stroke (cr, nb_colour_mix (colour, NB_WHITE, 0.45), 0.025);
  nb_path_rounded (
      cr, nb_rect_around (SHELL_MIDDLE, SHELL_FOOT + 0.02, 2 * SHELL_RADIUS + 0.04, 0.09), 0.045);
  fill_part (pen, BELLY);
}

static void
paint_head (const Pen *pen, NbColour skin, gboolean is_calf)
{
  cairo_t *cr = pen->cr;

  for (guint horn = 0; is_calf && horn < 2; horn++)
    {
      nb_path_line (cr, 0.23 + 0.1 * horn, -0.17, 0.21 + 0.19 * horn, -0.33);
      cairo_line_to (cr, 0.3 + 0.09 * horn, -0.17);
      fill_part (pen, NB_WHITE);
    }
  paint_oval (pen, (NbPoint){ 0.31, -0.07 }, 0.145, 0.135, skin);
  if (is_calf)
    {
      paint_oval (pen, (NbPoint){ 0.14, -0.13 }, 0.075, 0.04, skin);
      paint_oval (pen, (NbPoint){ 0.385, 0.01 }, 0.095, 0.07, MUZZLE);
    }
  else
    {
      nb_path_arc (cr, (NbPoint){ 0.39, -0.05 }, 0.07, 0.05, 1.1, 2.6);
      nb_stroke (cr, pen->edge, pen->line);
    }
  nb_path_circle (cr, 0.34, -0.11, 0.026);
  nb_fill (cr, NB_BLACK);
}

/* On its back it is pale, so that the upright ones stand out. */
static void
paint_either (const NbBrush *brush, NbPiece piece, NbRect box, gboolean is_calf)
{
  gboolean is_upright = nb_piece_get_kind (piece) == NB_HEADS;
  double fading = is_upright ? 0 : 0.62;
  NbColour skin = nb_colour_mix (is_calf ? CALF_SKIN : TURTLE_SKIN, 0xDEDDDA, fading);
  NbColour shell = brush->palette->monochrome ? 0x555555 : brush->colour;
  Pen pen = { brush->cr, brush->palette->monochrome,
              brush->palette->outlined ? NB_BLACK : nb_colour_mix (shell, NB_BLACK, 0.6),
              nb_brush_get_line_width (brush) / box.width };
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale (cr, box.width, is_upright ? box.width : -box.width);
  cairo_translate (cr, 0, is_upright ? 0 : -0.06);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  nb_path_line (cr, -0.38, 0.05, -0.49, 0.17);
  cairo_line_to (cr, -0.36, 0.15);
  fill_part (&pen, skin);
  for (int side = -1; side <= 1; side += 2)
    {
      paint_leg (&pen, 0.13 * side, is_upright ? 0.03 * side : -0.03 * side,
                 nb_colour_mix (skin, NB_BLACK, 0.15), is_upright);
      paint_leg (&pen, 0.19 * side, is_upright ? 0.02 * side : 0.1 * side, skin, is_upright);
    }
  paint_shell (&pen, nb_colour_mix (shell, 0xDEDDDA, fading));
  paint_head (&pen, skin, is_calf);
  cairo_restore (cr);
}

static void
paint_turtle (const NbBrush *brush, NbPiece piece, NbRect box)
{
  paint_either (brush, piece, box, FALSE);
}

static void
paint_mock_turtle (const NbBrush *brush, NbPiece piece, NbRect box)
{
  paint_either (brush, piece, box, TRUE);
}

const NbShape nb_turtle = { .paint = paint_turtle,
                            .outline = outline,
                            .is_round = TRUE,
                            .bracket = nb_coins_bracket,
                            .n_lanes = NB_COIN_LANES };

const NbShape nb_mock_turtle = { .paint = paint_mock_turtle,
                                 .outline = outline,
                                 .is_round = TRUE,
                                 .bracket = nb_coins_bracket,
                                 .n_lanes = NB_COIN_LANES };
