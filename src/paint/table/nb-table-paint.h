#pragma once

/* Still pictures of a table. */

#include "paint/table/nb-table.h"

/* All of its sites as they are arranged, without the surface under them. */
void nb_table_paint (const NbTable *self, cairo_t *cr);

/* Arranges it for @bounds first, as nb_table_arrange () does, and shrinks it if it does not fit. */
void nb_table_paint_within (NbTable *self, cairo_t *cr, NbRect bounds, double largest_unit);
