/* A clause is known by its spelling, once its letters are renamed. What is spelled in any other way
 * is quoted, so that no sentence rests on a guess. */

#include "games/invented/nb-rule-words.h"

#include "core/nb-words.h"
#include "games/invented/nb-invented-art.h"

const NbClausePattern nb_clause_patterns[NB_CLAUSE_OTHER] = {
  [NB_CLAUSE_TAKE_ANY] = { 1, "(X-K)", "" },
  [NB_CLAUSE_TAKE_UP_TO] = { 1, "(X-K)", "K <= #" },
  [NB_CLAUSE_TAKE_EXACTLY] = { 1, "(X-#)", "" },
  [NB_CLAUSE_TAKE_SAME] = { 2, "(X-K,Y-K)", "" },
  [NB_CLAUSE_TAKE_FROM_TWO] = { 2, "(X-J,Y-K)", "" },
  [NB_CLAUSE_TAKE_MULTIPLE] = { 2, "(X-K*Y,Y)", "Y > 0" },
  [NB_CLAUSE_MOVE_ON] = { 2, "(X-K,Y+K)", "" },
  [NB_CLAUSE_EVEN_OUT] = { 2, "(X-K,Y+K)", "X-K >= Y+K" },
  [NB_CLAUSE_EMPTY_AND_DIVIDE] = { 2, "(K,Y-K)", "K < Y" },
  [NB_CLAUSE_SPLIT] = { 1, "(K) + (X-K)", "K < X" },
  [NB_CLAUSE_SPLIT_UNEQUALLY] = { 1, "(K) + (X-K)", "2K < X" },
};

static const struct
{
  const char *pattern, *sentence;
} provisos[NB_N_PROVISOS] = {
  { "" },
  { "odd(K)", N_ ("The amount must be odd.") },
  { "even(K)", N_ ("The amount must be even.") },
  { "square(K)", N_ ("The amount must be a square number.") },
  { "prime(K)", N_ ("The amount must be a prime number.") },
  { "2K <= X", N_ ("The amount must be at most half of the heap.") },
  { "X mod K = 0", N_ ("The amount must divide the size of the heap.") },
  { "K < X", N_ ("At least one chip must stay in the heap.") },
  { "odd(X)", N_ ("Do that only to a heap of odd size.") },
  { "even(X)", N_ ("Do that only to a heap of even size.") },
};

const char *
nb_proviso_get_pattern (NbProviso proviso)
{
  return provisos[proviso].pattern;
}

gboolean
nb_proviso_fits (NbProviso proviso, NbClauseKind kind)
{
  gboolean has_amount = kind == NB_CLAUSE_TAKE_ANY || kind == NB_CLAUSE_TAKE_UP_TO
                        || kind == NB_CLAUSE_TAKE_SAME || kind == NB_CLAUSE_MOVE_ON
                        || kind == NB_CLAUSE_EVEN_OUT;
  gboolean has_one_heap = kind != NB_CLAUSE_OTHER && nb_clause_patterns[kind].n_heaps == 1;

  return (has_amount || strchr (provisos[proviso].pattern, 'K') == NULL)
         && (has_one_heap || strchr (provisos[proviso].pattern, 'X') == NULL);
}

static const char *
get_text (const NbMoveRule *rule, guint32 formula)
{
  return nb_formula_get_text (nb_move_rule_get_formula (rule, formula));
}

typedef struct
{
  NbClauseSense sense;
  guint x, y;    /* Among the clause's letters. They are equal for a clause of one heap. */
  guint64 pairs; /* The heaps that it applies to, as bits from get_pair (). */
} Reading;

static guint64
get_pair (guint x, guint y)
{
  return G_GUINT64_CONSTANT (1) << (x * NB_MOST_NUMBERS + y);
}

/* Those that the general sentence of @kind speaks of. */
static guint64
get_usual_pairs (NbClauseKind kind, guint n_numbers)
{
  guint64 pairs = 0;

  for (guint x = 0; x < n_numbers; x++)
    for (guint y = 0; y < n_numbers; y++)
      if (kind == NB_CLAUSE_MOVE_ON ? y == x + 1
                                    : (x == y) == (nb_clause_patterns[kind].n_heaps == 1))
        pairs |= get_pair (x, y);
  return pairs;
}

