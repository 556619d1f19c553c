#include "games/nb-notation.h"

#include "games/nb-games.h"

/* Room for 256 heaps with the longest take-away set. */
#define MOST_SAVED_BYTES (1024 * 1024)

/* The game with the longest keyword at the cursor, or NULL. */
static const NbGame *
recognise (const NbScanner *scanner)
{
  const NbGame *found = NULL;
  guint longest = 0;

  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    for (const char *const *keyword = (*game)->keywords; *keyword != NULL; keyword++)
      if (nb_scanner_measure_word (scanner, *keyword) > longest)
        {
          longest = nb_scanner_measure_word (scanner, *keyword);
          found = *game;
        }
  return found;
}

static gboolean
read_term (NbScanner *scanner, GArray *terms, GError **error)
{
  const NbGame *game = recognise (scanner);
  NbTerm term = { 0 };

  if (game == NULL)
    return nb_scanner_fail_unexpected (scanner, error);
  if (!game->parse (scanner, &term, error))
    return FALSE;
  g_array_append_val (terms, term);
  return TRUE;
}

/* Takes "misere" or "(misere)", with one of the marks @before ahead of it if there is one. */
static gboolean
take_misere (NbScanner *scanner, const char *before)
{
  guint start = scanner->at;

  nb_scanner_take_spaces (scanner);
  nb_scanner_take_any (scanner, before);
  nb_scanner_take_spaces (scanner);
  if (nb_scanner_take_word (scanner, "misere") || nb_scanner_take_word (scanner, "(misere)"))
    return TRUE;
  scanner->at = start;
  return FALSE;
}

static gboolean
is_at_end_of_terms (const NbScanner *scanner, char closer)
{
  NbScanner ahead = *scanner;

  if (take_misere (&ahead, ",;"))
    return TRUE;
  nb_scanner_take_spaces (&ahead);
  return nb_scanner_peek (&ahead, 0) == 0 || nb_scanner_peek (&ahead, 0) == (gunichar) closer;
}

static gboolean
read_terms (NbScanner *scanner, GArray *terms, GError **error)
{
  char closer = 0;
  guint counted = 0;

  nb_scanner_take_spaces (scanner);
  for (const char *pair = "()[]{}"; closer == 0 && *pair != '\0'; pair += 2)
    if (nb_scanner_take (scanner, pair[0]))
      closer = pair[1];

  for (;;)
    {
      const NbTerm *term;
      gboolean spaced;
      guint start;

      nb_scanner_take_spaces (scanner);
      start = scanner->at;
      if (!read_term (scanner, terms, error))
        return FALSE;
      term = &g_array_index (terms, NbTerm, terms->len - 1);
      if ((terms->len == 1 || nb_term_counts (term - 1, term)) && ++counted > NB_MAX_TERMS)
        return nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT,
                                _ ("A position has at most 256 terms."));
      if (is_at_end_of_terms (scanner, closer))
        break;
      spaced = nb_scanner_take_spaces (scanner);
      if (!nb_scanner_take_any (scanner, "+|,;") && !spaced)
        return nb_scanner_fail_unexpected (scanner, error);
    }

  return closer == 0 || nb_scanner_close (scanner, closer, error);
}

static gboolean
read_position (NbScanner *scanner, GArray *terms, gboolean *misere, GError **error)
{
  *misere = take_misere (scanner, "");
  if (*misere)
    nb_scanner_take_any (scanner, ":,;");
  if (!read_terms (scanner, terms, error))
    return FALSE;
  *misere = *misere || take_misere (scanner, ",;");

  nb_scanner_take_spaces (scanner);
  return nb_scanner_peek (scanner, 0) == 0 || nb_scanner_fail_unexpected (scanner, error);
}

static NbPosition *
parse_within (const char *text, gsize most_bytes, GError **error)
{
  g_auto (NbScanner) scanner = { 0 };
  g_autoptr (GArray) terms = NULL;
  g_autofree char *valid = NULL;
  gboolean misere;

  g_return_val_if_fail (text != NULL, NULL);

  if (strlen (text) > most_bytes)
    {
      nb_fail (error, NB_ERROR_LIMIT, _ ("The text of a position can be at most 64 KiB long."));
      return NULL;
    }

  valid = g_utf8_make_valid (text, -1);
  nb_scanner_init (&scanner, valid);
  terms = g_array_new (FALSE, FALSE, sizeof (NbTerm));
  if (!read_position (&scanner, terms, &misere, error))
    return NULL;
  return nb_position_new (&g_array_index (terms, NbTerm, 0), terms->len, misere, error);
}

NbPosition *
nb_position_parse (const char *text, GError **error)
{
  return parse_within (text, NB_MAX_POSITION_BYTES, error);
}

NbPosition *
nb_position_parse_saved (const char *text, GError **error)
{
  return parse_within (text, MOST_SAVED_BYTES, error);
}

NbTerm
nb_term_from_string (const char *text)
{
  g_autoptr (NbPosition) position = nb_position_parse (text, NULL);

  g_assert (position != NULL);
  return position->terms[0];
}
