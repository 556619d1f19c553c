#pragma once

#include "core/nb-base.h"

#define NB_SOLID_DISK 0x25CF
#define NB_EMPTY_DISK 0x25CB
#define NB_CIRCLED_PLUS 0x2295
#define NB_CIRCLED_TIMES 0x2297
#define NB_ARROW 0x2192

/* A cursor over notation. It shows each character in one spelling: letters in lower case, any
 * space as ' ', any dash as '-', subscripts as digits, TeX commands as what they print. */
typedef struct
{
  GArray *symbols;
  guint at;
} NbScanner;

/* @text must be valid UTF-8. */
void nb_scanner_init (NbScanner *self, const char *text);
void nb_scanner_clear (NbScanner *self);

/* The character @ahead places on, or 0 past the end. */
gunichar nb_scanner_peek (const NbScanner *self, guint ahead);
/* The same as it was typed. It can look back too. */
gunichar nb_scanner_peek_typed (const NbScanner *self, int ahead);
gboolean nb_scanner_is_digit (const NbScanner *self, guint ahead);

/* The length of @word if it stands at the cursor in any letter case, and else 0. Its spaces and
 * apostrophes may be left out. */
guint nb_scanner_measure_word (const NbScanner *self, const char *word);

gboolean nb_scanner_is_letter (const NbScanner *self, guint ahead);

/* Those symbols as they were typed, or as they are shown. */
char *nb_scanner_get_typed (const NbScanner *self, guint ahead, guint length);
char *nb_scanner_get_text (const NbScanner *self, guint ahead, guint length);

/* How many digits, or spaces, stand there in a row. */
guint nb_scanner_count_digits (const NbScanner *self, guint ahead);
guint nb_scanner_count_spaces (const NbScanner *self, guint ahead);

/* Each of these moves past what it names and returns TRUE, or stays and returns FALSE. */
gboolean nb_scanner_take (NbScanner *self, gunichar symbol);
gboolean nb_scanner_take_any (NbScanner *self, const char *symbols);
gboolean nb_scanner_take_word (NbScanner *self, const char *word);
gboolean nb_scanner_take_spaces (NbScanner *self);

/* Moves past spaces, and one of @marks or "and" or both, as in "3, 4, and 5". Returns whether it
 * found more than spaces. */
gboolean nb_scanner_take_separator (NbScanner *self, const char *marks);

/* Moves past a dash between two numbers, as in "3-5-7", and sets *@dashed to whether there was one.
 * Start with FALSE there, and keep it from call to call. Fails for the lone dash of "3-5". */
gboolean nb_scanner_read_dash (NbScanner *self, gboolean *dashed, GError **error);

/* Moves past an opening bracket, and returns the one that closes it, or else 0. The bracket of
 * "(101)₂" belongs to its number, and stays. */
char nb_scanner_open (NbScanner *self);

/* Moves past spaces and a closing bracket, or says what is in the way. */
gboolean nb_scanner_close (NbScanner *self, char bracket, GError **error);

/* Moves past the "_" or "_{" after a game's letter. Pass the result to close_subscript (). */
gboolean nb_scanner_open_subscript (NbScanner *self);
gboolean nb_scanner_close_subscript (NbScanner *self, gboolean braced, GError **error);

/* Reads digits, or binary ones as in "0b101", "101₂" and "(101)_2". A number past 64 bits reads as
 * G_MAXUINT64, which is above every limit. */
gboolean nb_scanner_read_number (NbScanner *self, guint64 *number, GError **error);

/* Whether a number starts at the cursor. */
gboolean nb_scanner_is_number (const NbScanner *self);

/* The same as nb_scanner_read_number (), outside formulas. It reads "10^9" too, and refuses "3.5".
 */
gboolean nb_scanner_read_count (NbScanner *self, guint64 *count, GError **error);

/* Whether the digits at the cursor say which base they are in. */
gboolean nb_scanner_has_base (const NbScanner *self);

/* Reads the size of a term: "5", "_5" or "_{5}". Refuses "3,500" and "3,00" as ambiguous. Above
 * @limit it fails with @limit_message. */
gboolean nb_scanner_read_size (
    NbScanner *self, guint64 limit, const char *limit_message, guint64 *size, GError **error);

/* Reads from 1 to @most numbers, as in "(3,5)" or "3 5". Returns how many, or 0 for an error. Past
 * @most it fails with @limit_message. */
guint nb_scanner_read_list (
    NbScanner *self, guint64 *numbers, guint most, const char *limit_message, GError **error);

/* Sets an error that points at the symbol with index @at, and returns FALSE. */
gboolean nb_scanner_fail (
    const NbScanner *self, guint at, GError **error, NbError code, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* The character at the cursor as a message quotes it, or NULL at the end. */
char *nb_scanner_quote (const NbScanner *self);

/* Fails, quoting the character at the cursor. */
gboolean nb_scanner_fail_unexpected (const NbScanner *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbScanner, nb_scanner_clear)
