/* A bowling pin, seen from the front. */

#include "games/pins/nb-pins.h"

#define STEEL 0x4A4750

/* Its right side, from the crown to the foot: x from the middle in widths, y in heights. After the
 * first, each three points make a curve. */
static const NbPoint profile[] = {
  { 0, 0 },         { 0.17, 0 },      { 0.255, 0.06 },  { 0.255, 0.125 },
  { 0.255, 0.2 },   { 0.165, 0.245 }, { 0.165, 0.325 }, { 0.165, 0.43 },
  { 0.41, 0.52 },   { 0.41, 0.69 },   { 0.41, 0.81 },   { 0.3, 0.92 },
  { 0.235, 0.985 }, { 0.2, 1 },       { 0.1, 1 },       { 0, 1 },
};

static void
outline (cairo_t *cr, NbRect box)
{
  const int last = G_N_ELEMENTS (profile) - 1;

  cairo_save (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y);
  cairo_scale (cr, box.width, box.height);
  cairo_move_to (cr, 0, 0);
  for (const NbPoint *p = profile; p < profile + last; p += 3)
    cairo_curve_to (cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
  for (const NbPoint *p = profile + last; p > profile; p -= 3)
    cairo_curve_to (cr, -p[-1].x, p[-1].y, -p[-2].x, p[-2].y, -p[-3].x, p[-3].y);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
paint_collar (const NbBrush *brush, NbColour colour, NbRect box)
{
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  outline (cr, box);
  cairo_clip (cr);
  for (guint band = 0; band < 2; band++)
    {
      cairo_new_sub_path (cr);
      nb_path_arc (cr,
                   (NbPoint){ box.x + box.width / 2, box.y + (0.27 + 0.07 * band) * box.height },
                   0.3 * box.width, 0.02 * box.height, 0, G_PI);
    }
  nb_stroke (cr, colour, 0.036 * box.height);
  cairo_restore (cr);
}

/* A pin that no move takes is grey, and has no collar. */
static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  NbBrush ivory = { brush->cr, brush->palette, NB_WHITE, brush->unit };
  gboolean stuck = (piece & NB_PIECE_COVERED) != 0;

  outline (brush->cr, box);
  nb_brush_shade_across (brush, stuck ? nb_brush_get_fill (&ivory, piece) : NB_WHITE, box);
  cairo_fill (brush->cr);
  if (!stuck)
    paint_collar (brush, brush->palette->monochrome ? NB_BLACK : brush->colour, box);
  outline (brush->cr, box);
  nb_stroke (brush->cr,
             stuck || brush->palette->outlined ? nb_brush_get_edge (&ivory, piece) : STEEL,
             1.2 * nb_brush_get_line_width (brush));
}

/* Pins fall away from the middle of the move, and stay there faintly. */
static NbPose
leave (NbRun run, guint index, double progress)
{
  double middle = (run.boxes[0].x + run.boxes[run.length - 1].x) / 2;
  double side = run.boxes[index].x < middle ? -1 : 1;
  double fallen = progress * (2 - progress);
  /* It tips right over, and rocks back to where it clears its neighbour. */
  double angle = 0.42 * fallen + 5 * progress * progress * (1 - progress);

  return (NbPose){ .dx = -0.2 * side * fallen,
                   .angle = side * angle,
                   .scale_x = 1 - 0.42 * fallen,
                   .scale_y = 1 - 0.42 * fallen,
                   .alpha = 1 - 0.58 * fallen };
}

/* Over the heads, with one bracket for each line of a row that winds. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  double rise = (0.2 + 0.26 * lane) * brush->unit, arm = 0.14 * brush->unit;
  NbRect line = { 0 };

  for (guint first = 0, last = 0; first < run.length; first = ++last)
    {
      while (last + 1 < run.length && run.boxes[last + 1].y == run.boxes[first].y)
        last++;
      line = nb_rect_grow (nb_rect_unite (run.boxes[first], run.boxes[last]), -0.1 * brush->unit);
      line.y = run.boxes[first].y - rise;
      nb_path_line (brush->cr, line.x, line.y + arm, line.x, line.y);
      cairo_line_to (brush->cr, line.x + line.width, line.y);
      cairo_line_to (brush->cr, line.x + line.width, line.y + arm);
    }
  return (NbPoint){ line.x + line.width / 2, line.y - 0.03 * brush->unit };
}

const NbShape nb_pin = {
  .paint = paint,
  .outline = outline,
  .lift = 0.26,
  .leave = leave,
  .bracket = bracket,
  .n_lanes = 3,
};
