#pragma once

#include "paint/table/nb-table.h"

/* Pictures as files. */

/* Writes SVG, PDF or PNG, by the extension of @path; another fails with NB_ERROR_PARSE. The painter
 * draws within @size, on @backdrop and with a margin around it. */
gboolean nb_export_picture (const char *path,
                            NbRect size,
                            NbColour backdrop,
                            NbPainter painter,
                            gconstpointer subject,
                            GError **error);

gboolean nb_export_check_path (const char *path, GError **error);

/* The table of @analysis in the light theme, as large as its pieces need. */
gboolean nb_export_table (const char *path, NbAnalysis *analysis, NbReveal reveal, GError **error);

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t nb_export_append (void *bytes, const unsigned char *data, unsigned int length);
