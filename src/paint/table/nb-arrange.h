#pragma once

/* Where the sites of a table stand, and how large their pieces are. That depends on the starting
 * position alone, so no move changes it. */

#include "paint/table/nb-table.h"

/* The height of a line of words, and of the line for a nimber, in text sizes. */
#define NB_LINE_HEIGHT 1.35
#define NB_NIMBER_LINE_HEIGHT 2.1

/* Beside a row that lines up: the room for its letter and its nimber, in text sizes. */
#define NB_ROW_CAPTION_WIDTH 3.9
#define NB_ROW_NIMBER_WIDTH 3.3

/* The room that it needs with the smallest pieces that can be pointed at. */
double nb_table_get_least_width (const NbTable *self);
double nb_table_get_least_height (const NbTable *self, double width);

/* Places the sites, with the largest pieces that fit up to a unit of @largest_unit, or with 0 up to
 * the usual limit. Returns the room that they take. */
NbRect nb_table_arrange (NbTable *self, double width, double height, double largest_unit);

gboolean nb_table_shows_letters (const NbTable *self);

/* The tally is the numbers under rows that line up, as in Jim. These tell whether the overlays call
 * for a tally, and whether it counts the solid disks of each column. */
gboolean nb_table_has_tally (const NbTable *self);
gboolean nb_table_counts_columns (const NbTable *self);
