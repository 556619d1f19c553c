#pragma once

#include "paint/table/nb-site.h"

/* The words of a site: its letter, its caption, the name of its rule and its nimber. */
void nb_site_paint_caption (const NbSite *self, cairo_t *cr);
