/* A chip that stands on its edge, seen from its face. */

#include "draw/nb-shape.h"

#include <math.h>

#define RADIUS 0.485
#define N_SPOTS 6

static void
outline (cairo_t *cr, NbRect box)
{
  NbPoint middle = nb_rect_get_middle (box);

  nb_path_circle (cr, middle.x, middle.y, RADIUS * box.width);
}

static gboolean
contains (NbRect box, NbPoint point)
{
  NbPoint middle = nb_rect_get_middle (box);

  return hypot (point.x - middle.x, point.y - middle.y) <= 0.54 * box.width;
}

static void
paint_face (const NbBrush *brush, NbColour fill, NbPoint middle, double radius)
{
  cairo_t *cr = brush->cr;

  for (guint spot = 0; spot < N_SPOTS; spot++)
    {
      double angle = (spot + 0.5) * 2 * G_PI / N_SPOTS;

      cairo_new_sub_path (cr);
      cairo_arc (cr, middle.x, middle.y, 0.87 * radius, angle - 0.16, angle + 0.16);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  nb_stroke (cr, nb_colour_mix (fill, NB_WHITE, 0.72), 0.22 * radius);
  nb_path_circle (cr, middle.x, middle.y, 0.66 * radius);
  nb_set_colour (cr, nb_colour_mix (fill, NB_WHITE, 0.24), 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, nb_colour_mix (fill, NB_WHITE, 0.8), nb_brush_get_line_width (brush));
}

/* A covered chip is blank, so that it differs from a visible one in more than colour. */
static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  NbColour fill = nb_brush_get_fill (brush, piece);
  double line = nb_brush_get_line_width (brush);
  NbRect face = nb_rect_grow (box, -line / 2);

  outline (brush->cr, nb_rect_shift (face, 0, brush->palette->outlined ? 0 : 0.025 * box.width));
  nb_fill (brush->cr, nb_brush_get_edge (brush, piece));
  outline (brush->cr, face);
  nb_fill (brush->cr, fill);
  if (brush->unit >= 14 && !(piece & NB_PIECE_COVERED) && !brush->palette->monochrome)
    paint_face (brush, fill, nb_rect_get_middle (box), RADIUS * face.width);
  outline (brush->cr, face);
  nb_stroke (brush->cr, nb_brush_get_edge (brush, piece), line);
}

/* From the first chip of a line towards its last. A lone chip points up. */
static double
get_direction (NbRun run)
{
  NbRect first = run.boxes[0], last = run.boxes[run.length - 1];

  return run.length > 1 ? atan2 (last.y - first.y, last.x - first.x) : -G_PI_2;
}

/* The first chip is pulled out towards the player. Those that rested on it roll off the open side,
 * and fall as far as it lay. */
static NbPose
leave (NbRun run, guint index, double progress)
{
  double side = cos (get_direction (run)) > 0 ? -1 : 1;
  double depth = (run.boxes[0].y - run.boxes[index].y) / run.boxes[0].height;
  double fall = MIN (depth, NB_LONGEST_FLIGHT) * progress * progress;

  if (index == 0)
    return (NbPose){ .dy = 0.2 * progress,
                     .scale_x = 1 + 0.4 * progress,
                     .scale_y = 1 + 0.4 * progress,
                     .alpha = MAX (0, 1 - 1.6 * progress) };
  return (NbPose){ .dx = side * (0.58 * fall + 0.25 * progress),
                   .dy = fall,
                   .scale_x = 1,
                   .scale_y = 1,
                   .alpha = 1 - pow (progress, 5) };
}

static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  NbPoint first = nb_rect_get_middle (run.boxes[0]);
  NbPoint last = nb_rect_get_middle (run.boxes[run.length - 1]);
  double angle = get_direction (run), radius = 0.5 * run.boxes[0].width;
  double side = last.x > first.x + 1 ? -1 : 1;

  cairo_new_sub_path (brush->cr);
  cairo_arc (brush->cr, first.x, first.y, radius, angle + G_PI_2, angle + 3 * G_PI_2);
  cairo_arc (brush->cr, last.x, last.y, radius, angle - G_PI_2, angle + G_PI_2);
  cairo_close_path (brush->cr);
  return (NbPoint){ first.x + 0.87 * side * radius, first.y - 0.5 * radius };
}

const NbShape nb_round_chip = {
  .paint = paint,
  .outline = outline,
  .is_round = TRUE,
  .contains = contains,
  .lift = 0.16,
  .leave = leave,
  .bracket = bracket,
};

const NbShape nb_loose_chip = {
  .paint = paint,
  .outline = outline,
  .is_round = TRUE,
  .contains = contains,
  .lift = 0.2,
  .leave = nb_shape_leap,
  .bracket = nb_shape_ring_each,
  .n_lanes = 2,
};
