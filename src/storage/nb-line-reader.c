#include "storage/nb-line-reader.h"

struct _NbLineReader
{
  GDataInputStream *lines;
  GCancellable *overlong;
  GCancellable *cancellable;
  char *line;
  gboolean repeats;
  guint64 line_number;
};

static gboolean
fail_too_large (GError **error)
{
  return nb_fail (error, NB_ERROR_LIMIT, _ ("A file can be at most 64 MiB large."));
}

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
nb_line_reader_open (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL
      && g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
             > NB_MAX_FILE_BYTES)
    {
      fail_too_large (error);
      return NULL;
    }
  return nb_line_reader_new (G_INPUT_STREAM (stream));
}

void
nb_line_reader_free (NbLineReader *self)
{
  g_object_unref (self->lines);
  g_object_unref (self->overlong);
  g_free (self->line);
  g_free (self);
}

/* UTF-16 shows in its byte order mark, or in the zero byte beside a first letter. */
static gboolean
choose_encoding (NbLineReader *self, GError **error)
{
  g_autoptr (GCharsetConverter) converter = NULL;
  g_autoptr (GInputStream) converted = NULL;
  GBufferedInputStream *bytes = G_BUFFERED_INPUT_STREAM (self->lines);
  const char *encoding = NULL;
  guint8 start[2];
  gssize filled = 1;

  while (filled > 0 && g_buffered_input_stream_get_available (bytes) < sizeof start)
    filled = g_buffered_input_stream_fill (bytes, -1, NULL, error);
  if (filled <= 0)
    return filled == 0;

  g_buffered_input_stream_peek (bytes, start, 0, sizeof start);
  if ((start[0] == 0xFF && start[1] == 0xFE) || start[1] == 0)
    encoding = "UTF-16LE";
  else if ((start[0] == 0xFE && start[1] == 0xFF) || start[0] == 0)
    encoding = "UTF-16BE";
  else
    return TRUE;

  converter = g_charset_converter_new ("UTF-8", encoding, error);
  if (converter == NULL)
    return FALSE;
  converted = g_converter_input_stream_new (G_INPUT_STREAM (bytes), G_CONVERTER (converter));
  read_from (self, converted);
  return TRUE;
}

/* What is not UTF-8 is most likely from a spreadsheet on Windows. */
static char *
decode (const char *bytes, gsize size)
{
  g_autofree char *converted = NULL;
  gsize length = 0;

  if (!g_utf8_validate_len (bytes, size, NULL))
    converted = g_convert (bytes, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, &length, NULL);
  return converted != NULL ? g_utf8_make_valid (converted, (gssize) length)
                           : g_utf8_make_valid (bytes, (gssize) size);
}

const char *
nb_line_reader_next (NbLineReader *self, GError **error)
{
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  g_autoptr (GError) failure = NULL;
  g_autofree char *bytes = NULL;
  gsize size, skipped;

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;
  if (self->repeats)
    {
      self->repeats = FALSE;
      return self->line;
    }
  if (self->line_number++ == 0 && !choose_encoding (self, error))
    return NULL;

  bytes = g_data_input_stream_read_line (self->lines, &size, self->overlong, &failure);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail_too_large (error);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  if (bytes == NULL)
    return NULL;

  skipped = g_str_has_prefix (bytes, byte_order_mark) ? sizeof byte_order_mark - 1 : 0;
  g_free (self->line);
  self->line = decode (bytes + skipped, size - skipped);
  return self->line;
}

char *
nb_line_reader_read_all (NbLineReader *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GError *failure = NULL;
  const char *line;

  while (failure == NULL && (line = nb_line_reader_next (self, &failure)) != NULL)
    {
      /* Only a pipe or a device gets past the check of the size on opening. */
      if (text->len > NB_MAX_FILE_BYTES)
        fail_too_large (&failure);
      g_string_append_c (g_string_append (text, line), '\n');
    }
  if (failure == NULL)
    return g_string_free (g_steal_pointer (&text), FALSE);
  g_propagate_error (error, failure);
  return NULL;
}

guint64
nb_line_reader_get_line_number (const NbLineReader *self)
{
  return self->line_number;
}

void
nb_line_reader_step_back (NbLineReader *self)
{
  self->repeats = TRUE;
}

void
nb_line_reader_set_cancellable (NbLineReader *self, GCancellable *cancellable)
{
  self->cancellable = cancellable;
}
