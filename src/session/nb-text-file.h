#pragma once

#include "rules/nb-base.h"

#include <gio/gio.h>

#define NB_MAX_FILE_BYTES ((gsize) 64 * 1024 * 1024)

/* Reads a text file a line at a time, in flat memory. It takes UTF-8 and UTF-16, with or without
 * a byte order mark, Windows-1252, and any line ends. */
typedef struct _NbTextFile NbTextFile;

/* A stream may be endless; a file past the limit is refused. */
NbTextFile *nb_text_file_new (GInputStream *stream);
NbTextFile *nb_text_file_open (GFile *file, GError **error);
NbTextFile *nb_text_file_new_for_text (const char *text); /* It borrows the text. */
void nb_text_file_free (NbTextFile *self);

/* Returns the next line as valid UTF-8, borrowed until the next call. Returns NULL at the end,
 * and also, with an error, when nothing more can be read. */
const char *nb_text_file_read_line (NbTextFile *self, GError **error);

/* The rest of the text, with "\n" after each line. */
char *nb_text_file_read_all (NbTextFile *self, GError **error);

/* Of the line that was read last, from 1. */
guint64 nb_text_file_get_line_number (const NbTextFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbTextFile, nb_text_file_free)
