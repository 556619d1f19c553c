#pragma once

/* Boards of rows and columns: the notation "3x4", and the names of their squares. */

#include "core/nb-scanner.h"
#include "core/nb-words.h"

/* Whether a rectangle stands at the cursor, perhaps in brackets. */
gboolean nb_rectangle_is_next (NbScanner ahead);

/* Whether a rectangle stands before a name, as in "3x4 Chomp". With a NULL @name anything may
 * follow. */
gboolean nb_rectangle_precedes (NbScanner ahead, const char *name);

/* Reads one that is known to be next. */
gboolean nb_rectangle_read (NbScanner *scanner, guint64 *rows, guint64 *columns, GError **error);

/* The letter that stands under a column, counting from 0. */
static inline char *
nb_name_column (guint column)
{
  g_autofree char *letter = nb_words_for_letter (column);

  return g_ascii_strdown (letter, -1);
}
