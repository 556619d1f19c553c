/* A poker chip in a stack, seen from the front and a little above. */

#include "draw/nb-shape.h"

#include <math.h>

#define N_STRIPES 8
#define STRIPE_ANGLE 0.24
/* The share of its thickness that a chip gives up to stand apart from the one below. */
#define PARTING 0.38

static double
get_top_radius (NbRect box)
{
  return box.width * NB_CHIP_TOP_HEIGHT / 2;
}

/* Along the rim whose front is at height @y. Angles from 0 to π are on the front. */
static void
follow_rim (cairo_t *cr, NbRect box, double y, double from, double to)
{
  nb_path_arc (cr, (NbPoint){ box.x + box.width / 2, y - get_top_radius (box) }, box.width / 2,
               get_top_radius (box), from, to);
}

static void
outline (cairo_t *cr, NbRect box)
{
  cairo_new_sub_path (cr);
  follow_rim (cr, box, box.y, G_PI, 2 * G_PI);
  follow_rim (cr, box, box.y + box.height, 0, G_PI);
  cairo_close_path (cr);
}

static gboolean
contains (NbRect box, NbPoint point)
{
  double across = 2 * (point.x - box.x) / box.width - 1;
  double bulge = get_top_radius (box) * sqrt (MAX (0, 1 - across * across));
  double y = point.y + get_top_radius (box);

  return fabs (across) <= 1 && y >= box.y - bulge && y < box.y + box.height + bulge;
}

static void
paint_stripes (const NbBrush *brush, NbPiece piece, NbRect box)
{
  double step = 2 * G_PI / N_STRIPES;
  double first = nb_piece_get_kind (piece) == NB_TURNED_CHIP ? 0.42 * step : 0.18 * step;

  for (guint stripe = 0; stripe < N_STRIPES / 2; stripe++)
    {
      double from = first + stripe * step;

      cairo_new_sub_path (brush->cr);
      follow_rim (brush->cr, box, box.y, from, from + STRIPE_ANGLE);
      follow_rim (brush->cr, box, box.y + box.height, from + STRIPE_ANGLE, from);
    }
  nb_set_colour (brush->cr, NB_WHITE, piece & NB_PIECE_COVERED ? 0.2 : 0.62);
  cairo_fill (brush->cr);
}

static void
paint_top (const NbBrush *brush, NbPiece piece, NbRect box)
{
  NbColour fill = nb_brush_get_fill (brush, piece);
  NbPoint middle = { box.x + box.width / 2, box.y - get_top_radius (box) };
  double line = nb_brush_get_line_width (brush);

  follow_rim (brush->cr, box, box.y, 0, 2 * G_PI);
  nb_set_colour (brush->cr, nb_colour_mix (fill, NB_WHITE, piece & NB_PIECE_COVERED ? 0.12 : 0.4),
                 1);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr, nb_brush_get_edge (brush, piece), line);
  if (brush->unit < 14 || piece & NB_PIECE_COVERED || brush->palette->monochrome)
    return;
  nb_path_arc (brush->cr, middle, 0.34 * box.width, 0.66 * get_top_radius (box), 0, 2 * G_PI);
  nb_stroke (brush->cr, nb_colour_mix (fill, NB_WHITE, 0.85), line);
}

static void
paint_break (const NbBrush *brush, NbPiece piece, NbRect box)
{
  double top = box.y - get_top_radius (box);

  outline (brush->cr, box);
  nb_set_colour (brush->cr, nb_brush_get_fill (brush, piece), 0.2);
  cairo_fill (brush->cr);
  nb_path_line (brush->cr, box.x, top, box.x, top + box.height);
  nb_path_line (brush->cr, box.x + box.width, top, box.x + box.width, top + box.height);
  nb_brush_stroke_absent (brush);
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  if (nb_piece_get_kind (piece) == NB_CHIP_BREAK)
    {
      paint_break (brush, piece, box);
      return;
    }
  box.height *= piece & NB_PIECE_PARTED ? 1 - PARTING : 1;
  outline (brush->cr, box);
  nb_brush_shade_across (brush, nb_brush_get_fill (brush, piece), box);
  cairo_fill (brush->cr);
  if (brush->unit >= 10)
    paint_stripes (brush, piece, box);
  outline (brush->cr, box);
  nb_stroke (brush->cr, nb_brush_get_edge (brush, piece),
             MIN (nb_brush_get_line_width (brush), box.height / 3));
  paint_top (brush, piece, box);
}

static NbRect
unite (NbRun run)
{
  return nb_rect_unite (run.boxes[0], run.boxes[run.length - 1]);
}

/* Takes the chips of the first stack off @run. */
static NbRun
take_stack (NbRun *run)
{
  NbRun stack = { run->boxes, 0 };

  while (stack.length < run->length && run->boxes[stack.length].x == run->boxes[0].x)
    stack.length++;
  *run = (NbRun){ run->boxes + stack.length, run->length - stack.length };
  return stack;
}

/* The outline of them all, since one for each would be a tangle. */
static void
paint_absent_stack (const NbBrush *brush, NbRun run)
{
  NbRect all = unite (run);
  double top = all.y - get_top_radius (all);

  for (guint i = 0; i < run.length; i++)
    {
      cairo_new_sub_path (brush->cr);
      follow_rim (brush->cr, all, run.boxes[i].y + run.boxes[i].height, 0, G_PI);
    }
  nb_set_colour (brush->cr, brush->palette->dim, 0.22);
  cairo_set_line_width (brush->cr, nb_brush_get_line_width (brush));
  cairo_stroke (brush->cr);

  follow_rim (brush->cr, all, all.y, 0, 2 * G_PI);
  nb_path_line (brush->cr, all.x, top, all.x, top + all.height);
  nb_path_line (brush->cr, all.x + all.width, top, all.x + all.width, top + all.height);
  nb_brush_stroke_absent (brush);
}

static void
paint_absent (const NbBrush *brush, NbRun run)
{
  while (run.length > 0)
    paint_absent_stack (brush, take_stack (&run));
}

/* Up first, and then away. The higher chips go further, so the pile fans out. */
static NbPose
leave (NbRun run, guint index, double progress)
{
  double height = (index + 1.0) / run.length;

  return (NbPose){ .dx = (0.6 + 0.6 * height) * progress * progress,
                   .dy = -0.3 - (0.5 + 0.5 * height) * progress,
                   .angle = 0.3 * progress * progress,
                   .scale_x = 1,
                   .scale_y = 1,
                   .alpha = 1 - progress * progress * progress };
}

/* One for each stack, with a thread from each to the next. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  NbPoint anchor = { 0 };

  for (guint i = 0; run.length > 0; i++)
    {
      NbPoint last = anchor;
      NbRect all = unite (take_stack (&run));

      anchor = nb_shape_bracket_pile (brush, nb_rect_shift (all, 0, -get_top_radius (all)), lane);
      if (i > 0)
        nb_path_line (brush->cr, last.x, last.y, all.x, anchor.y);
    }
  return anchor;
}

double
nb_shape_get_top_face (const NbShape *self, NbRect box)
{
  return self == &nb_stacked_chip ? 2 * get_top_radius (box) : 0;
}

const NbShape nb_stacked_chip = {
  .paint = paint,
  .outline = outline,
  .contains = contains,
  .is_piled = TRUE,
  .lift = 0.3,
  .top = 0.4,
  .leave = leave,
  .paint_absent = paint_absent,
  .bracket = bracket,
  .n_lanes = 2,
};
