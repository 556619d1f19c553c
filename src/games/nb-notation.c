#include "games/nb-notation.h"

#include "games/common/nb-heap.h"
#include "games/nb-games.h"
#include "games/nb-vocabulary.h"
#include "games/nim/nb-nim.h"

/* Room for 256 heaps with the longest take-away set. */
#define MOST_SAVED_BYTES (1024 * 1024)

typedef struct
{
  NbScanner *scanner;
  GArray *terms;
  guint counted;
  GError **error;
  const NbName *name; /* The last one read, and a term with its rules. A sum may repeat it. */
  NbTerm like;
} Reader;

/* Reads a term of @game, or a part of one. */
typedef gboolean (*Parser) (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error);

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

/* Whether a number stands there that is not the start of "3x4 Chomp". */
static gboolean
is_plain_number (const NbScanner *scanner)
{
  return nb_scanner_is_number (scanner) && nb_vocabulary_recognise (scanner).game == &nb_game_nim;
}

/* In "Kayles 1 3 + 5" the name covers 1 and 3. Without brackets, its list ends at a "+". */
static gboolean
take_next_size (NbScanner *scanner, gboolean in_brackets)
{
  NbScanner ahead = *scanner;

  nb_scanner_take_separator (&ahead, in_brackets ? "+|,;" : "|,;");
  if (ahead.at == scanner->at
      || (in_brackets ? is_at_end_of_terms (&ahead, ')') : !is_plain_number (&ahead)))
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

/* Reads the sizes after a name. Each term starts as @like. */
static gboolean
read_sizes (Reader *self, const NbName *name, NbTerm like)
{
  NbScanner *scanner = self->scanner;
  gboolean dashed = FALSE;
  char closer;

  while (nb_scanner_take_any (scanner, " :=,;_"))
    continue;
  closer = nb_scanner_open (scanner);
  nb_scanner_take_spaces (scanner);
  do
    {
      guint start = scanner->at;
      NbTerm term = like;

      if (!name->parse (scanner, &term, self->error) || !add_term (self, term, start)
          || !nb_scanner_read_dash (scanner, &dashed, self->error))
        return FALSE;
    }
  while (dashed || take_next_size (scanner, closer != 0));
  return closer == 0 || nb_scanner_close (scanner, closer, self->error);
}

/* Of the games that share a keyword, the one that gets furthest says what is wrong. */
static gboolean
parse_by_keyword (NbScanner *scanner, NbWord word, Parser parse, NbTerm *term, GError **error)
{
  g_autoptr (GError) likeliest = NULL;
  guint furthest = 0;

  for (; word.game != NULL; word = nb_vocabulary_find_rival (scanner, word))
    {
      NbScanner attempt = *scanner;
      g_autoptr (GError) failure = NULL;

      if (parse (word.game, &attempt, term, &failure))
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
parse_whole (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  return game->parse (game, scanner, term, error);
}

/* Whether @word has its rules next, as in "S(1,2)". The braces of "S{21}(1,2)" hold a size. */
static gboolean
has_rules_first (NbScanner ahead, NbWord word)
{
  char closer;

  if (word.game == NULL || word.name != NULL || word.game->parse_rules == NULL)
    return FALSE;
  nb_game_take_keyword (word.game, &ahead);
  closer = nb_scanner_open (&ahead);
  if (closer != '}')
    return closer != 0;
  while (nb_scanner_peek (&ahead, 0) != 0 && !nb_scanner_take (&ahead, '}'))
    ahead.at++;
  nb_scanner_take_spaces (&ahead);
  return nb_scanner_open (&ahead) == 0;
}

static gboolean
parse_rules_first (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  char closer;

  nb_game_take_keyword (game, scanner);
  closer = nb_scanner_open (scanner);
  return game->parse_rules (scanner, &term->rules, error)
         && nb_scanner_close (scanner, closer, error);
}

static gboolean
parse_size_after_rules (NbScanner *scanner, NbTerm *term, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  guint start = scanner->at;
  NbTerm heap;

  if (nb_scanner_peek (scanner, 0) == 0 || nb_scanner_peek (scanner, 0) == '+')
    return nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE,
                            _ ("This rule has no size. Write one as in S21(1,2) or O12(0.77)."));
  if (!nb_heap_read_size (scanner, &heap, error))
    return FALSE;
  if (nb_term_resize (term, heap.state, &refusal))
    return TRUE;
  /* A formula's error has a place of its own. */
  return refusal->code == NB_ERROR_LIMIT
             ? nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s", refusal->message)
             : nb_fail (error, refusal->code, "%s", refusal->message);
}

/* In "Wythoff (1,2), (3,5)" the name covers both brackets. "Fibonacci 17 (6)" is no such list. */
static gboolean
take_next_brackets (NbScanner *scanner)
{
  NbScanner behind = { scanner->symbols, scanner->at - 1 }, ahead = *scanner, inside;

  if (!nb_scanner_take_any (&behind, ")]}"))
    return FALSE;
  nb_scanner_take_separator (&ahead, "|,;");
  inside = ahead;
  if (nb_scanner_open (&inside) == 0 || is_at_end_of_terms (&ahead, 0))
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

/* Reads a term, or all those that one name covers. */
static gboolean
read_term (Reader *self)
{
  NbScanner *scanner = self->scanner;
  NbWord word = nb_vocabulary_recognise (scanner);
  NbTerm term = { 0 };

  if (word.game == NULL)
    return nb_vocabulary_refuse (scanner, self->error);
  if (word.name != NULL)
    {
      scanner->at += word.length;
      if (word.name != self->name)
        self->like = word.name->like != NULL ? nb_term_from_string (word.name->like) : term;
      self->name = word.name;
      return read_sizes (self, word.name, self->like);
    }
  if (has_rules_first (*scanner, word))
    return parse_by_keyword (scanner, word, parse_rules_first, &term, self->error)
           && read_sizes (self, &(NbName){ .parse = parse_size_after_rules }, term);
  do
    {
      guint start = scanner->at;

      if (!parse_by_keyword (scanner, word, parse_whole, &term, self->error)
          || !add_term (self, term, start))
        return FALSE;
    }
  while (word.length > 1 && take_next_brackets (scanner));
  return TRUE;
}

static gboolean
read_terms (NbScanner *scanner, GArray *terms, GError **error)
{
  Reader reader = { scanner, terms, 0, error };
  gboolean dashed = FALSE;
  char closer;

  nb_scanner_take_spaces (scanner);
  closer = nb_scanner_open (scanner);
  for (;;)
    {
      gboolean is_plain;
      guint end;

      nb_scanner_take_spaces (scanner);
      is_plain = is_plain_number (scanner);
      if (!read_term (&reader) || (is_plain && !nb_scanner_read_dash (scanner, &dashed, error)))
        return FALSE;
      dashed &= is_plain;
      if (dashed)
        continue;
      if (is_at_end_of_terms (scanner, closer))
        break;
      end = scanner->at;
      if (!nb_scanner_take_separator (scanner, "+|,;") && !nb_scanner_take_word (scanner, "xor")
          && scanner->at == end)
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
  g_autoptr (NbPosition) self = parse_within (text, NB_MAX_POSITION_BYTES, error);

  for (guint i = 0; self != NULL && i < self->n_terms; i++)
    {
      const NbTerm *term = &self->terms[i];

      if (nb_term_game (term)->check != NULL && (i == 0 || !nb_term_equal (term, term - 1))
          && !nb_term_game (term)->check (term, error))
        return NULL;
    }
  return g_steal_pointer (&self);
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
check_end_of_rules (NbScanner *scanner, GError **error)
{
  nb_scanner_take_spaces (scanner);
  return nb_scanner_peek (scanner, 0) == 0
         || nb_scanner_fail (
             scanner, scanner->at, error, NB_ERROR_PARSE,
             _ ("A rule is an octal code such as 0.77, the numbers that may be taken such as 2,5,7, or a formula such as square(k)."));
}

static gboolean
read_rules_of (const NbGame *game, NbScanner *scanner, const NbRules **rules, GError **error)
{
  NbScanner bare = *scanner;
  char closer;

  /* A formula may start with a bracket of its own. */
  closer = nb_scanner_open (scanner);
  if (closer != 0 && !is_whole_rule (game, *scanner, closer)
      && game->parse_rules (&bare, rules, NULL) && nb_scanner_peek (&bare, 0) == 0)
    return TRUE;
  if (!game->parse_rules (scanner, rules, error)
      || (closer != 0 && !nb_scanner_close (scanner, closer, error)))
    return FALSE;
  return check_end_of_rules (scanner, error);
}

/* The name of a game whose states are sizes, and nothing else. */
static const NbRules *
read_name (NbScanner scanner, NbWord word)
{
  scanner.at += word.length;
  nb_scanner_take_spaces (&scanner);
  if (word.game == NULL || word.game->format_rules == NULL || nb_scanner_peek (&scanner, 0) != 0)
    return NULL;
  if (word.game->parse_rules == NULL)
    return nb_term_from_string (word.game->examples[0]).rules;
  return word.name != NULL ? nb_term_from_string (word.name->like).rules : NULL;
}

/* "S(1,3,4)", and nothing else. */
static const NbRules *
read_letter_and_rules (NbScanner *scanner, NbWord word, GError **error)
{
  NbTerm term = { 0 };

  return parse_by_keyword (scanner, word, parse_rules_first, &term, error)
                 && check_end_of_rules (scanner, error)
             ? term.rules
             : NULL;
}

/* Each game has a try. The one that gets furthest says what is wrong. */
const NbRules *
nb_rules_parse (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (NbScanner) scanner = { 0 };
  g_autoptr (GError) likeliest = NULL;
  const NbRules *rules;
  NbWord word;
  guint furthest = 0;

  nb_scanner_init (&scanner, valid);
  nb_scanner_take_spaces (&scanner);
  word = nb_vocabulary_recognise (&scanner);
  if (has_rules_first (scanner, word))
    return read_letter_and_rules (&scanner, word, error);
  rules = read_name (scanner, word);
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
