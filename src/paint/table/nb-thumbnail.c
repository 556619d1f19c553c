#include "paint/table/nb-thumbnail.h"

#include "paint/table/nb-piece-paint.h"
#include "paint/table/nb-table-paint.h"

#include <math.h>

/* More would be specks, and slow to draw. */
#define MOST_PLACES 2000
#define MOST_PLACES_OF_DRAWING 800

/* In em. A row is cropped rather than drawn any smaller. */
#define SMALLEST_ROW_UNIT 0.6

/* A drawing cannot be cropped to its move, as a row is. */
static gboolean
is_too_dense (const NbLayout *layout)
{
  return nb_term_game (&layout->start)->art->drawing != NULL
         && layout->n_places > MOST_PLACES_OF_DRAWING;
}

void
nb_thumbnail_paint (cairo_t *cr,
                    const NbTheme *theme,
                    const NbPosition *position,
                    NbRect bounds,
                    double largest_unit)
{
  g_autoptr (NbTable) table = NULL;
  NbPoint middle = nb_rect_get_middle (bounds);
  guint n_places = 0;
  gboolean is_dense = FALSE;

  for (guint i = 0; i < position->start->n_terms; i++)
    {
      NbLayout layout = nb_layout_make (&position->start->terms[i], FALSE);

      n_places += layout.n_places;
      is_dense |= is_too_dense (&layout);
    }
  if (n_places > MOST_PLACES || is_dense)
    {
      nb_label_paint (cr, theme, middle.x, middle.y, (NbLabel){ "…", theme->palette->dim });
      return;
    }
  table = nb_table_new (*theme, NB_REVEAL_NOTHING);
  table->is_bare = TRUE;
  nb_table_set_position (table, position);
  nb_table_paint_within (table, cr, bounds, largest_unit);
}

void
nb_thumbnail_paint_move (cairo_t *cr,
                         const NbTheme *theme,
                         const NbPosition *position,
                         NbMove move,
                         NbRect bounds,
                         double largest_unit)
{
  g_autoptr (NbPosition) after = nb_position_play (position, move, NULL);
  g_autoptr (NbStamps) stamps = nb_stamps_new ();
  guint index = position->origins[move.term].site;
  NbLayout layout = theme->is_for_play ? nb_layout_make_for_play (position, index)
                                       : nb_layout_make (&position->start->terms[index], FALSE);
  g_autofree NbPiece *pieces = nb_layout_list_pieces (&layout, after, index);
  g_autoptr (GArray) trace = nb_layout_list_changes (&layout, position, after, index);
  double unit = MIN (MIN (largest_unit, bounds.height / layout.height),
                     MAX (bounds.width / layout.width, SMALLEST_ROW_UNIT * theme->em));
  NbTable table = { *theme, .is_bare = TRUE, .shown = after, .stamps = stamps, .unit = unit };
  NbSite site = { &table, index, layout, nb_position_get_remains (after, index), pieces, trace };
  NbPoint middle = nb_rect_get_middle (bounds);

  if (is_too_dense (&layout))
    {
      nb_label_paint (cr, theme, middle.x, middle.y, (NbLabel){ "…", theme->palette->dim });
      return;
    }
  site.places = nb_rect_around (middle.x, middle.y, layout.width * unit, layout.height * unit);
  if (site.places.width > bounds.width && trace->len > 0)
    site.places.x = CLAMP (site.places.x + middle.x
                               - nb_site_locate (&site, g_array_index (trace, NbChange, 0).place).x,
                           bounds.x + bounds.width - site.places.width, bounds.x);
  cairo_save (cr);
  cairo_rectangle (cr, floor (bounds.x), floor (bounds.y), ceil (bounds.width),
                   ceil (bounds.height));
  cairo_clip (cr);
  nb_site_paint_pieces (&site, cr, (NbMotion){ 0 });
  cairo_restore (cr);
}

void
nb_thumbnail_paint_words (cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  static const double lengths[] = { 0.6, 1, 0.8 };
  NbPoint middle = nb_rect_get_middle (bounds);
  double width = 0.8 * MIN (bounds.width, 1.5 * bounds.height), pitch = bounds.height / 4;

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    nb_path_rounded (
        cr, nb_rect_around (middle.x, middle.y + (i - 1.0) * pitch, lengths[i] * width, pitch / 3),
        pitch / 6);
  nb_fill (cr, theme->palette->dim);
}
