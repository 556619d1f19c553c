#include "paint/table/nb-stamps.h"

#include <math.h>

#define MOST_STAMPS 64

/* Thinner pieces are placed to a quarter of a pixel, or they would look unevenly spaced. */
#define THIN 16
#define THIN_PHASES 4

typedef struct
{
  const NbShape *shape;
  const NbPalette *palette;
  NbRect box; /* Less than a pixel from the origin. */
  double scale;
  NbColour colour;
  guint32 piece;
} Key;

typedef struct
{
  Key key;
  cairo_surface_t *surface;
  NbPoint corner; /* From that of the box. */
} Stamp;

struct _NbStamps
{
  Stamp stamps[MOST_STAMPS];
  guint n_made; /* The oldest gives way. */
};

NbStamps *
nb_stamps_new (void)
{
  return g_new0 (NbStamps, 1);
}

void
nb_stamps_free (NbStamps *self)
{
  for (guint i = 0; i < MOST_STAMPS; i++)
    cairo_surface_destroy (self->stamps[i].surface);
  g_free (self);
}

static void
draw (const NbBrush *brush, const NbShape *shape, NbPiece piece, NbRect box)
{
  cairo_save (brush->cr);
  cairo_set_line_join (brush->cr, CAIRO_LINE_JOIN_ROUND);
  if (piece & NB_PIECE_HALO)
    {
      shape->outline (brush->cr, box);
      nb_stroke (brush->cr, brush->colour, 2 * nb_brush_get_halo_width (brush));
    }
  else
    shape->paint (brush, piece, box);
  cairo_restore (brush->cr);
}

static Stamp
make_stamp (const NbBrush *brush, Key key)
{
  NbRect box = key.box;
  double margin =
      2 + (key.piece & NB_PIECE_HALO ? nb_brush_get_halo_width (brush) : 0.1 * brush->unit);
  NbBrush own = *brush;
  Stamp stamp = { key };
  double right, bottom;

  key.shape->outline (brush->cr, box);
  cairo_path_extents (brush->cr, &stamp.corner.x, &stamp.corner.y, &right, &bottom);
  cairo_new_path (brush->cr);
  stamp.corner = (NbPoint){ floor (stamp.corner.x - margin), floor (stamp.corner.y - margin) };
  stamp.surface = cairo_surface_create_similar (
      cairo_get_target (brush->cr), CAIRO_CONTENT_COLOR_ALPHA,
      (int) ceil (right + margin - stamp.corner.x), (int) ceil (bottom + margin - stamp.corner.y));
  own.cr = cairo_create (stamp.surface);
  draw (&own, key.shape, key.piece, nb_rect_shift (box, -stamp.corner.x, -stamp.corner.y));
  cairo_destroy (own.cr);
  return stamp;
}

static gboolean
key_equal (const Key *a, const Key *b)
{
  return a->piece == b->piece && nb_rect_equal (a->box, b->box) && a->shape == b->shape
         && a->palette == b->palette && a->scale == b->scale && a->colour == b->colour;
}

static const Stamp *
get_stamp (NbStamps *self, const NbBrush *brush, Key key)
{
  Stamp *stamp;

  for (guint i = 0; i < MIN (self->n_made, MOST_STAMPS); i++)
    if (key_equal (&self->stamps[i].key, &key))
      return &self->stamps[i];
  stamp = &self->stamps[self->n_made++ % MOST_STAMPS];
  cairo_surface_destroy (stamp->surface);
  *stamp = make_stamp (brush, key);
  return stamp;
}

static double
snap (double place, double size)
{
  return size < THIN ? round (place * THIN_PHASES) / THIN_PHASES : round (place);
}

static void
stamp_piece (NbStamps *self,
             const NbBrush *brush,
             const NbShape *shape,
             NbPiece piece,
             NbRect box,
             double alpha)
{
  double x = snap (box.x, box.width), y = snap (box.y, box.height < box.width / 2 ? 0 : box.height);
  Key key = { shape, brush->palette, { x - floor (x), y - floor (y), box.width, box.height },
              1,     brush->colour,  piece };
  const Stamp *stamp;

  cairo_surface_get_device_scale (cairo_get_target (brush->cr), &key.scale, NULL);
  stamp = get_stamp (self, brush, key);
  cairo_set_source_surface (brush->cr, stamp->surface, floor (x) + stamp->corner.x,
                            floor (y) + stamp->corner.y);
  cairo_paint_with_alpha (brush->cr, alpha);
}

static gboolean
can_stamp (const NbBrush *brush)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (brush->cr, &matrix);
  return cairo_surface_get_type (cairo_get_target (brush->cr)) == CAIRO_SURFACE_TYPE_IMAGE
         && matrix.xx == 1 && matrix.x0 == floor (matrix.x0) && matrix.y0 == floor (matrix.y0);
}

void
nb_stamps_paint (NbStamps *self,
                 const NbBrush *brush,
                 const NbShape *shape,
                 NbPiece piece,
                 NbRect box,
                 NbPose pose)
{
  gboolean stamps = can_stamp (brush);
  cairo_t *cr = brush->cr;

  if (pose.alpha <= 0 || pose.scale_x <= 0 || pose.scale_y <= 0)
    return;
  box = nb_rect_shift (box, pose.dx * brush->unit, pose.dy * brush->unit);
  cairo_save (cr);
  if (pose.angle != 0 || pose.scale_x != 1 || pose.scale_y != 1)
    {
      cairo_translate (cr, box.x + box.width / 2, box.y + box.height);
      cairo_rotate (cr, pose.angle);
      cairo_scale (cr, pose.scale_x, pose.scale_y);
      cairo_translate (cr, -box.x - box.width / 2, -box.y - box.height);
    }
  if (stamps)
    stamp_piece (self, brush, shape, piece, box, pose.alpha);
  else if (pose.alpha >= 1)
    draw (brush, shape, piece, box);
  else
    {
      cairo_push_group (cr);
      draw (brush, shape, piece, box);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, pose.alpha);
    }
  cairo_restore (cr);
}
