#include "storage/nb-position-list.h"

#include "storage/nb-line-reader.h"
#include "storage/nb-row.h"

/* How Excel names the separator, on a line of its own. */
#define SEPARATOR_KEY "sep="
#define MOST_LINES_IN_A_ROW 20

struct _NbPositionList
{
  NbLineReader *lines;
  NbOmissions *omissions;
  char separator; /* Of CSV, or else 0. */
  guint64 line_number;
  gboolean has_headings;
  gboolean has_begun; /* A row has come that is not headings. */
  gboolean has_ended;
};

static NbPositionList *
list_new (NbLineReader *lines, NbOmissions *omissions)
{
  NbPositionList self = { lines, omissions != NULL ? g_array_ref (omissions) : NULL };

  return g_memdup2 (&self, sizeof self);
}

/* Where any row has another separator, commas belong to the numbers, in every row. */
static char
find_separator (GBytes *bytes)
{
  g_autoptr (NbLineReader) lines = nb_line_reader_new_for_bytes (bytes);
  char separator = ',';

  for (const char *line; (line = nb_line_reader_next (lines, NULL)) != NULL;)
    if (nb_row_is_divided_by (line, ';'))
      return ';';
    else if (separator == ',' && nb_row_is_divided_by (line, '\t'))
      separator = '\t';
  return separator;
}

NbPositionList *
nb_position_list_new (GBytes *bytes, gboolean is_csv, NbOmissions *omissions)
{
  NbPositionList *self = list_new (nb_line_reader_new_for_bytes (bytes), omissions);

  if (is_csv)
    self->separator = find_separator (bytes);
  return self;
}

NbPositionList *
nb_position_list_new_for_stream (GInputStream *stream, NbOmissions *omissions)
{
  return list_new (nb_line_reader_new (stream), omissions);
}

void
nb_position_list_free (NbPositionList *self)
{
  nb_line_reader_free (self->lines);
  g_clear_pointer (&self->omissions, g_array_unref);
  g_free (self);
}

static const char *
read_line (NbPositionList *self, GError **error)
{
  const char *line = self->has_ended ? NULL : nb_line_reader_next (self->lines, error);

  self->has_ended = line == NULL;
  return line;
}

static gboolean
take_separator (NbPositionList *self, const char *line)
{
  const char *key = line + (*line == '"');
  const char *value = g_str_has_prefix (key, SEPARATOR_KEY) ? key + strlen (SEPARATOR_KEY) : "";

  if (*value == '\0' || strchr (",;\t|", *value) == NULL
      || value[1 + strspn (value + 1, "\",; \t")] != '\0')
    return FALSE;
  self->separator = *value;
  return TRUE;
}

static NbPosition *
parse_cells (const GPtrArray *cells, GError **error)
{
  if (cells != NULL)
    return nb_row_parse (cells, error);
  nb_fail (error, NB_ERROR_PARSE, _ ("A quotation mark opens a cell, and none closes it."));
  return NULL;
}

/* A quoted cell can hold line breaks. */
static NbPosition *
read_row (NbPositionList *self, const char *line, GError **error)
{
  g_autoptr (GString) row = g_string_new (line);
  g_autoptr (GPtrArray) cells = nb_row_split (line, self->separator);

  for (guint n_lines = 1;
       cells == NULL && n_lines < MOST_LINES_IN_A_ROW && (line = read_line (self, NULL)) != NULL;
       n_lines++)
    cells =
        nb_row_split (g_string_append (g_string_append_c (row, '\n'), line)->str, self->separator);
  if (cells == NULL && strchr (row->str, '\n') != NULL)
    nb_omissions_add (self->omissions, self->line_number,
                      _ ("The rows up to line %" PRIu64 " are ignored, as part of the open cell."),
                      nb_line_reader_get_line_number (self->lines) - self->has_ended);
  if (self->has_begun || cells == NULL || !nb_row_holds_headings (cells))
    return parse_cells (cells, error);
  self->has_headings = TRUE;
  nb_omissions_add (
      self->omissions, self->line_number,
      _ ("This row is skipped as headings. Every column below it is read as a term."));
  return NULL;
}

/* A line that is not notation may be a row of CSV that came without its file's name. */
static NbPosition *
parse_line (const char *line, GError **error)
{
  gsize length = strcspn (line, "#");
  g_autofree char *text = g_strndup (line, length);
  gboolean is_row = strchr (text, '"') != NULL || nb_cell_is_error (line + length);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) row_cause = NULL;
  g_autoptr (GPtrArray) cells = NULL;
  NbPosition *position = is_row ? NULL : nb_position_parse (text, &cause);

  if (position != NULL)
    return position;
  if (is_row || cause->code == NB_ERROR_PARSE)
    {
      char separator = nb_row_is_divided_by (line, '\t') ? '\t' : ',';

      cells = nb_row_split (line, nb_row_is_divided_by (line, ';') ? ';' : separator);
      position = parse_cells (cells, &row_cause);
      if (row_cause == NULL)
        return position;
    }
  g_propagate_error (error, g_error_copy (is_row ? row_cause : cause));
  return NULL;
}

NbPosition *
nb_position_list_next (NbPositionList *self, GError **error)
{
  NbPosition *position = NULL;
  GError *failure = NULL;

  while (position == NULL && failure == NULL && !self->has_ended)
    {
      const char *line = read_line (self, &failure);

      if (line != NULL || failure != NULL)
        self->line_number = nb_line_reader_get_line_number (self->lines);
      if (line != NULL && !take_separator (self, line))
        position =
            self->separator != '\0' ? read_row (self, line, &failure) : parse_line (line, &failure);
    }
  if (position == NULL && failure == NULL && self->has_headings && !self->has_begun)
    nb_fail (&failure, NB_ERROR_PARSE, _ ("No position follows the headings."));
  self->has_begun = TRUE;
  if (failure != NULL)
    g_propagate_error (error, failure);
  return position;
}

guint64
nb_position_list_get_line_number (const NbPositionList *self)
{
  return self->line_number;
}

/* A rule, in brackets or with a comparison, has slashes and dots of its own. */
static gboolean
looks_like_a_path (const char *argument)
{
  g_autofree char *before = g_strndup (argument, strcspn (argument, "("));
  const char *last_bracket = strrchr (argument, ')');
  g_autofree char *outside = g_strconcat (before, last_bracket, NULL);
  const char *dot = strrchr (outside, '.');

  return strpbrk (outside, "<>=") == NULL
         && (strchr (outside, G_DIR_SEPARATOR) != NULL
             || (dot != NULL && g_ascii_isalpha (dot[1])));
}

NbPosition *
nb_position_parse_argument (const char *argument, GError **error)
{
  /* Under the C locale, too, a terminal sends "●" as UTF-8. */
  g_autofree char *converted = g_utf8_validate (argument, -1, NULL)
                                   ? NULL
                                   : g_locale_to_utf8 (argument, -1, NULL, NULL, NULL);

  NbPosition *position = nb_position_parse (converted != NULL ? converted : argument, error);

  if (position != NULL || *argument == '\0')
    return position;

  if (g_str_has_prefix (argument, "file:") || looks_like_a_path (argument)
      || g_file_test (argument, G_FILE_TEST_EXISTS))
    g_clear_error (error);
  return NULL;
}
