#include "games/nb-notation.h"

#include "games/nb-games.h"
#include "games/nb-vocabulary.h"

/* Room for 256 heaps with the longest take-away set. */
#define MOST_SAVED_BYTES (1024 * 1024)

typedef struct
{
  NbScanner *scanner;
  GArray *terms;
  guint counted;
  GError **error;
} Reader;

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
add_term (Reader *self, NbTerm term, guint start)
{
  GArray *terms = self->terms;

  self->counted +=
      terms->len == 0 || nb_term_counts (&g_array_index (terms, NbTerm, terms->len - 1), &term);
  g_array_append_val (terms, term);
  return self->counted <= NB_MAX_TERMS
         || nb_scanner_fail (self->scanner, start, self->error, NB_ERROR_LIMIT,
                             _ ("A position has at most 256 terms."));
}

/* In "Kayles 1 3 + 5" the name covers 1 and 3. Without brackets, its list ends at a "+". */
static gboolean
take_next_size (NbScanner *scanner, gboolean in_brackets)
{
  NbScanner ahead = *scanner;

  nb_scanner_take_spaces (&ahead);
  nb_scanner_take_any (&ahead, in_brackets ? "+|,;" : "|,;");
  nb_scanner_take_spaces (&ahead);
  if (ahead.at == scanner->at
      || (in_brackets ? is_at_end_of_terms (&ahead, ')') : !nb_scanner_is_digit (&ahead, 0)))
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

static gboolean
read_named_terms (Reader *self, const NbName *name)
{
  NbScanner *scanner = self->scanner;
  NbTerm like = name->like != NULL ? nb_term_from_string (name->like) : (NbTerm){ 0 };
  char closer;

  while (nb_scanner_take_any (scanner, " :=,;_"))
    continue;
  closer = nb_scanner_open (scanner);
  nb_scanner_take_spaces (scanner);
  do
    {
      guint start = scanner->at;
      NbTerm term = like;

      if (!name->parse (scanner, &term, self->error) || !add_term (self, term, start))
        return FALSE;
    }
  while (take_next_size (scanner, closer != 0));
  return closer == 0 || nb_scanner_close (scanner, closer, self->error);
}

/* Of the games that share a keyword, the one that gets furthest says what is wrong. */
static gboolean
parse_by_keyword (NbScanner *scanner, NbWord word, NbTerm *term, GError **error)
{
  g_autoptr (GError) likeliest = NULL;
  guint furthest = 0;

  for (; word.game != NULL; word = nb_vocabulary_find_rival (scanner, word))
    {
      NbScanner attempt = *scanner;
      g_autoptr (GError) failure = NULL;

      if (word.game->parse (&attempt, term, &failure))
        {
          *scanner = attempt;
          return TRUE;
        }
      if (likeliest == NULL || attempt.at > furthest)
        {
          g_clear_error (&likeliest);
          likeliest = g_steal_pointer (&failure);
          furthest = attempt.at;
        }
    }
  g_propagate_error (error, g_steal_pointer (&likeliest));
  return FALSE;
}

static gboolean
read_term (Reader *self)
{
  NbWord word = nb_vocabulary_recognise (self->scanner);
  guint start = self->scanner->at;
  NbTerm term = { 0 };

  if (word.game == NULL)
    return nb_vocabulary_refuse (self->scanner, self->error);
  if (word.name == NULL)
    return parse_by_keyword (self->scanner, word, &term, self->error)
           && add_term (self, term, start);
  self->scanner->at += word.length;
  return read_named_terms (self, word.name);
}

static gboolean
read_terms (NbScanner *scanner, GArray *terms, GError **error)
{
  Reader reader = { scanner, terms, 0, error };
  char closer;

  nb_scanner_take_spaces (scanner);
  closer = nb_scanner_open (scanner);
  for (;;)
    {
      gboolean spaced;

      nb_scanner_take_spaces (scanner);
      if (!read_term (&reader))
        return FALSE;
      if (is_at_end_of_terms (scanner, closer))
        break;
      spaced = nb_scanner_take_spaces (scanner);
      if (!nb_scanner_take_any (scanner, "+|,;") && !nb_scanner_take_word (scanner, "xor")
          && !spaced)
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

static gboolean
is_whole_rule (const NbGame *game, NbScanner scanner, char closer)
{
  const NbRules *rules;

  return game->parse_rules (&scanner, &rules, NULL) && nb_scanner_close (&scanner, closer, NULL)
         && nb_scanner_peek (&scanner, nb_scanner_count_spaces (&scanner, 0)) == 0;
}

static gboolean
read_rules_of (const NbGame *game, NbScanner *scanner, const NbRules **rules, GError **error)
{
  NbScanner bare = *scanner;
  char closer;

  /* A formula may start with a bracket of its own. */
  nb_scanner_take_spaces (scanner);
  closer = nb_scanner_open (scanner);
  if (closer != 0 && !is_whole_rule (game, *scanner, closer)
      && game->parse_rules (&bare, rules, NULL) && nb_scanner_peek (&bare, 0) == 0)
    return TRUE;
  if (!game->parse_rules (scanner, rules, error)
      || (closer != 0 && !nb_scanner_close (scanner, closer, error)))
    return FALSE;
  nb_scanner_take_spaces (scanner);
  return nb_scanner_peek (scanner, 0) == 0
         || nb_scanner_fail (
             scanner, scanner->at, error, NB_ERROR_PARSE,
             _ ("A rule is an octal code such as 0.77, the numbers that may be taken such as 2,5,7, or a formula such as square(k)."));
}

/* The name of a game whose states are sizes, and nothing else. */
static const NbRules *
read_name (NbScanner scanner)
{
  NbWord word;

  nb_scanner_take_spaces (&scanner);
  word = nb_vocabulary_recognise (&scanner);
  scanner.at += word.length;
  nb_scanner_take_spaces (&scanner);
  if (word.game == NULL || word.game->format_rules == NULL || nb_scanner_peek (&scanner, 0) != 0)
    return NULL;
  if (word.game->parse_rules == NULL)
    return nb_term_from_string (word.game->example).rules;
  return word.name != NULL ? nb_term_from_string (word.name->like).rules : NULL;
}

/* Each game has a try. The one that gets furthest says what is wrong. */
const NbRules *
nb_rules_parse (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (NbScanner) scanner = { 0 };
  g_autoptr (GError) likeliest = NULL;
  const NbRules *rules;
  guint furthest = 0;

  nb_scanner_init (&scanner, valid);
  rules = read_name (scanner);
  for (const NbGame *const *game = nb_games; rules == NULL && *game != NULL; game++)
    {
      NbScanner attempt = scanner;
      GError *failure = NULL;

      if ((*game)->parse_rules == NULL || read_rules_of (*game, &attempt, &rules, &failure))
        continue;
      rules = NULL;
      attempt.at = failure->code == NB_ERROR_PARSE ? attempt.at : G_MAXUINT;
      if (likeliest == NULL || attempt.at > furthest)
        {
          g_clear_error (&likeliest);
          likeliest = g_steal_pointer (&failure);
          furthest = attempt.at;
        }
      g_clear_error (&failure);
    }
  if (rules == NULL)
    g_propagate_error (error, g_steal_pointer (&likeliest));
  return rules;
}
