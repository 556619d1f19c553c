#include "games/invented/nb-move-rule.h"

typedef struct
{
  NbScanner *scanner;
  GError **error;
  guint n_numbers, largest_constant;
  gboolean splits, never_grows;
  GArray *clauses;
  GByteArray *formulas; /* Offsets count from its start until the rule is put together. */
  GString *text;
  guint32 used; /* By the formulas of the present clause. */
  guint n_ways;
} Reader;

char *
nb_numbers_to_string (const NbNumbers *self, guint count, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%" PRId64, i > 0 ? separator : "", self->at[i]);
  return g_string_free (text, FALSE);
}

static gboolean
refuse (Reader *self, guint at, NbError code, const char *cause)
{
  return nb_scanner_fail (self->scanner, at, self->error, code, "%s", cause);
}

static gboolean
take_word (NbScanner *scanner, const char *word)
{
  guint length;

  nb_scanner_take_spaces (scanner);
  length = nb_scanner_measure_word (scanner, word);
  if (length == 0 || (g_ascii_isalpha (*word) && nb_scanner_is_letter (scanner, length)))
    return FALSE;
  scanner->at += length;
  nb_scanner_take_spaces (scanner);
  return TRUE;
}

static gboolean
take_arrow (NbScanner *scanner)
{
  return take_word (scanner, "->") || take_word (scanner, "→");
}

static gboolean
is_at_end (NbScanner scanner)
{
  nb_scanner_take_spaces (&scanner);
  return nb_scanner_peek (&scanner, 0) == 0 || nb_scanner_take_any (&scanner, ")]}");
}

/* Whether an arrow comes before the end of this clause. */
static gboolean
has_before (NbScanner ahead)
{
  for (int depth = 0; depth >= 0 && nb_scanner_peek (&ahead, 0) != 0;)
    {
      if (take_arrow (&ahead))
        return TRUE;
      if (depth == 0 && nb_scanner_peek (&ahead, 0) == ';')
        break;
      if (nb_scanner_take_any (&ahead, "([{"))
        depth++;
      else if (nb_scanner_take_any (&ahead, ")]}"))
        depth--;
      else if (nb_scanner_peek (&ahead, 0) != 0)
        ahead.at++;
    }
  return FALSE;
}

static guint32
get_own_letters (const NbClause *clause)
{
  guint32 letters = 0;

  for (guint i = 0; i < clause->n_letters; i++)
    letters |= 1U << clause->letters[i];
  return letters;
}

static gboolean
read_letter (Reader *self, NbClause *clause)
{
  NbScanner *scanner = self->scanner;
  gunichar letter;

  nb_scanner_take_spaces (scanner);
  letter = nb_scanner_peek (scanner, 0);
  if (letter < 'a' || letter > 'z' || nb_scanner_is_letter (scanner, 1))
    return refuse (self, scanner->at, NB_ERROR_PARSE,
                   _ ("Before the arrow, give each number one letter, as in (a,b)."));
  if (get_own_letters (clause) >> (letter - 'a') & 1)
    return refuse (self, scanner->at, NB_ERROR_PARSE,
                   _ ("This letter is used twice. For equal heaps, write “if a = b”."));
  if (clause->n_letters == self->n_numbers)
    return refuse (self, scanner->at, NB_ERROR_PARSE,
                   _ ("There are more letters here than the game has numbers."));
  g_string_append_printf (self->text, "%s%c", clause->n_letters > 0 ? "," : "(", (char) letter);
  clause->letters[clause->n_letters++] = letter - 'a';
  scanner->at++;
  return TRUE;
}