static char
rename_letter (const NbClause *clause, const Reading *reading, guint letter)
{
  if (letter == clause->letters[reading->x])
    return 'X';
  if (letter == clause->letters[reading->y])
    return 'Y';
  if (clause->n_chosen > 0 && letter == clause->chosen[clause->n_chosen - 1])
    return 'K';
  return clause->n_chosen == 2 && letter == clause->chosen[0] ? 'J' : '?';
}

/* The clause as a pattern would have it, without spaces. NULL if it changes other heaps too. */
static char *
spell_as_pattern (const NbMoveRule *rule, const NbClause *clause, const Reading *reading)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GString *key;

  for (guint i = 0; i < clause->n_letters; i++)
    if (i != reading->x && i != reading->y
        && (clause->n_lists > 1
            || !g_str_equal (get_text (rule, clause->results[0][i]),
                             nb_formula_letters[clause->letters[i]].name)))
      return NULL;
  for (guint list = 0; list < clause->n_lists; list++)
    {
      g_string_append_printf (text, "%s(%s", list > 0 ? "+" : "",
                              get_text (rule, clause->results[list][reading->x]));
      if (reading->y != reading->x)
        g_string_append_printf (text, ",%s", get_text (rule, clause->results[list][reading->y]));
      g_string_append_c (text, ')');
    }
  if (clause->condition != 0)
    g_string_append_printf (text, " if %s", get_text (rule, clause->condition));
  g_string_ascii_down (text);
  key = g_string_new (NULL);
  for (const char *at = text->str; *at != '\0'; at++)
    if (g_ascii_isalpha (*at) && !g_ascii_isalpha (at[-1]) && !g_ascii_isalpha (at[1]))
      g_string_append_c (key, rename_letter (clause, reading, *at - 'a'));
    else if (*at != ' ')
      g_string_append_c (key, *at);
  g_string_replace (key, "≤", "<=", 0);
  g_string_replace (key, "≥", ">=", 0);
  g_string_replace (key, "==", "=", 0);
  g_string_replace (key, "2*K", "2K", 0);
  g_string_replace (key, "(X-K)+(K)", "(K)+(X-K)", 0);
  return g_string_free (key, FALSE);
}

/* Moves *@key past @pattern, if it starts so. */
static gboolean
take (const char **key, const char *pattern, guint *number)
{
  for (; *pattern != '\0'; pattern++)
    if (*pattern == '#')
      {
        for (*number = 0; g_ascii_isdigit (**key) && *number <= NB_LARGEST_CLAUSE_NUMBER; ++*key)
          *number = 10 * *number + g_ascii_digit_value (**key);
        if (*number == 0 || *number > NB_LARGEST_CLAUSE_NUMBER)
          return FALSE;
      }
    else if (*pattern != ' ')
      {
        if (**key != *pattern)
          return FALSE;
        ++*key;
      }
  return TRUE;
}

static gboolean
matches (const char *key, NbClauseSense *sense)
{
  const NbClausePattern *kind = &nb_clause_patterns[sense->kind];
  const char *tests[] = { kind->test, provisos[sense->proviso].pattern }, *joint = "if";

  if (!nb_proviso_fits (sense->proviso, sense->kind) || !take (&key, kind->after, &sense->number))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    if (*tests[i] != '\0')
      {
        if (!take (&key, joint, &sense->number) || !take (&key, tests[i], &sense->number))
          return FALSE;
        joint = "and";
      }
  return *key == '\0';
}

static gboolean
find_sense (const char *key, NbClauseSense *sense)
{
  for (NbClauseKind kind = 0; key != NULL && kind < NB_CLAUSE_OTHER; kind++)
    for (NbProviso proviso = 0; proviso < NB_N_PROVISOS; proviso++)
      {
        *sense = (NbClauseSense){ kind, 0, proviso };
        if (matches (key, sense))
          return TRUE;
      }
  return FALSE;
}

