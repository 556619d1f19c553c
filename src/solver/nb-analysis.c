#include "solver/nb-analysis.h"

static gsize
size_for (const NbPosition *position)
{
  return sizeof (NbAnalysis) + position->n_terms * sizeof (NbTermAnalysis);
}

static gboolean
append_unknown (const NbTerm *part, gpointer nimbers)
{
  return nb_append_state (NB_UNKNOWN, nimbers);
}

NbAnalysis *
nb_analysis_new (NbPosition *position)
{
  NbAnalysis *self = g_atomic_rc_box_alloc0 (size_for (position));

  self->position = nb_position_ref (position);
  self->nimber = NB_UNKNOWN;
  self->wins = g_array_new (FALSE, FALSE, sizeof (NbMove));
  self->different_wins = g_array_new (FALSE, FALSE, sizeof (guint));
  self->part_nimbers = g_array_sized_new (FALSE, FALSE, sizeof (guint64), position->n_terms);
  for (guint i = 0; i < position->n_terms; i++)
    {
      NbTermAnalysis *term = &self->terms[i];

      term->nimber = term->searched_length = NB_UNKNOWN;
      term->first_part = self->part_nimbers->len;
      nb_term_visit_parts (&position->terms[i], append_unknown, self->part_nimbers);
      term->n_parts = self->part_nimbers->len - term->first_part;
    }
  return self;
}

NbAnalysis *
nb_analysis_copy (const NbAnalysis *self)
{
  NbAnalysis *copy = (NbAnalysis *) g_atomic_rc_box_dup (size_for (self->position), self);

  nb_position_ref (copy->position);
  copy->part_nimbers = g_array_copy (self->part_nimbers);
  copy->wins = g_array_copy (self->wins);
  copy->different_wins = g_array_copy (self->different_wins);
  copy->unsolved = g_strdup (self->unsolved);
  if (self->reason != NULL)
    {
      nb_reason_ref (copy->reason);
      nb_reason_ref (copy->plain_reason);
    }
  for (guint i = 0; i < copy->position->n_terms; i++)
    if (copy->terms[i].moves != NULL)
      g_array_ref (copy->terms[i].moves);
  return copy;
}

NbAnalysis *
nb_analysis_ref (NbAnalysis *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbAnalysis *self = data;

  for (guint i = 0; i < self->position->n_terms; i++)
    g_clear_pointer (&self->terms[i].moves, g_array_unref);
  g_array_unref (self->part_nimbers);
  g_array_unref (self->wins);
  g_array_unref (self->different_wins);
  g_free (self->unsolved);
  g_clear_pointer (&self->reason, nb_reason_unref);
  g_clear_pointer (&self->plain_reason, nb_reason_unref);
  nb_position_unref (self->position);
}

void
nb_analysis_unref (NbAnalysis *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* The terms that a move leaves. The second has no rules if there is only one. */
typedef NbTerm Result[2];

static guint
hash_result (gconstpointer data)
{
  const NbTerm *left = data;

  return nb_term_hash (&left[0]) * 31 + left[1].state;
}

static gboolean
results_are_alike (gconstpointer a, gconstpointer b)
{
  return nb_term_is_alike (a, b) && nb_term_equal ((const NbTerm *) a + 1, (const NbTerm *) b + 1);
}

static void
add_different_wins (NbAnalysis *self, const NbTermAnalysis *term)
{
  g_autofree Result *results = g_new0 (Result, term->n_wins);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_result, results_are_alike);

  for (guint i = 0, index = term->first_win; i < term->n_wins; i++, index++)
    {
      NbMove win = nb_analysis_get_win (self, index);
      NbOption option = { 0 };

      nb_position_get_option (self->position, win, &option, NULL);
      for (guint k = 0; k < option.n_terms; k++)
        results[i][k] = nb_term_with_state (&self->position->terms[win.term], option.states[k]);
      if (g_hash_table_add (seen, results[i]))
        g_array_append_val (self->different_wins, index);
    }
}

