#include "core/nb-base.h"

#include <locale.h>

#include <glib/gi18n.h>

typedef struct
{
  guint place;
} NbErrorPrivate;

static void
nb_error_private_init (NbErrorPrivate *self)
{
}

static void
nb_error_private_copy (const NbErrorPrivate *from, NbErrorPrivate *to)
{
  *to = *from;
}

static void
nb_error_private_clear (NbErrorPrivate *self)
{
}

G_DEFINE_EXTENDED_ERROR (NbError, nb_error)

guint
nb_error_get_place (const GError *error)
{
  return error != NULL && error->domain == NB_ERROR ? nb_error_get_private (error)->place : 0;
}

gboolean
nb_fail_at (GError **error, NbError code, guint place, const char *cause)
{
  /* Translators: %s is a sentence that says what is wrong there. */
  nb_fail (error, code, _ ("At character %u: %s"), place, cause);
  if (error != NULL)
    nb_error_get_private (*error)->place = place;
  return FALSE;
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