static gboolean
read_before (Reader *self, NbClause *clause)
{
  NbScanner *scanner = self->scanner;
  guint start;
  char closer;

  *clause = (NbClause){ take_word (scanner, "any"), .n_ways = 1 };
  g_string_append (self->text, clause->is_any ? "any " : "");
  start = scanner->at;
  closer = nb_scanner_open (scanner);
  do
    if (!read_letter (self, clause))
      return FALSE;
  while (take_word (scanner, ","));
  if (closer != 0 && !nb_scanner_close (scanner, closer, self->error))
    return FALSE;
  if (!take_arrow (scanner))
    return refuse (self, scanner->at, NB_ERROR_PARSE,
                   _ ("An arrow belongs here, as in (a,b) -> (a-k,b)."));
  if (!clause->is_any && clause->n_letters < self->n_numbers)
    return refuse (
        self, start, NB_ERROR_PARSE,
        _ ("Give every number a letter. To speak of only some of them, put “any” in front."));
  for (guint i = 0; clause->is_any && i < clause->n_letters; i++)
    clause->n_ways *= self->n_numbers - i;
  g_string_append (self->text, ") -> ");
  return TRUE;
}

/* Takes over @formula, which may be NULL. */
static gboolean
keep_formula (Reader *self, NbFormula *formula, guint32 *offset)
{
  static const guint8 padding[sizeof (guint64)];

  if (formula == NULL)
    return FALSE;
  *offset = self->formulas->len;
  g_byte_array_append (self->formulas, (guint8 *) formula, nb_formula_get_size (formula));
  g_byte_array_append (self->formulas, padding, -self->formulas->len % sizeof padding);
  g_string_append (self->text, nb_formula_get_text (formula));
  self->used |= nb_formula_get_names (formula);
  self->largest_constant = MIN (
      MAX (self->largest_constant, nb_formula_get_largest_constant (formula)), NB_MOST_CHOICE + 1);
  g_free (formula);
  return TRUE;
}

static gboolean
read_list (Reader *self, NbClause *clause)
{
  NbScanner *scanner = self->scanner;
  guint start = scanner->at, count = 0;
  char closer = nb_scanner_open (scanner);
  gboolean goes_on = TRUE;

  for (; goes_on && count < clause->n_letters; goes_on = take_word (scanner, ","))
    {
      NbFormula *result = nb_formula_read_number (scanner, nb_formula_letters, self->error);

      self->never_grows &= result != NULL && nb_formula_is_at_most (result, clause->letters[count]);
      g_string_append_c (self->text, count > 0 ? ',' : '(');
      if (!keep_formula (self, result, &clause->results[clause->n_lists][count++]))
        return FALSE;
    }
  if (goes_on || (count < clause->n_letters && (closer == 0 || is_at_end (*scanner))))
    return nb_scanner_fail (scanner, start, self->error, NB_ERROR_PARSE,
                            NB_NGETTEXT ("This list needs %u entry: what each letter becomes.",
                                         "This list needs %u entries: what each letter becomes.",
                                         clause->n_letters),
                            clause->n_letters);
  g_string_append_c (self->text, ')');
  clause->n_lists++;
  return closer == 0 || nb_scanner_close (scanner, closer, self->error);
}

static gboolean
read_after (Reader *self, NbClause *clause)
{
  NbScanner *scanner = self->scanner;

  if (!read_list (self, clause))
    return FALSE;
  if (take_word (scanner, "+"))
    {
      if (clause->is_any)
        return refuse (self, scanner->at, NB_ERROR_PARSE,
                       _ ("A clause with “any” cannot leave two games."));
      g_string_append (self->text, " + ");
      self->splits = TRUE;
      self->never_grows = FALSE;
      if (!read_list (self, clause))
        return FALSE;
    }
  if (!take_word (scanner, "if"))
    return TRUE;
  g_string_append (self->text, " if ");
  return keep_formula (self, nb_formula_read_test (scanner, nb_formula_letters, self->error),
                       &clause->condition);
}

