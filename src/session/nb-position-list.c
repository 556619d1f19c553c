#include "session/nb-position-list.h"

static gboolean
is_blank (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_isspace (g_utf8_get_char (text)))
      return FALSE;
  return TRUE;
}

NbPosition *
nb_position_list_parse_line (const char *line, GError **error)
{
  g_autofree char *text = g_strndup (line, strcspn (line, "#"));

  return is_blank (text) ? NULL : nb_position_parse (text, error);
}

static gboolean
looks_like_a_path (const char *argument)
{
  const char *dot = strrchr (argument, '.');

  return strchr (argument, G_DIR_SEPARATOR) != NULL || (dot != NULL && g_ascii_isalpha (dot[1]));
}

NbPosition *
nb_position_parse_argument (const char *argument, const char *folder, GError **error)
{
  /* Under the C locale, too, a terminal sends "●" as UTF-8. */
  g_autofree char *converted = g_utf8_validate (argument, -1, NULL)
                                   ? NULL
                                   : g_locale_to_utf8 (argument, -1, NULL, NULL, NULL);
  g_autofree char *path = NULL;
  NbPosition *position = nb_position_parse (converted != NULL ? converted : argument, error);

  if (position != NULL || *argument == '\0')
    return position;

  path = g_canonicalize_filename (argument, folder);
  if (looks_like_a_path (argument) || g_file_test (path, G_FILE_TEST_EXISTS))
    g_clear_error (error);
  return NULL;
}
