#include "games/coin-rule/nb-coin-clauses.h"

#define MOST_CLAUSES 32
#define MOST_RUNS 64

typedef struct
{
  NbScanner *scanner;
  GString *text;
  GError **error;
} Reader;

static void
clear_run (gpointer data)
{
  NbCoinRun *run = data;

  g_free (run->first);
  g_free (run->last);
}

static void
clear_clause (gpointer data)
{
  NbCoinClause *clause = data;

  g_array_unref (clause->runs);
  g_free (clause->condition);
}

void
nb_coin_clauses_clear (NbCoinClauses *self)
{
  g_clear_pointer (&self->clauses, g_array_unref);
  if (self->text != NULL)
    g_string_free (g_steal_pointer (&self->text), TRUE);
}

static gboolean
refuse (Reader *self, guint at, NbError code, const char *cause)
{
  return nb_scanner_fail (self->scanner, at, self->error, code, "%s", cause);
}

/* Moves past @word and the spaces around it, and copies it as @tidied. */
static gboolean
take (Reader *self, const char *word, const char *tidied)
{
  guint length;

  nb_scanner_take_spaces (self->scanner);
  length = nb_scanner_measure_word (self->scanner, word);
  if (length == 0 || (g_ascii_isalpha (*word) && nb_scanner_is_letter (self->scanner, length)))
    return FALSE;
  self->scanner->at += length + nb_scanner_count_spaces (self->scanner, length);
  g_string_append (self->text, tidied);
  return TRUE;
}

static gboolean
is_at_end (NbScanner scanner)
{
  nb_scanner_take_spaces (&scanner);
  return nb_scanner_peek (&scanner, 0) == 0 || nb_scanner_take_any (&scanner, ")]}");
}

static gboolean
note_formula (Reader *self, NbCoinClause *clause, const NbFormula *formula)
{
  if (formula == NULL)
    return FALSE;
  g_string_append (self->text, nb_formula_get_text (formula));
  clause->chosen |= nb_formula_get_names (formula) & ~(1U << NB_RIGHTMOST_LETTER);
  clause->cost += nb_formula_get_cost (formula);
  return TRUE;
}

static gboolean
read_place (Reader *self, NbCoinClause *clause, NbFormula **place)
{
  *place = nb_formula_read_number (self->scanner, nb_formula_letters, self->error);
  return note_formula (self, clause, *place);
}

static gboolean
read_run (Reader *self, NbCoinClause *clause)
{
  NbCoinRun *run;

  if (clause->runs->len == MOST_RUNS)
    return refuse (self, self->scanner->at, NB_ERROR_LIMIT,
                   _ ("A clause lists at most 64 places."));
  g_array_set_size (clause->runs, clause->runs->len + 1);
  run = &g_array_index (clause->runs, NbCoinRun, clause->runs->len - 1);
  return read_place (self, clause, &run->first)
         && (!take (self, "..", "..") || read_place (self, clause, &run->last));
}

static gboolean
read_clause (Reader *self, GArray *clauses, NbDirection direction)
{
  NbCoinClause *clause;

  nb_scanner_take_spaces (self->scanner);
  if (clauses->len == MOST_CLAUSES)
    return refuse (self, self->scanner->at, NB_ERROR_LIMIT, _ ("A rule has at most 32 clauses."));
  g_array_append_vals (clauses,
                       &(NbCoinClause){ direction, self->scanner->at,
                                        g_array_new (FALSE, TRUE, sizeof (NbCoinRun)) },
                       1);
  clause = &g_array_index (clauses, NbCoinClause, clauses->len - 1);
  g_array_set_clear_func (clause->runs, clear_run);
  do
    if (!read_run (self, clause))
      return FALSE;
  while (take (self, ",", ","));
  if (take (self, "if", " if "))
    {
      clause->condition = nb_formula_read_test (self->scanner, nb_formula_letters, self->error);
      if (!note_formula (self, clause, clause->condition))
        return FALSE;
    }
  return __builtin_popcount (clause->chosen) <= NB_MOST_COIN_LETTERS
         || refuse (self, clause->start, NB_ERROR_LIMIT,
                    _ ("A clause may leave at most three letters for the mover to choose."));
}

static gboolean
read_direction (Reader *self, GArray *clauses, NbDirection direction)
{
  while (read_clause (self, clauses, direction))
    {
      if (!take (self, ";", "") || is_at_end (*self->scanner))
        return TRUE;
      g_string_append (self->text, "; ");
    }
  return FALSE;
}

gboolean
nb_coin_clauses_read (NbCoinClauses *self, NbScanner *scanner, GError **error)
{
  Reader reader = { scanner, g_string_new (NULL), error };
  guint end;

  *self = (NbCoinClauses){ g_array_new (FALSE, FALSE, sizeof (NbCoinClause)), reader.text };
  g_array_set_clear_func (self->clauses, clear_clause);
  if (!read_direction (&reader, self->clauses, NB_ACROSS))
    return FALSE;
  end = scanner->at;
  if (take (&reader, "by", " by "))
    {
      self->by = end;
      if (!read_direction (&reader, self->clauses, NB_DOWN))
        return FALSE;
    }
  return is_at_end (*scanner)
         || refuse (
             &reader, scanner->at, NB_ERROR_PARSE,
             _ ("This does not belong in a clause. List the places with commas, as in k,n, or write a run, as in k..n."));
}
