#pragma once

/* The upper layer of a site: what the analysis and the overlays add to its pieces. */

#include "paint/table/nb-ticks.h"

/* @ticks are the site's own, from nb_ticks_new (). */
void nb_site_paint_marks (const NbSite *self, const NbTicks *ticks, cairo_t *cr);

/* One of those, for an art that has a strategy. */
void nb_site_paint_strategy (const NbSite *self, cairo_t *cr);

/* The keyboard's place. */
void nb_site_paint_cursor (const NbSite *self, cairo_t *cr, NbPlace place, gboolean lifted);
void nb_site_paint_diamond (const NbSite *self, cairo_t *cr, NbPoint at);
