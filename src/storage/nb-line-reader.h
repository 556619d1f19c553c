#pragma once

#include "core/nb-base.h"

#include <gio/gio.h>

#define NB_MAX_FILE_BYTES ((gsize) 64 * 1024 * 1024)

/* Reads a text file a line at a time, in flat memory. It takes UTF-8 and UTF-16, with or without
 * a byte order mark, Windows-1252, and any line ends. */
typedef struct _NbLineReader NbLineReader;

/* A stream may be endless; a file past the limit is refused. */
NbLineReader *nb_line_reader_new (GInputStream *stream);
NbLineReader *nb_line_reader_open (GFile *file, GError **error);
void nb_line_reader_free (NbLineReader *self);

/* Reading then fails with G_IO_ERROR_CANCELLED once @cancellable is. It is borrowed. */
void nb_line_reader_set_cancellable (NbLineReader *self, GCancellable *cancellable);

/* Returns the next line as valid UTF-8, borrowed until the next call. Returns NULL at the end,
 * and also, with an error, when nothing more can be read. */
const char *nb_line_reader_next (NbLineReader *self, GError **error);

/* Makes the next call return the last line once more. */
void nb_line_reader_step_back (NbLineReader *self);

/* The rest of the text, with "\n" after each line. */
char *nb_line_reader_read_all (NbLineReader *self, GError **error);

/* Of the line that was read last, from 1. */
guint64 nb_line_reader_get_line_number (const NbLineReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbLineReader, nb_line_reader_free)
