#include "paint/table/nb-thumbnail.h"

#include "draw/nb-layout.h"

/* In units. */
#define GAP 0.5

/* More would be specks, and slow to draw. */
#define MOST_PLACES 12000

/* The space that the pieces fill, without that kept for captions. */
static double
get_height (const NbLayout *layout)
{
  double lowest = 0;

  for (guint i = 0; i < layout->n_places; i++)
    {
      NbRect box = nb_layout_get_art (layout)->locate (layout, i);

      lowest = MAX (lowest, box.y + box.height);
    }
  return lowest;
}

void
nb_thumbnail_paint (cairo_t *cr,
                    const NbTheme *theme,
                    const NbPosition *position,
                    NbRect bounds,
                    double largest_unit)
{
  guint n_sites = position->start->n_terms;
  g_autofree NbLayout *layouts = g_new (NbLayout, n_sites);
  NbRect across = { .width = -GAP }, down = { .height = -GAP };
  gboolean stacked;
  double unit, x, y;
  NbRect size;

  for (guint i = 0, n_places = 0; i < n_sites; i++)
    {
      NbLayout *layout = &layouts[i];

      *layout = nb_layout_make (&position->start->terms[i], FALSE);
      n_places += layout->n_places;
      if (n_places > MOST_PLACES)
        {
          nb_label_paint (cr, theme, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2,
                          (NbLabel){ "…", theme->palette->dim });
          return;
        }
      across.width += layout->width + GAP;
      across.height = MAX (across.height, get_height (layout));
      down.width = MAX (down.width, layout->width);
      down.height += get_height (layout) + GAP;
    }

  /* Rows side by side would run together, so they may be a good deal smaller one above the other.
   */
  stacked = MIN (bounds.width / down.width, bounds.height / down.height)
            > (across.height <= 1 && down.width > 1 ? 0.5 : 1.3)
                  * MIN (bounds.width / across.width, bounds.height / across.height);
  size = stacked ? down : across;
  unit = MIN (largest_unit, MIN (bounds.width / size.width, bounds.height / size.height));
  x = bounds.x + (bounds.width - size.width * unit) / 2;
  y = bounds.y + (bounds.height - size.height * unit) / 2;

  for (guint i = 0; i < n_sites; i++)
    {
      const NbLayout *layout = &layouts[i];
      g_autofree NbPiece *pieces = nb_layout_list_pieces (layout, position, i);

      nb_layout_paint (layout, pieces, cr, theme->palette,
                       stacked ? x + (size.width - layout->width) * unit / 2 : x,
                       stacked ? y : y + (size.height - get_height (layout)) * unit, unit);
      x += stacked ? 0 : (layout->width + GAP) * unit;
      y += stacked ? (get_height (layout) + GAP) * unit : 0;
    }
}
