#pragma once

#include "nb-config.h"

#include <glib.h>
#include <glib/gi18n-lib.h>
#include <inttypes.h>

#define NB_ERROR (nb_error_quark ())

typedef enum
{
  NB_ERROR_PARSE,
  NB_ERROR_AMBIGUOUS, /* The text has two readings; the message offers both. */
  NB_ERROR_LIMIT,
  NB_ERROR_ILLEGAL_MOVE,
  NB_ERROR_UNSOLVED, /* The solver lacks the memory. */
  NB_ERROR_DAMAGED,
  NB_ERROR_NEWER, /* A file from a later release. */
  NB_ERROR_WRITE,
  NB_ERROR_FORMULA, /* It has no value for some numbers. */
} NbError;

GQuark nb_error_quark (void);

/* The character of the text at which @error lies, counting from 1, or 0 if it names none. */
guint nb_error_get_place (const GError *error);

/* Fails with a message that says at which character @cause lies. */
gboolean nb_fail_at (GError **error, NbError code, guint place, const char *cause);

/* Sets @error in the NB_ERROR domain and returns FALSE. */
gboolean nb_fail (GError **error, NbError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Like ngettext (), for counts that may not fit in a long. */
#define NB_NGETTEXT(one, many, n) g_dngettext (GETTEXT_PACKAGE, one, many, nb_plural_class (n))
gulong nb_plural_class (guint64 count);

/* Adopts the user's locale and finds the translations. Call it first in main (). */
void nb_init_locale (void);

/* The folder @name beside the program when it runs from its build tree, or else NULL. */
char *nb_find_in_build_tree (const char *name);

/* @path as seen from the folder of the running program, or NULL if that is unknown. */
char *nb_find_from_program (const char *path);

/* The portable archive brings the libraries' translations too. Call this once that library has
 * started. */
void nb_localise_library (const char *domain);

/* Reads digits, with spaces around them. A number past 64 bits reads as G_MAXUINT64. */
gboolean nb_parse_count (const char *text, guint64 *count);

/* @text with its "%u" replaced, for a format that is not a literal. */
char *nb_format_number (const char *text, guint number);
