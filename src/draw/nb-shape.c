#include "draw/nb-shape.h"

#define WARM_SHADOW 0x5A2000
#define STONE 0xB5B2B0

NbColour
nb_brush_get_fill (const NbBrush *self, NbPiece piece)
{
  if (self->palette->monochrome)
    return piece & NB_PIECE_COVERED ? 0x9A9A9A : 0xF0F0F0;
  if (piece & NB_PIECE_COVERED)
    return nb_colour_mix (nb_colour_mix (self->colour, STONE, 0.72), self->palette->table, 0.42);
  return self->colour;
}

NbColour
nb_brush_get_edge (const NbBrush *self, NbPiece piece)
{
  if (self->palette->outlined)
    return NB_BLACK;
  return piece & NB_PIECE_COVERED ? nb_colour_mix (nb_brush_get_fill (self, piece), NB_BLACK, 0.24)
                                  : nb_colour_mix (self->colour, WARM_SHADOW, 0.45);
}

double
nb_brush_get_line_width (const NbBrush *self)
{
  return CLAMP (self->unit / 16, 0.3, 1) * MAX (1, self->unit / 55)
         * (self->palette->monochrome ? 0.7 : 1);
}

double
nb_brush_get_halo_width (const NbBrush *self)
{
  return MAX (2.5, 0.055 * self->unit);
}

/* About as large as running text, unless that would crowd the pieces. */
static double
choose_name_size (const NbBrush *self)
{
  double size = CLAMP (0.28 * self->unit, 0.9 * self->theme->em, 1.2 * self->theme->em);

  return MAX (MIN (size, 0.5 * self->unit), NB_SMALLEST_TEXT + 1);
}

void
nb_brush_name_place (const NbBrush *self, NbPoint at, double width, const char *name)
{
  if (self->theme != NULL)
    nb_number_paint (self->cr, self->theme, at.x * self->unit, at.y * self->unit,
                     width * self->unit,
                     (NbLabel){ name, self->palette->dim, choose_name_size (self) });
}

void
nb_brush_fill_ground (const NbBrush *self)
{
  nb_fill (self->cr, self->palette->ground);
}

void
nb_brush_stroke_absent (const NbBrush *self)
{
  nb_stroke_dashed (
      self->cr,
      nb_colour_mix (self->palette->table, self->palette->dim, self->palette->outlined ? 1 : 0.7),
      1.15 * nb_brush_get_line_width (self));
}

static void
add_stop (cairo_pattern_t *pattern, double offset, NbColour colour)
{
  cairo_pattern_add_color_stop_rgb (pattern, offset, (colour >> 16) / 255.0,
                                    (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
}

void
nb_brush_shade_across (const NbBrush *self, NbColour colour, NbRect box)
{
  cairo_pattern_t *pattern;

  if (self->palette->outlined)
    {
      nb_set_colour (self->cr, colour, 1);
      return;
    }
  pattern = cairo_pattern_create_linear (box.x, 0, box.x + box.width, 0);
  add_stop (pattern, 0, nb_colour_mix (colour, WARM_SHADOW, 0.1));
  add_stop (pattern, 0.28, nb_colour_mix (colour, NB_WHITE, 0.14));
  add_stop (pattern, 0.62, colour);
  add_stop (pattern, 1, nb_colour_mix (colour, WARM_SHADOW, 0.2));
  cairo_set_source (self->cr, pattern);
  cairo_pattern_destroy (pattern);
}

void
nb_shape_paint_absent (const NbShape *self, const NbBrush *brush, NbRun run)
{
  if (self->paint_absent != NULL)
    {
      self->paint_absent (brush, run);
      return;
    }
  for (guint i = 0; i < run.length; i++)
    self->outline (brush->cr, run.boxes[i]);
  nb_brush_stroke_absent (brush);
}

NbPoint
nb_shape_ring_each (const NbBrush *brush, NbRun run, guint lane)
{
  NbPoint first = nb_rect_get_middle (run.boxes[0]);

  for (guint i = 0; i < run.length; i++)
    {
      NbPoint middle = nb_rect_get_middle (run.boxes[i]);

      nb_path_circle (brush->cr, middle.x, middle.y,
                      0.44 * run.boxes[i].width + (0.053 + 0.053 * lane) * brush->unit);
    }
  return (NbPoint){ first.x + 0.36 * brush->unit, first.y - 0.36 * brush->unit };
}

NbPoint
nb_shape_bracket_pile (const NbBrush *brush, NbRect all, guint lane)
{
  double arm = MAX (0.1 * brush->unit, 4);
  double x = all.x + all.width + (2.2 + 2.6 * lane) * arm;

  nb_path_line (brush->cr, x - 1.4 * arm, all.y, x, all.y);
  cairo_line_to (brush->cr, x, all.y + all.height);
  cairo_line_to (brush->cr, x - 1.4 * arm, all.y + all.height);
  return (NbPoint){ x + (all.height < 5 * arm ? 1.3 * arm : 0), all.y + all.height / 2 };
}

NbPose
nb_shape_leap (NbRun run, guint index, double progress)
{
  return (NbPose){ .dx = 0.5 * progress * progress,
                   .dy = -1.3 * progress,
                   .angle = 0.4 * progress,
                   .scale_x = 1,
                   .scale_y = 1,
                   .alpha = 1 - progress * progress };
}
