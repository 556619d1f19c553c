#pragma once

/* A row of a spreadsheet, as a line of CSV. Its cells are the terms of one position. */

#include "core/nb-position.h"

/* Whether @separator divides that line into cells. */
gboolean nb_row_is_divided_by (const char *line, char separator);

/* The cells up to a comment, the empty ones too. Returns NULL if a quote is still open. */
GPtrArray *nb_row_split (const char *line, char separator);

/* Whether a cell that starts with "#" is a failed formula, such as "#REF!", and not a comment. */
gboolean nb_cell_is_error (const char *text);

gboolean nb_row_holds_headings (const GPtrArray *cells);

/* Returns NULL without an error if every cell is empty. */
NbPosition *nb_row_parse (const GPtrArray *cells, GError **error);
