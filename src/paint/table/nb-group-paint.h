#pragma once

#include "paint/table/nb-site.h"

/* The powers of two that a site's pieces stand for: brackets beside the groups of a heap, and
 * numbers under the columns of rows that line up. Those that are left over stand out. */
void nb_site_paint_groups (const NbSite *self, cairo_t *cr);
