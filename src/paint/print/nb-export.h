#pragma once

#include "paint/table/nb-scene.h"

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

/* The scene as it is arranged. */
gboolean nb_export_scene (const char *path, const NbScene *scene, GError **error);

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t nb_export_append (void *bytes, const unsigned char *data, unsigned int length);
