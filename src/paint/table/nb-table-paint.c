#include "paint/table/nb-table-paint.h"

#include "paint/table/nb-arrange.h"
#include "paint/table/nb-cues.h"
#include "paint/table/nb-mark-paint.h"
#include "paint/table/nb-piece-paint.h"

#include <math.h>

#define SHRINKING_STEP 0.9

void
nb_table_paint (const NbTable *self, cairo_t *cr)
{
  for (guint i = 0; i < self->sites->len && nb_table_goes_on (self, i, 0); i++)
    {
      const NbSite *site = nb_table_get_site (self, i);
      g_autoptr (NbTicks) ticks = self->is_bare ? NULL : nb_ticks_new (site);

      nb_site_paint_pieces (site, cr, (NbMotion){ 0 });
      if (ticks != NULL)
        nb_site_paint_marks (site, ticks, cr);
    }
  nb_table_paint_cues (self, cr, 1);
}

void
nb_table_paint_within (NbTable *self, cairo_t *cr, NbRect bounds, double largest_unit)
{
  double scale = MIN (1, bounds.width / MAX (1, nb_table_get_least_width (self)));

  if (bounds.width <= 0 || bounds.height <= 0)
    return;
  while (nb_table_get_least_height (self, bounds.width / scale) > bounds.height / scale)
    scale *= SHRINKING_STEP;
  nb_table_arrange (self, bounds.width / scale, bounds.height / scale, largest_unit);
  cairo_save (cr);
  cairo_translate (cr, round (bounds.x), round (bounds.y));
  cairo_scale (cr, scale, scale);
  nb_table_paint (self, cr);
  cairo_restore (cr);
}
