/* A bowling pin, seen from the front. */

#include "games/pins/nb-pins.h"

#include <math.h>

#define STEEL 0x4A4750
#define BALL 0x3A5FCD
/* The share of a move that passes before the ball hits. */
#define IMPACT 0.45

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

/* A pin stands until the ball reaches it. Then it is thrown up, and lands on its side. It lies
 * further back, and so is smaller than those that stand. */
static NbPose
leave (NbRun run, guint index, double progress)
{
  double time = MAX (0, (progress - IMPACT) / (1 - IMPACT)), fallen = time * (2 - time);
  double scale = 1 - 0.5 * fallen;

  return (NbPose){ .dx = -0.42 * fallen,
                   .dy = -0.07 * fallen - 0.55 * sin (G_PI * time),
                   .angle = 1.36 * fallen + 0.35 * sin (G_PI * time),
                   .scale_x = scale,
                   .scale_y = scale,
                   .alpha = 1 };
}

/* It rolls away from the player, so it shrinks, and its finger holes go over the top. */
static void
paint_ball (const NbBrush *brush, NbRun run, double progress)
{
  static const NbPoint holes[] = { { -0.24, 0.3 }, { 0.24, 0.3 }, { 0, -0.25 } };
  NbRect aim = run.boxes[run.length / 2], other = run.boxes[(run.length - 1) / 2];
  double way = progress / IMPACT, radius = (0.6 - 0.12 * way) * brush->unit;
  double alpha = CLAMP (MIN (0.4 + 4 * way, (0.9 - progress) / 0.3), 0, 1);
  NbPoint at = { (aim.x + other.x + aim.width) / 2 + 0.3 * (1 - way) * brush->unit,
                 aim.y + aim.height - radius
                     + (way < 1 ? 1 - way : 0.3 * (1 - way)) * 1.2 * brush->unit };
  cairo_t *cr = brush->cr;

  nb_path_arc (cr, (NbPoint){ at.x, at.y + 0.95 * radius }, 0.85 * radius, 0.18 * radius, 0,
               2 * G_PI);
  nb_set_colour (cr, NB_BLACK, 0.2 * alpha);
  cairo_fill (cr);
  nb_path_circle (cr, at.x, at.y, radius);
  nb_set_colour (cr, BALL, alpha);
  cairo_fill (cr);
  nb_path_circle (cr, at.x - 0.38 * radius, at.y - 0.42 * radius, 0.26 * radius);
  nb_set_colour (cr, NB_WHITE, 0.35 * alpha);
  cairo_fill (cr);
  for (guint i = 0; i < G_N_ELEMENTS (holes); i++)
    {
      double angle = holes[i].y - 0.7 + 1.5 * way;

      if (cos (angle) > 0.2)
        {
          cairo_new_sub_path (cr);
          nb_path_arc (cr,
                       (NbPoint){ at.x + holes[i].x * radius, at.y - 0.88 * sin (angle) * radius },
                       0.12 * radius, 0.12 * cos (angle) * radius, 0, 2 * G_PI);
        }
    }
  nb_set_colour (cr, NB_BLACK, 0.75 * alpha);
  cairo_fill (cr);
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
  .paint_missile = paint_ball,
  .bracket = bracket,
  .n_lanes = 3,
};
