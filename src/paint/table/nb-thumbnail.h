#pragma once

/* Small pictures of the pieces alone, centred in @bounds, with a unit of at most @largest_unit. */

#include "core/nb-position.h"
#include "draw/nb-canvas.h"

void nb_thumbnail_paint (cairo_t *cr,
                         const NbTheme *theme,
                         const NbPosition *position,
                         NbRect bounds,
                         double largest_unit);

/* Only the site where the legal @move is made, as it is just after. Of a long row it shows the
 * stretch around the move. */
void nb_thumbnail_paint_move (cairo_t *cr,
                              const NbTheme *theme,
                              const NbPosition *position,
                              NbMove move,
                              NbRect bounds,
                              double largest_unit);

/* Lines that stand for writing. */
void nb_thumbnail_paint_words (cairo_t *cr, const NbTheme *theme, NbRect bounds);
