#include "paint/table/nb-thumbnail.h"

#include "draw/nb-pieces.h"

/* In units. */
#define GAP 0.5

/* More would be specks, and slow to draw. */
#define MOST_TOKENS 12000

/* The space that the tokens fill, without that kept for captions. */
static double
get_height (const NbLayout *layout)
{
  double lowest = 0;

  for (guint i = 0; i < layout->tokens->len; i++)
    lowest = MAX (lowest, nb_layout_get_token (layout, i)->y);
  return nb_layout_is_pile (layout) ? layout->height : lowest + 0.5;
}

void
nb_thumbnail_paint (cairo_t *cr,
                    const NbTheme *theme,
                    const NbPosition *position,
                    NbRect bounds,
                    double largest_unit)
{
  g_autoptr (GPtrArray) layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_layout_free);
  NbRect across = { .width = -GAP }, down = { .height = -GAP };
  gboolean stacked;
  double unit, x, y;
  NbRect size;

  for (guint i = 0, n_tokens = 0; i < position->n_terms; i++)
    {
      NbLayout *layout = nb_layout_new (&position->terms[i], 0);

      g_ptr_array_add (layouts, layout);
      n_tokens += layout->tokens->len;
      if (n_tokens > MOST_TOKENS)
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

  for (guint i = 0; i < layouts->len; i++)
    {
      const NbLayout *layout = layouts->pdata[i];

      nb_layout_paint (layout, cr, theme->palette,
                       stacked ? x + (size.width - layout->width) * unit / 2 : x,
                       stacked ? y : y + (size.height - get_height (layout)) * unit, unit);
      x += stacked ? 0 : (layout->width + GAP) * unit;
      y += stacked ? (get_height (layout) + GAP) * unit : 0;
    }
}