static Reading
read_clause (const NbMoveRule *rule, const NbClause *clause)
{
  for (guint x = 0; x < clause->n_letters; x++)
    for (guint y = 0; y < clause->n_letters; y++)
      {
        Reading reading = { .x = x, .y = y, .pairs = get_pair (x, y) };
        g_autofree char *key = spell_as_pattern (rule, clause, &reading);

        if (!find_sense (key, &reading.sense))
          continue;
        if (clause->is_any)
          reading.pairs =
              get_usual_pairs (x == y ? NB_CLAUSE_TAKE_ANY : NB_CLAUSE_TAKE_SAME, rule->n_numbers);
        else if (reading.sense.kind == NB_CLAUSE_TAKE_SAME
                 || reading.sense.kind == NB_CLAUSE_TAKE_FROM_TWO)
          reading.pairs |= get_pair (y, x);
        return reading;
      }
  return (Reading){ { NB_CLAUSE_OTHER } };
}

typedef struct
{
  const NbMoveRule *rule;
  Reading readings[NB_MOST_CLAUSES];
} Readings;

static Readings
read_rule (const NbMoveRule *rule)
{
  Readings self = { rule };

  for (guint i = 0; i < rule->n_clauses; i++)
    self.readings[i] = read_clause (rule, &rule->clauses[i]);
  return self;
}

static gboolean
get_sense (const Readings *self, guint clause, NbClauseSense *sense)
{
  gboolean is_first = TRUE;
  guint64 pairs = 0;

  *sense = self->readings[clause].sense;
  for (guint i = 0; i < self->rule->n_clauses; i++)
    if (memcmp (&self->readings[i].sense, sense, sizeof *sense) == 0)
      {
        pairs |= self->readings[i].pairs;
        is_first &= i >= clause;
      }
  if (sense->kind != NB_CLAUSE_OTHER
      && pairs == get_usual_pairs (sense->kind, self->rule->n_numbers))
    return is_first;
  *sense = (NbClauseSense){ NB_CLAUSE_OTHER };
  return TRUE;
}

gboolean
nb_rule_get_sense (const NbMoveRule *rule, guint clause, NbClauseSense *sense)
{
  Readings readings = read_rule (rule);

  return get_sense (&readings, clause, sense);
}

static char *
list_letters (const guint32 *letters, guint count, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%c", i > 0 ? separator : "", (char) ('a' + letters[i]));
  return g_string_free (text, FALSE);
}

static char *
write_after (const NbMoveRule *rule, const NbClause *clause)
{
  GString *text = g_string_new ("(");

  for (guint list = 0; list < clause->n_lists; list++)
    for (guint i = 0; i < clause->n_letters; i++)
      g_string_append_printf (text, "%s%s", i > 0 ? "," : (list > 0 ? ") + (" : ""),
                              get_text (rule, clause->results[list][i]));
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

char *
nb_rule_write_clause (const NbMoveRule *rule, guint clause)
{
  const NbClause *own = &rule->clauses[clause];
  g_autofree char *before = list_letters (own->letters, own->n_letters, ",");
  g_autofree char *after = write_after (rule, own);

  return g_strconcat (own->is_any ? "any (" : "(", before, ") -> ", after,
                      own->condition != 0 ? " if " : "",
                      own->condition != 0 ? get_text (rule, own->condition) : "", NULL);
}

static void
quote (GString *text, const NbMoveRule *rule, const NbClause *clause, gboolean is_on_board)
{
  g_autofree char *before = list_letters (clause->letters, clause->n_letters, ",");
  g_autofree char *chosen = list_letters (clause->chosen, clause->n_chosen, ", ");
  g_autofree char *after = write_after (rule, clause);

  /* Translators: in these sentences the first %s is letters, as in "a,b", and the second is what
   * they become, as in "(a-k,b)". */
  g_string_append_printf (
      text,
      clause->is_any && rule->n_numbers > 1
          ? _ ("Turn any of the numbers, called (%s), into %s.")
          : (is_on_board ? _ ("Move the counter from (%s) to %s.") : _ ("Turn (%s) into %s.")),
      before, after);
  if (clause->n_chosen > 0)
    /* Translators: %s is one or more letters. */
    g_string_append_printf (g_string_append_c (text, ' '), _ ("You choose %s."), chosen);
  if (clause->condition != 0)
    /* Translators: %s is a formula. */
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Do that only if %s."),
                            get_text (rule, clause->condition));
}

