#pragma once

#include "paint/table/nb-table.h"
#include "solver/nb-effort.h"

/* Pictures as files. */

/* Writes SVG, PDF or PNG, by the extension of @path; another fails with NB_ERROR_PARSE. The painter
 * draws within @size, on @backdrop and with a margin around it. */
gboolean nb_export_picture (const char *path,
                            NbRect size,
                            NbColour backdrop,
                            NbPainter painter,
                            gconstpointer subject,
                            NbEffort *effort,
                            GError **error);

gboolean nb_export_check_path (const char *path, GError **error);
gboolean nb_export_check_size (const NbPosition *position, GError **error);

/* The table of @analysis in the light theme, as large as its pieces need. */
gboolean nb_export_table (
    const char *path, NbAnalysis *analysis, NbReveal reveal, NbEffort *effort, GError **error);

/* Where Cairo writes a file. It stops taking bytes once @effort is cancelled. */
typedef struct
{
  GByteArray *bytes;
  NbEffort *effort;
} NbOutput;

/* Ends @cr and its surface, and writes the file if nothing went wrong. Frees the bytes. */
gboolean nb_output_finish (NbOutput *self, cairo_t *cr, const char *path, GError **error);

/* A cairo_write_func_t. */
cairo_status_t nb_output_append (void *self, const unsigned char *data, unsigned int length);
