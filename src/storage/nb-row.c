#include "storage/nb-row.h"

#include "games/nb-notation.h"

#include <csv.h>

/* Spreadsheets show no more digits than this. */
#define LARGEST_EXPONENT 30

typedef struct
{
  GPtrArray *cells;
  char separator;
  int open_brackets;
  gboolean in_comment;
  GString *cell;
} Splitting;

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

gboolean
nb_cell_is_error (const char *text)
{
  return *text == '#' && matches ("^#(N/[ABD]|NV|[¡¿]?[\\p{Lu}/0]{3,}[!?])(\\W*$|[\",;\t])", text);
}

static char *
trim (const char *text)
{
  g_autofree char *trimmed = g_strdelimit (g_strdup (text), "\"\n", ' ');
  char *start = trimmed, *end = trimmed + strlen (trimmed);

  while (g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (end > start && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}

static void
end_cell (Splitting *self)
{
  g_ptr_array_add (self->cells, trim (self->cell->str));
  g_string_truncate (self->cell, 0);
}

/* People do not quote a term such as "Wythoff(3,5)", so a cell goes on while a bracket is open. */
static void
add_field (void *field, size_t size, void *data)
{
  Splitting *self = data;
  const char *text = field;
  gsize length = nb_cell_is_error (text) ? size : strcspn (text, "#");

  if (self->in_comment)
    return;
  self->in_comment = length < size;
  g_string_append_len (self->cell, text, (gssize) length);
  for (gsize i = 0; i < length; i++)
    self->open_brackets += (strchr ("({", text[i]) != NULL) - (strchr (")}", text[i]) != NULL);
  if (self->open_brackets > 0)
    g_string_append_c (self->cell, self->separator);
  else
    end_cell (self);
}

static GPtrArray *
split (const char *line, char separator, gboolean is_strict)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) cell = g_string_new (NULL);
  Splitting splitting = { cells, separator, .cell = cell };
  gsize length = strlen (line);
  struct csv_parser parser;
  gboolean is_whole;

  csv_init (&parser, CSV_APPEND_NULL | (is_strict ? CSV_STRICT : 0));
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, length + 2);
  is_whole = csv_parse (&parser, line, length, add_field, NULL, &splitting) == length;
  csv_set_opts (&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
  is_whole = is_whole && csv_fini (&parser, add_field, NULL, &splitting) == 0;
  csv_free (&parser);
  if (cell->len > 0)
    {
      g_string_truncate (cell, cell->len - 1);
      end_cell (&splitting);
    }
  return is_whole || splitting.in_comment ? g_steal_pointer (&cells) : NULL;
}

GPtrArray *
nb_row_split (const char *line, char separator)
{
  return split (line, separator, FALSE);
}

static guint
count_filled (const GPtrArray *cells)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += *(const char *) cells->pdata[i] != '\0';
  return count;
}

gboolean
nb_row_is_divided_by (const char *line, char separator)
{
  g_autoptr (GPtrArray) cells =
      strchr (line, separator) != NULL ? split (line, separator, TRUE) : NULL;

  /* A tab may be mere spacing, at an end of the line or after a comma. */
  if (cells != NULL && separator == '\t')
    return count_filled (cells) > 1 && strstr (line, ",\t") == NULL;
  return cells != NULL && cells->len > 1;
}

/* A heading is words. It may end in a number, as in "Heap 1", but a lone cell like that is more
 * likely a misspelt term. */
gboolean
nb_row_holds_headings (const GPtrArray *cells)
{
  guint n_filled = count_filled (cells);

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) position = nb_position_parse (cell, &error);

      if (*cell != '\0'
          && (position != NULL || error->code != NB_ERROR_PARSE || nb_cell_is_error (cell)
              || !matches (n_filled > 1 ? "^\\PN*\\pL\\PN*\\d{0,2}$" : "^\\PN*\\pL\\PN*$", cell)))
        return FALSE;
    }
  return n_filled > 0;
}