static int
compare_amounts (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint64 *) a - (int) *(const guint64 *) b;
}

/* The exact amounts with the same proviso share a sentence. NULL unless @clause has the first. */
static GArray *
list_amounts (const Readings *self, guint clause)
{
  g_autoptr (GArray) amounts = g_array_new (FALSE, FALSE, sizeof (guint64));
  NbClauseSense sense;

  for (guint i = 0; i < self->rule->n_clauses; i++)
    if (get_sense (self, i, &sense) && sense.kind == NB_CLAUSE_TAKE_EXACTLY
        && sense.proviso == self->readings[clause].sense.proviso)
      {
        if (i < clause)
          return NULL;
        g_array_append_vals (amounts, &(guint64){ sense.number }, 1);
      }
  g_array_sort (amounts, compare_amounts);
  return g_steal_pointer (&amounts);
}

static char *
say_amounts (const Readings *self, guint clause, gboolean is_on_board)
{
  g_autoptr (GArray) amounts = list_amounts (self, clause);
  g_autofree char *list = amounts != NULL ? nb_words_for_choices (amounts) : NULL;
  guint64 last = amounts != NULL ? g_array_index (amounts, guint64, amounts->len - 1) : 0;

  if (amounts == NULL)
    return g_strdup ("");
  /* Translators: %s is a number, or several as in "1, 3 or 4". The last decides the plural. */
  return g_strdup_printf (
      is_on_board ? NB_NGETTEXT ("Move the counter %s square left or down.",
                                 "Move the counter %s squares left or down.", last)
                  : NB_NGETTEXT ("Take %s chip from a heap.", "Take %s chips from a heap.", last),
      list);
}

/* These three return NULL where they have no sentence. */
static char *
say_of_heaps (NbClauseSense sense)
{
  static const char *const sentences[NB_CLAUSE_OTHER + 1] = {
    [NB_CLAUSE_TAKE_ANY] = N_ ("Take any number of chips from one heap."),
    [NB_CLAUSE_TAKE_SAME] = N_ ("Take the same number of chips from two heaps."),
    [NB_CLAUSE_TAKE_FROM_TWO] = N_ ("Take chips from two heaps, as many from each as you like."),
    [NB_CLAUSE_TAKE_MULTIPLE] = N_ ("Take from one heap a multiple of what another has."),
    [NB_CLAUSE_MOVE_ON] = N_ ("Move chips from a heap to the next one."),
    [NB_CLAUSE_EVEN_OUT] =
        N_ ("Move chips to a smaller heap, but do not make it the larger of the two."),
    [NB_CLAUSE_EMPTY_AND_DIVIDE] = N_ ("Empty one heap, and refill it with part of another."),
    [NB_CLAUSE_SPLIT] = N_ ("Split a heap in two."),
    [NB_CLAUSE_SPLIT_UNEQUALLY] = N_ ("Split a heap into two of different sizes."),
  };

  if (sense.kind == NB_CLAUSE_TAKE_UP_TO)
    return g_strdup_printf (NB_NGETTEXT ("Take up to %u chip from one heap.",
                                         "Take up to %u chips from one heap.", sense.number),
                            sense.number);
  return sentences[sense.kind] != NULL ? g_strdup (_ (sentences[sense.kind])) : NULL;
}

