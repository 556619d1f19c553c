/* The chosen letters are nested loops. Each result is worked out in the loop of its last letter.
 * Where it is a straight line in that letter, that also tells where the loop starts and ends. */

#include "games/invented/nb-rule-moves.h"

#define ANY_CODE G_MAXUINT64

typedef struct
{
  const NbMoveRule *rule;
  const NbNumbers *wish;
  guint64 only; /* The one code to try, or ANY_CODE. */
  NbRuleMoveVisitor visit;
  gpointer data;
  NbNumbers before;
  gint64 most; /* For a chosen letter. */
  gint64 limit;
  guint64 tries;

  const NbClause *clause;
  const NbFormula *condition;   /* Or NULL. */
  guint heaps[NB_MOST_NUMBERS]; /* That the clause's letters stand for. */
  gint64 values[NB_N_LETTERS];
  NbRuleMove move;
} Search;

typedef struct
{
  const NbFormula *formula;
  gint64 *number;
  gint64 wanted;
  gboolean is_line;
  NbLinear line;
} Result;

static guint
get_shift (guint level)
{
  return (NB_MOST_CHOSEN - 1 - level) * NB_CHOICE_BITS;
}

/* Those that need no letter outside @known, and if @needed is not 0, one in that. */
static guint
list_results (Search *self, guint32 known, guint32 needed, Result *results)
{
  guint count = 0;

  for (guint list = 0; list < self->clause->n_lists; list++)
    for (guint i = 0; i < self->clause->n_letters; i++)
      {
        const NbFormula *formula =
            nb_move_rule_get_formula (self->rule, self->clause->results[list][i]);
        guint32 names = nb_formula_get_names (formula);

        if ((names & ~known) == 0 && (needed == 0 || (names & needed) != 0))
          results[count++] =
              (Result){ formula, &self->move.lists[list].at[self->heaps[i]],
                        list == 0 && self->wish != NULL ? self->wish->at[self->heaps[i]]
                                                        : NB_ANY_NUMBER };
      }
  return count;
}

static inline gboolean
work_out (Search *self, const Result *results, guint count, gint64 value)
{
  for (const Result *result = results; result < results + count; result++)
    if (result->is_line)
      *result->number = result->line.base + result->line.slope * value;
    else if (!nb_formula_evaluate (result->formula, self->values, result->number)
             || *result->number < 0
             || (result->wanted != NB_ANY_NUMBER && *result->number != result->wanted))
      return FALSE;
  return TRUE;
}

static inline gboolean
finish (Search *self, gboolean is_allowed)
{
  NbRuleMove *move = &self->move;
  gboolean changes = move->n_lists > 1;
  gint64 holds;

  if (!is_allowed && (!nb_formula_evaluate (self->condition, self->values, &holds) || !holds))
    return TRUE;
  move->passes_limit = FALSE;
  for (guint i = 0; i < self->rule->n_numbers; i++)
    {
      changes |= move->lists[0].at[i] != self->before.at[i];
      move->passes_limit |=
          move->lists[0].at[i] > self->limit || move->lists[1].at[i] > self->limit;
    }
  return !changes || self->visit (move, self->data);
}

static gboolean
choose (Search *self, guint level, guint32 known, guint64 code)
{
  guint letter = self->clause->chosen[level];
  gint64 only = (gint64) (self->only >> get_shift (level) & G_MAXUINT16);
  NbSpan span = { 1, self->most };
  Result results[2 * NB_MOST_NUMBERS];
  guint count = list_results (self, known |= 1U << letter, 1U << letter, results);
  gboolean is_allowed = self->condition == NULL
                        || nb_formula_narrow (self->condition, self->values, letter, known, &span);

  if (self->only != ANY_CODE)
    span = (NbSpan){ MAX (span.least, only), MIN (span.most, only) };
  for (Result *result = results; result < results + count; result++)
    {
      result->is_line = nb_formula_find_line (result->formula, self->values, letter, &result->line);
      if (result->is_line)
        nb_span_keep_at_least (&span, result->line, MAX (result->wanted, 0));
      if (result->is_line && result->wanted != NB_ANY_NUMBER)
        nb_span_keep_at_most (&span, result->line, result->wanted);
    }
  for (gint64 value = span.least; value <= span.most; value++)
    {
      self->values[letter] = value;
      self->move.code = code | (guint64) value << get_shift (level);
      if (++self->tries > NB_MOST_RULE_TRIES)
        return FALSE;
      if (work_out (self, results, count, value)
          && !(level + 1 < MIN (self->clause->n_chosen, NB_MOST_CHOSEN)
                   ? choose (self, level + 1, known, self->move.code)
                   : finish (self, is_allowed)))
        return FALSE;
    }
  return TRUE;
}

