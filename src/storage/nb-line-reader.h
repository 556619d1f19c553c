#pragma once

#include "core/nb-base.h"

#include <gio/gio.h>

/* Reads a list a line at a time, whatever its encoding and its line ends. It never waits for more
 * than the next line, so the stream may be a pipe, and endless. */
typedef struct _NbLineReader NbLineReader;

NbLineReader *nb_line_reader_new (GInputStream *stream);
NbLineReader *nb_line_reader_new_for_bytes (GBytes *bytes);
void nb_line_reader_free (NbLineReader *self);

/* Returns the next line as valid UTF-8, borrowed until the next call. Returns NULL at the end,
 * and also, with an error, when nothing more can be read. */
const char *nb_line_reader_next (NbLineReader *self, GError **error);

/* Of the line that was read last, from 1. */
guint64 nb_line_reader_get_line_number (const NbLineReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbLineReader, nb_line_reader_free)