void
nb_analysis_conclude (NbAnalysis *self, NbOutcome outcome, GArray *wins)
{
  g_array_unref (self->wins);
  self->wins = wins;
  g_array_set_size (self->different_wins, 0);
  for (guint i = 0; i < self->position->n_terms; i++)
    self->terms[i].n_wins = 0;
  for (guint i = wins->len; i-- > 0;)
    {
      NbTermAnalysis *term = &self->terms[g_array_index (wins, NbMove, i).term];

      term->first_win = i;
      term->n_wins++;
    }
  for (const NbTermAnalysis *term = self->terms; term < self->terms + self->position->n_terms;
       term++)
    if (term->n_wins > 1)
      add_different_wins (self, term);
    else
      g_array_append_vals (self->different_wins, &term->first_win, term->n_wins);
  self->outcome = outcome;
}

guint
nb_analysis_count_unknown_terms (const NbAnalysis *self)
{
  guint count = 0;

  for (guint i = 0; i < self->position->n_terms; i++)
    count += self->terms[i].nimber == NB_UNKNOWN;
  return count;
}

gboolean
nb_analysis_is_whole (const NbAnalysis *self, gboolean needs_nimbers)
{
  return self->outcome != NB_OUTCOME_UNKNOWN && !self->may_lack_wins
         && (!needs_nimbers || nb_analysis_count_unknown_terms (self) == 0);
}

guint64
nb_analysis_get_nimber_of (const NbAnalysis *self, guint first, guint count)
{
  guint64 nimber = 0;

  for (guint term = first; term < first + count; term++)
    {
      if (self->terms[term].nimber == NB_UNKNOWN)
        return NB_UNKNOWN;
      nimber ^= self->terms[term].nimber;
    }
  return nimber;
}

void
nb_analysis_list_moves_to (const NbAnalysis *self, guint term, guint64 nimber, GArray *moves)
{
  const GArray *valued = self->terms[term].moves;
  NbMove move;

  if (valued == NULL && nb_position_find_move_to_nimber (self->position, term, nimber, &move))
    g_array_append_val (moves, move);
  for (guint i = 0; valued != NULL && i < valued->len; i++)
    if (g_array_index (valued, NbValuedMove, i).nimber == nimber)
      g_array_append_vals (moves, &(NbMove){ term, g_array_index (valued, NbValuedMove, i).code },
                           1);
}

NbTerm
nb_analysis_get_left (const NbAnalysis *self, guint term, guint index)
{
  NbMove move = { term, g_array_index (self->terms[term].moves, NbValuedMove, index).code };
  NbOption option = { 0 };

  nb_position_get_option (self->position, move, &option, NULL);
  return nb_term_with_state (&self->position->terms[term], option.states[0]);
}

void
nb_analysis_value_move (NbAnalysis *self, guint term, guint index, guint64 nimber)
{
  NbTermAnalysis *known = &self->terms[term];
  g_autoptr (GArray) shared = known->moves;

  known->moves = g_array_copy (shared);
  g_array_index (known->moves, NbValuedMove, index).nimber = nimber;
  known->has_unvalued_moves = FALSE;
  for (guint i = 0; i < known->moves->len; i++)
    known->has_unvalued_moves |= g_array_index (known->moves, NbValuedMove, i).nimber == NB_UNKNOWN;
}

guint64
nb_analysis_get_option_nimber (const NbAnalysis *self, NbMove move)
{
  const NbTerm *term = &self->position->terms[move.term];
  const GArray *valued = self->terms[move.term].moves;
  NbOption option;

  if (nb_term_theory (term)->get_nimber != NULL
      && nb_position_get_option (self->position, move, &option, NULL))
    {
      guint64 nimber = 0;

      for (guint i = 0; i < option.n_terms; i++)
        nimber ^= nb_term_theory (term)->get_nimber (&(NbTerm){ term->rules, option.states[i] });
      return nimber;
    }
  for (guint i = 0; valued != NULL && i < valued->len; i++)
    if (g_array_index (valued, NbValuedMove, i).code == move.code)
      return g_array_index (valued, NbValuedMove, i).nimber;
  return NB_UNKNOWN;
}

guint64
nb_analysis_get_nimber_after (const NbAnalysis *self, NbMove move)
{
  guint64 own = nb_analysis_get_option_nimber (self, move), before, after;

  if (self->position->misere || own == NB_UNKNOWN)
    return NB_UNKNOWN;
  if (self->nimber != NB_UNKNOWN)
    return self->nimber ^ self->terms[move.term].nimber ^ own;
  before = nb_analysis_get_nimber_of (self, 0, move.term);
  after = nb_analysis_get_nimber_of (self, move.term + 1, self->position->n_terms - move.term - 1);
  return before == NB_UNKNOWN || after == NB_UNKNOWN ? NB_UNKNOWN : before ^ own ^ after;
}

