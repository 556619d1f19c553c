#include "storage/nb-position-list.h"

static gboolean
is_blank (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_isspace (g_utf8_get_char (text)))
      return FALSE;
  return TRUE;
}

/* A spreadsheet quotes cells and pads rows with empty ones. Spaces take the place of all that, so
 * that a fault is still reported at the right character. */
static void
blank_out_cell_marks (char *text)
{
  char *separator = NULL;
  gboolean after_cell = FALSE;

  for (char *at = text; *at != '\0'; at++)
    if (*at == '"' || ((*at == ',' || *at == ';') && !after_cell))
      *at = ' ';
    else if (!g_ascii_isspace (*at))
      {
        after_cell = *at != ',' && *at != ';';
        separator = after_cell ? NULL : at;
      }
  if (separator != NULL)
    *separator = ' ';
}

static void
mark_cell_ends (char *text)
{
  gboolean quoted = FALSE;
  int depth = 0;

  for (char *at = text; *at != '\0'; at++)
    {
      quoted ^= *at == '"';
      depth += (*at == '(') - (*at == ')');
      if (*at == ',' && !quoted && depth == 0)
        *at = ';';
    }
}

/* A failed formula starts like a comment, which would hide the rest of its row. */
static gboolean
is_cell_error (const char *text)
{
  return *text == '#'
         && g_regex_match_simple ("^#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE)!)", text, 0, 0);
}

NbPosition *
nb_position_list_parse_line (const char *line, gboolean is_csv, GError **error)
{
  gsize length = strcspn (line, "#");
  g_autofree char *text = g_strndup (line, length);

  if (is_cell_error (line + length))
    {
      nb_fail (error, NB_ERROR_PARSE,
               _ ("A cell holds a spreadsheet’s error code in place of a value."));
      return NULL;
    }
  if (is_csv)
    mark_cell_ends (text);
  blank_out_cell_marks (text);
  /* "sep=;" is how Excel names its separator. */
  if (is_blank (text) || (g_str_has_prefix (text, "sep=") && is_blank (text + strlen ("sep="))))
    return NULL;
  return nb_position_parse (text, error);
}

static gboolean
looks_like_a_path (const char *argument)
{
  const char *dot = strrchr (argument, '.');

  return strchr (argument, G_DIR_SEPARATOR) != NULL || (dot != NULL && g_ascii_isalpha (dot[1]));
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

  if (looks_like_a_path (argument) || g_file_test (argument, G_FILE_TEST_EXISTS))
    g_clear_error (error);
  return NULL;
}
