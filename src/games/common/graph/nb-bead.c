/* The points of a graph, and the counters on them. */

#include "games/common/graph/nb-graph-game.h"

static void
outline_round (cairo_t *cr, NbRect box)
{
  nb_path_circle (cr, box.x + box.width / 2, box.y + box.height / 2, box.width / 2);
}

static void
outline_gem (cairo_t *cr, NbRect box)
{
  NbPoint middle = nb_rect_get_middle (box);

  cairo_new_sub_path (cr);
  for (guint corner = 0; corner < 6; corner++)
    cairo_line_to (cr, middle.x + 0.55 * box.width * sin (corner * G_PI / 3),
                   middle.y + 0.55 * box.width * cos (corner * G_PI / 3));
  cairo_close_path (cr);
}

static void
paint_within (const NbBrush *brush, NbPiece piece, NbRect box, void (*outline) (cairo_t *, NbRect))
{
  NbColour fill = nb_brush_get_fill (brush, piece);

  outline (brush->cr, box);
  nb_set_colour (brush->cr, nb_colour_mix (fill, NB_BLACK, 0.12), 1);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr, nb_brush_get_edge (brush, piece), nb_brush_get_line_width (brush));
  outline (brush->cr, nb_rect_shift (nb_rect_grow (box, -0.09 * box.width), -0.015 * box.width,
                                     -0.035 * box.width));
  nb_fill (brush->cr, fill);
}

static void
paint_bead (const NbBrush *brush, NbPiece piece, NbRect box)
{
  paint_within (brush, piece, box, outline_round);
}

static void
paint_gem (const NbBrush *brush, NbPiece piece, NbRect box)
{
  paint_within (brush, piece, box, outline_gem);
}

static NbPoint
ring (const NbBrush *brush, NbRun run, guint lane)
{
  NbRect box = nb_rect_grow (run.boxes[0], 0.09 * brush->unit);

  outline_round (brush->cr, box);
  return (NbPoint){ box.x + 0.88 * box.width, box.y + 0.12 * box.height };
}

static NbPose
fade (NbRun run, guint index, double progress)
{
  return (NbPose){
    .dy = -0.35 * progress, .scale_x = 1, .scale_y = 1, .alpha = 1 - progress * progress
  };
}

static NbPose
fall (NbRun run, guint index, double progress)
{
  return (NbPose){ .dx = 0.25 * progress,
                   .dy = 1.7 * progress * progress,
                   .scale_x = 1,
                   .scale_y = 1,
                   .alpha = 1 - progress * progress * progress };
}

const NbShape nb_bead = { paint_bead, outline_round, .is_round = TRUE, .leave = fade,
                          .bracket = ring };
const NbShape nb_gem = { paint_gem, outline_gem, .is_round = TRUE, .leave = fade, .bracket = ring };
const NbShape nb_knot = { paint_bead, outline_round, .is_round = TRUE, .leave = fall,
                          .bracket = ring };