NbOutcome
nb_analysis_get_outcome_after (const NbAnalysis *self, NbMove move)
{
  const NbTermAnalysis *term = &self->terms[move.term];

  if (self->outcome == NB_OUTCOME_UNKNOWN)
    return NB_OUTCOME_UNKNOWN;

  for (guint i = 0; i < term->n_wins; i++)
    if (nb_analysis_get_win (self, term->first_win + i).code == move.code)
      return NB_OUTCOME_P;
  return self->may_lack_wins && nb_analysis_get_nimber_after (self, move) == NB_UNKNOWN
             ? NB_OUTCOME_UNKNOWN
             : NB_OUTCOME_N;
}

static guint64
get_term_length (const NbAnalysis *self, guint term)
{
  return self->terms[term].searched_length != NB_UNKNOWN
             ? self->terms[term].searched_length
             : nb_term_longest_game (&self->position->terms[term]);
}

guint64
nb_analysis_get_length (const NbAnalysis *self)
{
  guint64 total = 0;

  for (guint i = 0; i < self->position->n_terms; i++)
    if (!g_uint64_checked_add (&total, total, get_term_length (self, i)))
      return NB_UNKNOWN;
  return total;
}

gboolean
nb_analysis_lacks_length (const NbAnalysis *self)
{
  for (guint i = 0; i < self->position->n_terms; i++)
    if (get_term_length (self, i) == NB_UNKNOWN)
      return TRUE;
  return FALSE;
}

/* The total may outgrow 64 bits, so it is kept in two decimal halves. */
char *
nb_analysis_describe_length (const NbAnalysis *self)
{
  const guint64 base = G_GUINT64_CONSTANT (1000000000000000000);
  g_autofree char *digits = NULL;
  guint64 high = 0, low = 0;

  for (guint i = 0; i < self->position->n_terms; i++)
    {
      guint64 length = get_term_length (self, i);

      if (length == NB_UNKNOWN)
        return NULL;
      high += (low + length) / base;
      low = (low + length) % base;
    }
  if (high == 0 && low == 0)
    return NULL;
  digits = high > 0 ? g_strdup_printf ("%" PRIu64 "%018" PRIu64, high, low)
                    : g_strdup_printf ("%" PRIu64, low);
  return g_strdup_printf (NB_NGETTEXT ("The game can last %s more move.",
                                       "The game can last up to %s more moves.",
                                       high > 0 ? base + low : low),
                          digits);
}

static const char *
cite_for_parts (const NbPosition *position)
{
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    {
      g_autoptr (GArray) parts = nb_term_list_parts (term);

      for (guint i = 0; i < parts->len; i++)
        {
          const NbTerm *part = &g_array_index (parts, NbTerm, i);
          const char *theorem = nb_term_prove (part).theorem;

          if (theorem != NULL && nb_term_longest_game_up_to_two (part) > 1)
            return theorem;
        }
    }
  return NULL;
}

const char *
nb_analysis_cite_theorem (const NbAnalysis *self)
{
  g_autoptr (NbPosition) after = NULL;

  if (self->may_lack_wins && self->nimber == NB_UNKNOWN && self->wins->len > 0)
    after = nb_position_play (self->position, nb_analysis_get_win (self, 0), NULL);
  if (self->position->misere)
    return after != NULL ? nb_position_prove (after).theorem : NULL;
  return self->outcome != NB_OUTCOME_UNKNOWN
             ? cite_for_parts (after != NULL ? after : self->position)
             : NULL;
}

const char *
nb_outcome_to_string (NbOutcome outcome)
{
  static const char *const symbols[] = {
    [NB_OUTCOME_UNKNOWN] = "?", [NB_OUTCOME_P] = "P", [NB_OUTCOME_N] = "N"
  };

  return symbols[outcome];
}

char *
nb_nimber_to_string (guint64 nimber)
{
  return nimber == NB_UNKNOWN ? g_strdup ("∗?") : g_strdup_printf ("∗%" PRIu64, nimber);
}

const char *
nb_outcome_describe (NbOutcome outcome)
{
  if (outcome == NB_OUTCOME_UNKNOWN)
    return _ ("Not solved");
  return outcome == NB_OUTCOME_P ? _ ("The previous player wins") : _ ("The next player wins");
}