static GStrv
match_number (const char *cell)
{
  static gsize compiled;
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (&compiled))
    g_once_init_leave (
        &compiled,
        (gsize) g_regex_new ("^([0-9]+)[.,]?([0-9]*)(?:[eE]\\+?([0-9]+))?()$", 0, 0, NULL));
  return g_regex_match ((GRegex *) compiled, cell, 0, &match) ? g_match_info_fetch_all (match)
                                                              : NULL;
}

/* A spreadsheet writes the heap 3 as "3,0", "3.00" or "3.0E+00", as its cell is formatted. */
static char *
spell_plainly (const char *cell, gboolean is_alone, GError **error)
{
  g_auto (GStrv) parts = cell[strspn (cell, "0123456789")] != '\0' ? match_number (cell) : NULL;
  gsize shift = parts != NULL ? MIN (g_ascii_strtoull (parts[3], NULL, 10), LARGEST_EXPONENT) : 0;

  if (nb_cell_is_error (cell))
    nb_fail (error, NB_ERROR_PARSE,
             _ ("A cell holds a spreadsheet’s error code in place of a value."));
  else if (g_ascii_isdigit (*cell) && strpbrk (cell, "., ") != NULL
           && matches (is_alone ? "^[1-9][0-9]{0,2}([.,][0-9]{3})+$"
                                : "^[1-9][0-9]{0,2}([., ][0-9]{3})+$",
                       cell))
    nb_fail (
        error, NB_ERROR_AMBIGUOUS,
        _ ("“%s” is ambiguous. Write a heap in digits alone, with no mark between the thousands and no decimals."),
        cell);
  else if (parts == NULL)
    return g_strdup (cell);
  else if (shift > strlen (parts[2]))
    nb_fail (error, NB_ERROR_AMBIGUOUS,
             _ ("“%s” may have been rounded. Have the spreadsheet show all of its digits."), cell);
  else if (parts[2][shift + strspn (parts[2] + shift, "0")] != '\0')
    nb_fail (error, NB_ERROR_PARSE, _ ("“%s” is not a whole number."), cell);
  else
    return g_strdup_printf ("%s%.*s", parts[1], (int) shift, parts[2]);
  return NULL;
}

static void
fail_in_cell (const GPtrArray *cells, guint index, const GError *cause, GError **error)
{
  if (cells->len == 1)
    g_propagate_error (error, g_error_copy (cause));
  else
    /* Translators: %s is a sentence that says what is wrong. */
    nb_fail (error, cause->code, _ ("Cell %u cannot be read. %s"), index + 1, cause->message);
}

/* The character that @cause names is one of the joined cells, which the person has never seen. */
static void
blame_cell (const GPtrArray *cells, const GArray *ends, const GError *cause, GError **error)
{
  guint place = nb_error_get_place (cause), index = 0;
  g_autoptr (GError) own = NULL;
  g_autoptr (NbPosition) term = NULL;

  while (place > g_array_index (ends, guint, index)
         && g_array_index (ends, guint, index) < g_array_index (ends, guint, ends->len - 1))
    index++;
  if (place > 0)
    term = nb_position_parse (cells->pdata[index], &own);
  if (own != NULL)
    fail_in_cell (cells, index, own, error);
  else
    g_propagate_error (error, g_error_copy (cause));
}

NbPosition *
nb_row_parse (const GPtrArray *cells, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) cause = NULL;
  gboolean is_alone = count_filled (cells) == 1;
  NbPosition *position;
  guint end = 0;

  for (guint i = 0; i < cells->len && text->len <= NB_MAX_POSITION_BYTES; i++)
    {
      g_autofree char *term = spell_plainly (cells->pdata[i], is_alone, &cause);

      if (cause != NULL)
        {
          fail_in_cell (cells, i, cause, error);
          return NULL;
        }
      if (*term != '\0')
        {
          g_string_append (g_string_append (text, text->len > 0 ? ";" : ""), term);
          end += g_utf8_strlen (term, -1) + 1;
        }
      g_array_append_val (ends, end);
    }
  position = text->len > 0 ? nb_position_parse (text->str, &cause) : NULL;
  if (cause != NULL)
    blame_cell (cells, ends, cause, error);
  return position;
}
