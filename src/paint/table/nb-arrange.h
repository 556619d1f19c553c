#pragma once

/* Where the sites of a table stand, and how large their pieces are. That depends on the starting
 * position alone, so no move changes it. */

#include "paint/table/nb-table.h"

/* The room that it needs with the smallest pieces that can be pointed at. */
double nb_table_get_least_width (const NbTable *self);
double nb_table_get_least_height (const NbTable *self, double width);

/* Places the sites, with the largest pieces that fit up to a unit of @largest_unit, or with 0 up to
 * the usual limit. Returns the room that they take. */
NbRect nb_table_arrange (NbTable *self, double width, double height, double largest_unit);