static char *
say_of_counter (NbClauseSense sense)
{
  switch (sense.kind)
    {
    case NB_CLAUSE_TAKE_ANY:
      return g_strdup (_ ("Move the counter any distance left or down."));
    case NB_CLAUSE_TAKE_UP_TO:
      return g_strdup_printf (NB_NGETTEXT ("Move the counter up to %u square left or down.",
                                           "Move the counter up to %u squares left or down.",
                                           sense.number),
                              sense.number);
    case NB_CLAUSE_TAKE_SAME:
      return g_strdup (_ ("Move the counter diagonally down and to the left."));
    case NB_CLAUSE_TAKE_FROM_TWO:
      return g_strdup (_ ("Move the counter to any square that is both lower and further left."));
    case NB_CLAUSE_MOVE_ON:
      return g_strdup (_ ("Move the counter diagonally up and to the left."));
    default:
      return NULL;
    }
}

static char *
say_of_named_heaps (const NbMoveRule *rule, const Reading *reading)
{
  char x = nb_move_rule_name_heap (rule, reading->x), y = nb_move_rule_name_heap (rule, reading->y);
  guint number = reading->sense.number;

  switch (reading->sense.kind)
    {
    case NB_CLAUSE_TAKE_ANY:
      return g_strdup_printf (_ ("Take any number of chips from heap %c."), x);
    case NB_CLAUSE_TAKE_UP_TO:
      return g_strdup_printf (NB_NGETTEXT ("Take up to %u chip from heap %c.",
                                           "Take up to %u chips from heap %c.", number),
                              number, x);
    case NB_CLAUSE_TAKE_EXACTLY:
      return g_strdup_printf (
          NB_NGETTEXT ("Take %u chip from heap %c.", "Take %u chips from heap %c.", number), number,
          x);
    case NB_CLAUSE_TAKE_SAME:
      return g_strdup_printf (_ ("Take the same number of chips from heaps %c and %c."), x, y);
    case NB_CLAUSE_MOVE_ON:
      return g_strdup_printf (_ ("Move chips from heap %c to heap %c."), x, y);
    default:
      return NULL;
    }
}

/* Empty if an earlier clause has said it. */
static char *
describe_clause (const Readings *self, guint index)
{
  const NbClause *clause = &self->rule->clauses[index];
  const Reading *reading = &self->readings[index];
  NbProviso proviso = reading->sense.proviso;
  gboolean is_on_board = self->rule->rules.game->art == &nb_counter_art;
  g_autofree char *sentence = NULL;
  GString *text;
  NbClauseSense sense;
  gboolean is_first = get_sense (self, index, &sense);

  if (is_on_board && strchr (provisos[proviso].pattern, 'X') != NULL)
    sentence = NULL; /* The proviso would speak of a heap. */
  else if (sense.kind == NB_CLAUSE_TAKE_EXACTLY)
    sentence = say_amounts (self, index, is_on_board);
  else if (is_on_board)
    sentence = say_of_counter (sense);
  else if (sense.kind != NB_CLAUSE_OTHER)
    sentence = say_of_heaps (sense);
  else if (!clause->is_any)
    sentence = say_of_named_heaps (self->rule, reading);

  /* A quoted clause speaks only for itself, but a sentence also for those like it. */
  if (sentence != NULL && !is_first)
    return g_strdup ("");
  text = g_string_new (sentence);
  if (sentence != NULL && *sentence != '\0' && proviso != NB_PROVISO_NONE)
    g_string_append_printf (text, " %s", _ (provisos[proviso].sentence));
  if (sentence == NULL)
    quote (text, self->rule, clause, is_on_board);
  return g_string_free (text, FALSE);
}

char *
nb_rule_describe (const NbRules *rules)
{
  Readings readings = read_rule ((const NbMoveRule *) rules);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < readings.rule->n_clauses; i++)
    {
      g_autofree char *words = describe_clause (&readings, i);

      if (text->len == 0)
        g_string_append (text, words);
      else if (*words != '\0')
        /* Translators: %s is a sentence that gives another move to choose from. */
        g_string_append_printf (g_string_append_c (text, ' '), _ ("Or: %s"), words);
    }
  return g_string_free (text, FALSE);
}