/* The digits of @way pick each heap in turn from those that are left. Returns the letters. */
static guint32
give_letters (Search *self, guint way)
{
  guint32 known = 0, taken = 0;

  g_assert (self->clause->n_letters <= self->rule->n_numbers);
  for (guint i = 0; i < self->clause->n_letters; i++)
    {
      guint32 free_heaps = ~taken;

      for (guint skip = way % (self->rule->n_numbers - i); skip > 0; skip--)
        free_heaps &= free_heaps - 1;
      way /= self->rule->n_numbers - i;
      self->heaps[i] = __builtin_ctz (free_heaps);
      taken |= 1U << self->heaps[i];
      self->values[self->clause->letters[i]] = self->before.at[self->heaps[i]];
      known |= 1U << self->clause->letters[i];
    }
  for (guint i = 0; self->wish != NULL && i < self->rule->n_numbers; i++)
    if ((taken >> i & 1) == 0 && self->wish->at[i] != NB_ANY_NUMBER
        && self->wish->at[i] != self->before.at[i])
      return 0;
  return known;
}

static gboolean
try_way (Search *self, guint way, guint64 code)
{
  guint32 known = give_letters (self, way);
  Result results[2 * NB_MOST_NUMBERS];

  self->move.code = code;
  self->move.lists[0] = self->before;
  self->move.lists[1] = (NbNumbers){ 0 };
  if (known == 0 || !work_out (self, results, list_results (self, known, 0, results), 0))
    return TRUE;
  return self->clause->n_chosen > 0 ? choose (self, 0, known, code)
                                    : finish (self, self->condition == NULL);
}

static NbRuleVisit
search (
    const NbTerm *term, const NbNumbers *wish, guint64 only, NbRuleMoveVisitor visit, gpointer data)
{
  const NbMoveRule *rule = nb_term_get_move_rule (term);
  Search self = { rule,
                  wish,
                  only,
                  visit,
                  data,
                  nb_term_get_numbers (term),
                  .limit = nb_get_number_limit (rule->n_numbers) };
  guint64 first_way = 0, only_way = only >> NB_MOST_CHOSEN * NB_CHOICE_BITS;

  for (guint i = 0; i < rule->n_numbers; i++)
    self.most += self.before.at[i];
  self.most = MAX (self.most, rule->largest_constant);
  for (guint i = 0; i < rule->n_clauses; first_way += rule->clauses[i++].n_ways)
    {
      self.clause = &rule->clauses[i];
      self.condition = self.clause->condition != 0
                           ? nb_move_rule_get_formula (rule, self.clause->condition)
                           : NULL;
      self.move.clause = i;
      self.move.n_lists = self.clause->n_lists;
      for (guint64 way = first_way; way < first_way + self.clause->n_ways; way++)
        if ((only == ANY_CODE || way == only_way)
            && !try_way (&self, way - first_way, way << NB_MOST_CHOSEN * NB_CHOICE_BITS))
          return self.tries > NB_MOST_RULE_TRIES ? NB_RULE_VISIT_TOO_LONG : NB_RULE_VISIT_STOPPED;
    }
  return NB_RULE_VISIT_DONE;
}

NbRuleVisit
nb_rule_visit_moves (const NbTerm *term,
                     const NbNumbers *wish,
                     NbRuleMoveVisitor visit,
                     gpointer data)
{
  return search (term, wish, ANY_CODE, visit, data);
}

static gboolean
keep (const NbRuleMove *move, gpointer kept)
{
  *(NbRuleMove *) kept = *move;
  return FALSE;
}

gboolean
nb_rule_find_move (const NbTerm *term, guint64 code, NbRuleMove *move)
{
  return code != ANY_CODE && search (term, NULL, code, keep, move) == NB_RULE_VISIT_STOPPED
         && move->code == code;
}
