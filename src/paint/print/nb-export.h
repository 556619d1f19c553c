#pragma once

#include "paint/figures/nb-figure.h"
#include "paint/table/nb-table.h"
#include "solver/nb-effort.h"

/* Pictures as files. */

/* The extension of a path chooses SVG, PDF or PNG. Another fails with NB_ERROR_PARSE. */
gboolean nb_export_check_path (const char *path, GError **error);
gboolean nb_export_check_size (const NbPosition *position, GError **error);

/* The table of @analysis in the light theme, as large as its pieces need. */
gboolean nb_export_table (
    const char *path, NbAnalysis *analysis, NbReveal reveal, NbEffort *effort, GError **error);

/* A recording surface with @figure as it would stand in a paper, without the @hidden marks. The
 * figure is left as it was. */
cairo_surface_t *nb_export_record (NbFigure *figure, NbMarks hidden);

/* The part of a recording that has ink, with a hair's breadth around it. */
NbRect nb_export_crop (cairo_surface_t *recording);

/* Writes that part, on white or on nothing. */
gboolean nb_export_recording (const char *path,
                              cairo_surface_t *recording,
                              gboolean on_white,
                              NbEffort *effort,
                              GError **error);

/* Where Cairo writes a file. It stops taking bytes once @effort is cancelled. */
typedef struct
{
  GByteArray *bytes;
  NbEffort *effort;
} NbOutput;

/* Ends @cr and its surface, and writes the file if nothing went wrong. Frees the bytes. */
gboolean nb_output_finish (NbOutput *self, cairo_t *cr, const char *path, GError **error);

/* A cairo_write_func_t. */
cairo_status_t nb_output_append (void *output, const unsigned char *data, unsigned int length);
