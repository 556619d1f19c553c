#include "core/nb-base.h"

#include <locale.h>

#include <glib/gi18n.h>

typedef struct
{
  guint place;
} NbErrorPrivate;

#define NB_LOCALE_VARIABLE "NIMBERS_LOCALE_DIR"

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
nb_find_from_program (const char *path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  return folder != NULL ? g_canonicalize_filename (path, folder) : NULL;
}

char *
nb_find_in_build_tree (const char *name)
{
  g_autofree char *marker = nb_find_from_program ("nb-config.h");

  return marker != NULL && g_file_test (marker, G_FILE_TEST_EXISTS) ? nb_find_from_program (name)
                                                                    : NULL;
}

/* The translations move with the program, so an installation works from any folder. */
static char *
find_translations (void)
{
  char *folder = g_strdup (g_getenv (NB_LOCALE_VARIABLE));

  folder = folder != NULL ? folder : nb_find_in_build_tree ("po");
  folder = folder != NULL ? folder : nb_find_from_program (NB_LOCALE_DIR_FROM_BIN);
  return folder != NULL ? folder : g_strdup (NB_LOCALE_DIR);
}

void
nb_init_locale (void)
{
  g_autofree char *folder = find_translations ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib binds its own domain when it first needs a word. */
  g_free (g_format_size (0));
  nb_localise_library ("glib20");
}

void
nb_localise_library (const char *domain)
{
  if (g_getenv (NB_LOCALE_VARIABLE) != NULL)
    bindtextdomain (domain, g_getenv (NB_LOCALE_VARIABLE));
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
