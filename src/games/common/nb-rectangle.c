#include "games/common/nb-rectangle.h"

static gboolean
take_times (NbScanner *scanner, const char *signs)
{
  nb_scanner_take_spaces (scanner);
  return nb_scanner_take_any (scanner, signs) || nb_scanner_take_word (scanner, "×")
         || nb_scanner_take_word (scanner, " by ");
}

/* Whether a number and a times sign stand there. Without brackets another number must follow, since
 * "Chomp 3 xor 4" is a sum. */
static gboolean
is_rectangle (NbScanner ahead, const char *signs)
{
  gboolean in_brackets = nb_scanner_open (&ahead) != 0;

  nb_scanner_take_spaces (&ahead);
  if (!nb_scanner_read_number (&ahead, &(guint64){ 0 }, NULL) || !take_times (&ahead, signs))
    return FALSE;
  nb_scanner_take_spaces (&ahead);
  return in_brackets || nb_scanner_is_number (&ahead);
}

gboolean
nb_rectangle_is_next (NbScanner ahead)
{
  return is_rectangle (ahead, "x*");
}

/* Before the name, a star would be a heap. */
gboolean
nb_rectangle_precedes (NbScanner ahead, const char *name)
{
  guint64 rows, columns;

  if (!nb_scanner_is_digit (&ahead, 0) || !is_rectangle (ahead, "x"))
    return FALSE;
  nb_rectangle_read (&ahead, &rows, &columns, NULL);
  nb_scanner_take_spaces (&ahead);
  return name == NULL || nb_scanner_take_word (&ahead, name);
}

gboolean
nb_rectangle_read (NbScanner *scanner, guint64 *rows, guint64 *columns, GError **error)
{
  char closer = nb_scanner_open (scanner);

  nb_scanner_take_spaces (scanner);
  nb_scanner_read_number (scanner, rows, NULL);
  take_times (scanner, "x*");
  nb_scanner_take_spaces (scanner);
  return nb_scanner_read_count (scanner, columns, error)
         && (closer == 0 || nb_scanner_close (scanner, closer, error));
}
