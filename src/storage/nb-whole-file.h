#pragma once

#include "core/nb-base.h"

/* Whole files. Errors name the cause, and leave naming the file to the caller. */

/* The text as UTF-8 with "\n" after each line, however it was encoded. */
char *nb_file_read_text (const char *path, GError **error);

/* Replaces the file in one step, so that a failure or a crash leaves the old one whole. */
gboolean nb_file_write (const char *path, gconstpointer bytes, gsize size, GError **error);

/* Whether @path ends in @extension, such as ".svg", in any letter case. */
gboolean nb_path_has_extension (const char *path, const char *extension);

/* The path that a command-line argument or a "file:" URI means, with the links in its folder
 * followed as the shell would. */
char *nb_path_from_argument (const char *argument);
