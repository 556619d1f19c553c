#pragma once

/* What is written on a piece, which is in @box. */

#include "paint/table/nb-site.h"

/* What a click there leaves: a nimber, or where that is not known, an outcome. */
void nb_site_paint_value (const NbSite *site, cairo_t *cr, NbPlace place, NbRect box);

/* Its name, the count of a tall stack, or its value if the table shows those. */
void
nb_site_label_piece (const NbSite *site, cairo_t *cr, NbPlace place, NbPiece piece, NbRect box);
