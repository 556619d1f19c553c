#include "storage/nb-line-reader.h"

#include "storage/nb-whole-file.h"

#include <uchardet.h>

struct _NbLineReader
{
  GDataInputStream *lines;
  GCancellable *overlong;
  char *line;
  guint64 line_number;
};

/* The stream doubles its buffer until a line fits, so this is where an endless line is caught. */
static void
limit_buffer (GBufferedInputStream *lines, GParamSpec *spec, GCancellable *overlong)
{
  if (g_buffered_input_stream_get_buffer_size (lines) > NB_MAX_FILE_BYTES)
    g_cancellable_cancel (overlong);
}

static void
read_from (NbLineReader *self, GInputStream *stream)
{
  g_clear_object (&self->lines);
  self->lines = g_data_input_stream_new (stream);
  g_data_input_stream_set_newline_type (self->lines, G_DATA_STREAM_NEWLINE_TYPE_ANY);
  g_signal_connect (self->lines, "notify::buffer-size", G_CALLBACK (limit_buffer), self->overlong);
}

NbLineReader *
nb_line_reader_new (GInputStream *stream)
{
  NbLineReader *self = g_new0 (NbLineReader, 1);

  self->overlong = g_cancellable_new ();
  read_from (self, stream);
  return self;
}

NbLineReader *
nb_line_reader_new_for_bytes (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return nb_line_reader_new (stream);
}

void
nb_line_reader_free (NbLineReader *self)
{
  g_object_unref (self->lines);
  g_object_unref (self->overlong);
  g_free (self->line);
  g_free (self);
}

/* uchardet is not asked about two cases that it gets wrong. It takes a short "misère" in UTF-8 for
 * Latin-1, and UTF-16 without a byte order mark for ASCII. */
static const char *
name_encoding (const char *bytes, gsize size)
{
  uchardet_t detector;
  const char *name;

  if (g_utf8_validate_len (bytes, size, NULL))
    return "UTF-8";
  if (size >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
    return bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
  detector = uchardet_new ();
  uchardet_handle_data (detector, bytes, size);
  uchardet_data_end (detector);
  name = g_intern_string (uchardet_get_charset (detector));
  uchardet_delete (detector);
  return name;
}

/* UTF-16 has to be converted before its line ends can be found. */
static gboolean
convert_wide_text (NbLineReader *self, GError **error)
{
  GBufferedInputStream *bytes = G_BUFFERED_INPUT_STREAM (self->lines);
  g_autoptr (GCharsetConverter) converter = NULL;
  g_autoptr (GInputStream) converted = NULL;
  const char *start, *encoding;
  gssize filled = 1;
  gsize size;

  while (filled > 0 && g_buffered_input_stream_get_available (bytes) < sizeof (gunichar2))
    filled = g_buffered_input_stream_fill (bytes, -1, NULL, error);
  if (filled <= 0)
    return filled == 0;
  start = g_buffered_input_stream_peek_buffer (bytes, &size);
  encoding = name_encoding (start, size);
  if (!g_str_has_prefix (encoding, "UTF-16"))
    return TRUE;
  converter = g_charset_converter_new ("UTF-8", encoding, error);
  if (converter == NULL)
    return FALSE;
  converted = g_converter_input_stream_new (G_INPUT_STREAM (bytes), G_CONVERTER (converter));
  read_from (self, converted);
  return TRUE;
}

/* The words of a comment have no say in the encoding, since a name there can mislead the guess.
 * What cannot be converted becomes U+FFFD, which no position has. */
static char *
decode (const char *bytes, gsize size)
{
  const char *encoding = name_encoding (bytes, strcspn (bytes, "#"));
  g_autofree char *converted =
      *encoding != '\0' && !g_str_equal (encoding, "UTF-8")
          ? g_convert (bytes, (gssize) size, "UTF-8", encoding, NULL, NULL, NULL)
          : NULL;

  return converted != NULL && memchr (bytes, '\0', size) == NULL
             ? g_utf8_make_valid (converted, -1)
             : g_utf8_make_valid (bytes, (gssize) size);
}

const char *
nb_line_reader_next (NbLineReader *self, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *bytes = NULL;
  gsize size, skipped;

  if (self->line_number++ == 0 && !convert_wide_text (self, error))
    return NULL;
  bytes = g_data_input_stream_read_line (self->lines, &size, self->overlong, &failure);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nb_file_check_size (G_MAXUINT64, error);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  if (bytes == NULL)
    return NULL;

  skipped = g_str_has_prefix (bytes, NB_BYTE_ORDER_MARK) ? strlen (NB_BYTE_ORDER_MARK) : 0;
  g_free (self->line);
  self->line = decode (bytes + skipped, size - skipped);
  return self->line;
}

guint64
nb_line_reader_get_line_number (const NbLineReader *self)
{
  return self->line_number;
}
