#include "core/nb-base.h"

#include <locale.h>

GQuark
nb_error_quark (void)
{
  return g_quark_from_static_string ("nb-error-quark");
}

gboolean
nb_fail (GError **error, NbError code, const char *format, ...)
{
  va_list arguments;

  if (error == NULL)
    return FALSE;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (NB_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gulong
nb_plural_class (guint64 count)
{
  /* No language's plural rule looks past the last six digits. */
  const guint64 million = 1000000;

  return count < million ? count : count % million + million;
}

char *
nb_find_in_build_tree (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *marker = NULL;

  if (folder == NULL)
    return NULL;

  marker = g_build_filename (folder, "nb-config.h", NULL);
  return g_file_test (marker, G_FILE_TEST_EXISTS) ? g_build_filename (folder, name, NULL) : NULL;
}

void
nb_init_locale (void)
{
  g_autofree char *built = nb_find_in_build_tree ("po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : NB_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

gboolean
nb_parse_count (const char *text, guint64 *count)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));

  *count = g_ascii_strtoull (digits, NULL, 10);
  return *digits != '\0' && digits[strspn (digits, "0123456789")] == '\0';
}

char *
nb_format_number (const char *text, guint number)
{
  GString *result = g_string_new (text);
  g_autofree char *digits = g_strdup_printf ("%u", number);

  g_string_replace (result, "%u", digits, 0);
  return g_string_free (result, FALSE);
}
