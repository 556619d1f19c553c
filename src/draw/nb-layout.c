#include "draw/nb-layout.h"

#include <math.h>

/* From this many places on, each kind of piece is drawn once and then copied. */
#define STAMP_THRESHOLD 24

NbLayout
nb_layout_make (const NbTerm *start, gboolean editing)
{
  NbLayout self = { *start, editing };

  nb_layout_get_art (&self)->lay_out (&self);
  return self;
}

NbPiece *
nb_layout_list_pieces (const NbLayout *self, const NbPosition *position, guint site)
{
  NbRemains remains = nb_position_get_remains (position, site);
  NbPiece *pieces = g_new0 (NbPiece, self->n_places);

  nb_layout_get_art (self)->fill (self, &remains, pieces);
  return pieces;
}

GArray *
nb_layout_list_changes (const NbLayout *self,
                        const NbPosition *before,
                        const NbPosition *after,
                        guint site)
{
  g_autofree NbPiece *from = nb_layout_list_pieces (self, before, site);
  g_autofree NbPiece *to = nb_layout_list_pieces (self, after, site);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (NbChange));

  for (guint place = 0; place < self->n_places; place++)
    if (nb_piece_get_kind (from[place]) != nb_piece_get_kind (to[place]))
      g_array_append_vals (changes, &(NbChange){ place, from[place], to[place] }, 1);
  return changes;
}

NbRect
nb_layout_locate (const NbLayout *self, guint place, double x, double y, double unit)
{
  NbRect box = nb_layout_get_art (self)->locate (self, place);

  return (NbRect){ x + box.x * unit, y + box.y * unit, box.width * unit, box.height * unit };
}

static cairo_surface_t *
make_stamp (
    const NbLayout *self, cairo_t *target, const NbPalette *palette, NbPiece piece, NbRect box)
{
  cairo_surface_t *stamp =
      cairo_surface_create_similar (cairo_get_target (target), CAIRO_CONTENT_COLOR_ALPHA,
                                    (int) ceil (box.width), (int) ceil (box.height));
  cairo_t *cr = cairo_create (stamp);

  nb_layout_get_art (self)->paint_piece (self, cr, palette, piece,
                                         (NbRect){ 0, 0, box.width, box.height });
  cairo_destroy (cr);
  return stamp;
}

void
nb_layout_paint (const NbLayout *self,
                 const NbPiece *pieces,
                 cairo_t *cr,
                 const NbPalette *palette,
                 double x,
                 double y,
                 double unit)
{
  cairo_surface_t *stamps[2 * NB_MOST_KINDS] = { NULL };
  gboolean use_stamps =
      self->n_places >= STAMP_THRESHOLD && unit >= 16
      && cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;

  for (guint place = 0; place < self->n_places; place++)
    {
      NbRect box = nb_layout_locate (self, place, x, y, unit);
      NbPiece piece = pieces[place];

      if (!use_stamps || box.width != unit)
        {
          nb_layout_get_art (self)->paint_piece (self, cr, palette, piece, box);
          continue;
        }
      if (stamps[piece] == NULL)
        stamps[piece] = make_stamp (self, cr, palette, piece, box);
      cairo_set_source_surface (cr, stamps[piece], round (box.x), round (box.y));
      cairo_paint (cr);
    }

  for (guint i = 0; i < G_N_ELEMENTS (stamps); i++)
    g_clear_pointer (&stamps[i], cairo_surface_destroy);
}