static gboolean
read_clause (Reader *self)
{
  guint start = self->scanner->at;
  NbClause clause = { 0 };

  if (self->clauses->len == NB_MOST_CLAUSES)
    return refuse (self, start, NB_ERROR_LIMIT, _ ("A rule has at most 32 clauses."));
  if (has_before (*self->scanner))
    {
      if (!read_before (self, &clause))
        return FALSE;
    }
  else if (self->clauses->len == 0)
    return refuse (self, start, NB_ERROR_PARSE,
                   _ ("A rule says what the numbers become, as in (a,b) -> (a-k,b)."));
  else
    {
      NbClause last = g_array_index (self->clauses, NbClause, self->clauses->len - 1);

      clause = (NbClause){ last.is_any, last.n_letters, .n_ways = last.n_ways };
      memcpy (clause.letters, last.letters, sizeof clause.letters);
    }
  self->used = 0;
  if (!read_after (self, &clause))
    return FALSE;
  for (guint32 rest = self->used & ~get_own_letters (&clause); rest != 0; rest &= rest - 1)
    {
      if (clause.n_chosen == NB_MOST_CHOSEN)
        return refuse (self, start, NB_ERROR_LIMIT,
                       _ ("A clause may leave at most three letters for the mover to choose."));
      clause.chosen[clause.n_chosen++] = __builtin_ctz (rest);
    }
  g_array_append_val (self->clauses, clause);
  self->n_ways += clause.n_ways;
  return self->n_ways <= NB_MOST_CHOICE
         || refuse (self, start, NB_ERROR_LIMIT,
                    _ ("This rule has too many ways to pick its heaps."));
}

static NbMoveRule *
put_together (Reader *self, gsize *size)
{
  gsize start = sizeof (NbMoveRule) + self->clauses->len * sizeof (NbClause);
  NbMoveRule *rule;

  start += -start % sizeof (guint64);
  *size = start + self->formulas->len + self->text->len + 1;
  rule = g_malloc0 (*size);
  *rule = (NbMoveRule){ { NULL },
                        self->n_numbers,
                        self->clauses->len,
                        self->largest_constant,
                        start + self->formulas->len,
                        self->splits,
                        self->never_grows };
  memcpy ((char *) rule + start, self->formulas->data, self->formulas->len);
  memcpy ((char *) rule + rule->text, self->text->str, self->text->len + 1);
  for (guint i = 0; i < rule->n_clauses; i++)
    {
      NbClause *clause = &rule->clauses[i];

      *clause = g_array_index (self->clauses, NbClause, i);
      clause->condition += clause->condition != 0 ? start : 0;
      for (guint list = 0; list < clause->n_lists; list++)
        for (guint letter = 0; letter < clause->n_letters; letter++)
          clause->results[list][letter] += start;
    }
  return rule;
}

static gboolean
read_clauses (Reader *self)
{
  NbScanner *scanner = self->scanner;
  guint start = scanner->at;
  gboolean chooses = FALSE;

  do
    {
      nb_scanner_take_spaces (scanner);
      g_string_append (self->text, self->clauses->len > 0 ? "; " : "");
      if (!read_clause (self))
        return FALSE;
      chooses |= g_array_index (self->clauses, NbClause, self->clauses->len - 1).n_chosen > 0;
    }
  while (take_word (scanner, ";") && !is_at_end (*scanner));
  if (!is_at_end (*scanner))
    return refuse (
        self, scanner->at, NB_ERROR_PARSE,
        _ ("The clause ends here. Go on with “if” and a condition, or with “;” and another clause."));
  return !chooses || self->largest_constant <= NB_MOST_CHOICE
         || refuse (
             self, start, NB_ERROR_LIMIT,
             _ ("Where the mover chooses a letter, no number in the rule may be above 65,534."));
}

NbMoveRule *
nb_move_rule_read (NbScanner *scanner, guint n_numbers, gsize *size, GError **error)
{
  g_autoptr (GArray) clauses = g_array_new (FALSE, FALSE, sizeof (NbClause));
  g_autoptr (GByteArray) formulas = g_byte_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { scanner, error, n_numbers, 0, FALSE, TRUE, clauses, formulas, text };

  return read_clauses (&reader) ? put_together (&reader, size) : NULL;
}
