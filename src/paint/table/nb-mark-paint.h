#pragma once

/* The upper layer of a site: what the analysis and the overlays add to its pieces. */

#include "paint/table/nb-site.h"

void nb_site_paint_marks (const NbSite *self, cairo_t *cr);

/* A bracket around each of several legal moves, which cannot all be lifted at once. */
void nb_site_paint_brackets (const NbSite *self, cairo_t *cr, const NbMove *moves, guint n_moves);

/* The keyboard's place. */
void nb_site_paint_cursor (const NbSite *self, cairo_t *cr, guint place, gboolean lifted);
