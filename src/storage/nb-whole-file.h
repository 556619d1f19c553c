#pragma once

#include "core/nb-base.h"

#include <gio/gio.h>

/* Whole files. Errors name the cause, and leave naming the file to the caller. */

#define NB_MAX_FILE_BYTES ((gsize) 64 * 1024 * 1024)
#define NB_BYTE_ORDER_MARK "\uFEFF"

/* Fails with NB_ERROR_LIMIT past the most. */
gboolean nb_file_check_size (guint64 size, GError **error);

/* Opens a file that is not known to be too large. */
GInputStream *nb_file_open (const char *path, GError **error);

/* A zero byte follows the bytes. After an error that may pass, it tries a few times more. */
GBytes *nb_file_read (const char *path, GCancellable *cancellable, GError **error);

/* Whether an error of reading says that there is no such file. */
gboolean nb_file_is_missing (const GError *error);

/* Whether it says nothing about the file itself, as when a network share drops out. */
gboolean nb_file_error_may_pass (const GError *error);

/* Replaces the file in one step, so that a failure or a crash leaves the old one whole. */
gboolean nb_file_write (const char *path, gconstpointer bytes, gsize size, GError **error);

/* Whether @path ends in @extension, such as ".svg", in any letter case. */
gboolean nb_path_has_extension (const char *path, const char *extension);

/* The path that a command-line argument or a "file:" URI means, with the links in its folder
 * followed as the shell would. */
char *nb_path_from_argument (const char *argument);
