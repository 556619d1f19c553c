#include "games/nb-notation.h"

/* Room for 256 heaps with the longest take-away set. */
#define MOST_SAVED_BYTES (1024 * 1024)
#define LONGEST_BRIEF_MOVE 20

static gboolean
read_term (NbScanner *scanner, GArray *terms, GError **error)
{
  gunichar initial = nb_scanner_peek (scanner, 0);

  for (const NbGame *const *game = nb_games; initial != 0 && *game != NULL; game++)
    if (g_utf8_strchr ((*game)->initials, -1, initial) != NULL)
      {
        NbTerm term = { .game = *game };

        if (!term.game->parse (scanner, &term, error))
          return FALSE;
        g_array_append_val (terms, term);
        return TRUE;
      }
  return nb_scanner_fail_unexpected (scanner, error);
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

  nb_scanner_take_spaces (scanner);
  return closer == 0 || nb_scanner_take (scanner, closer)
         || nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                             _ ("A closing “%c” is missing."), closer);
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

char *
nb_position_to_string (const NbPosition *self)
{
  GString *text = g_string_new (self->misere ? "misere " : NULL);

  for (guint i = 0; i < self->n_terms; i++)
    {
      if (i > 0)
        g_string_append (text, " + ");
      self->terms[i].game->format (&self->terms[i], text);
    }
  return g_string_free (text, FALSE);
}

NbTerm
nb_term_from_string (const char *text)
{
  g_autoptr (NbPosition) position = nb_position_parse (text, NULL);

  g_assert (position != NULL);
  return position->terms[0];
}

char *
nb_move_result_to_string (const NbPosition *position, NbMove move)
{
  NbTerm after = nb_term_with_state (&position->terms[move.term], move.option);

  return nb_term_to_string (&after);
}

char *
nb_move_describe (const NbPosition *position, NbMove move)
{
  const NbTerm *term = &position->terms[move.term];
  g_autofree char *before = nb_term_to_string (term);
  g_autofree char *after = nb_move_result_to_string (position, move);
  g_autofree char *words = NULL;

  /* A game that comes apart is written as an outline, which few can read at a glance. */
  if (strlen (before) + strlen (after) <= LONGEST_BRIEF_MOVE && term->game->split == NULL)
    return g_strdup_printf ("%s → %s", before, after);
  words = term->game->describe_move (term, move.option);
  /* Translators: a component and a move in it, as in "P4: Take chip 1 of tier 2". */
  return g_strdup_printf (C_ ("move", "%s: %s"),
                          strlen (before) <= LONGEST_BRIEF_MOVE / 2 ? before : _ (term->game->name),
                          words);
}

char *
nb_position_format_longest_game (const NbPosition *self, guint64 *plural)
{
  const guint64 base = G_GUINT64_CONSTANT (1000000000000000000);
  guint64 high = 0, low = 0;

  for (guint i = 0; i < self->n_terms; i++)
    {
      low += self->terms[i].game->longest_game (&self->terms[i]);
      high += low / base;
      low %= base;
    }
  *plural = high > 0 ? base + low : low;
  return high > 0 ? g_strdup_printf ("%" PRIu64 "%018" PRIu64, high, low)
                  : g_strdup_printf ("%" PRIu64, low);
}
