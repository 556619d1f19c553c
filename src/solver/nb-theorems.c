#include "solver/nb-theorems.h"

/* In the units of nb_solver_estimate(). */
#define SLIGHT_WORK 2e6

typedef struct
{
  NbSolver *solver;
  NbAnalysis *analysis;
  guint term;
  guint n_unknown_terms;
  guint64 known_sum;
  GArray *wins;
  gboolean is_complete;
} Deduction;

gboolean
nb_theorems_may_apply (const NbSolver *solver, const NbPosition *position)
{
  for (guint i = 0; i < position->n_terms && position->n_terms <= NB_MAX_TERMS; i++)
    if (nb_term_theory (&position->terms[i])->prove_nimber != NULL)
      return nb_solver_uses_theorems (solver);
  return FALSE;
}

static guint64
find_at_once (NbSolver *solver, NbTerm term)
{
  guint64 nimber;

  return nb_solver_estimate (solver, &term) <= SLIGHT_WORK
                 && nb_solver_find_nimber (solver, &term, &nimber, &(NbEffort){ 0 }, NULL)
             ? nimber
             : NB_UNKNOWN;
}

static guint64
add (guint64 a, guint64 b)
{
  return a == NB_UNKNOWN || b == NB_UNKNOWN ? NB_UNKNOWN : a ^ b;
}

static void
value_term (Deduction *self, guint index)
{
  const NbTerm *term = &self->analysis->position->terms[index];
  NbTermAnalysis *known = &self->analysis->terms[index];
  g_autoptr (GArray) parts = nb_term_list_parts (term);

  known->nimber = 0;
  for (guint i = 0; i < parts->len; i++)
    {
      guint64 nimber =
          find_at_once (self->solver, nb_term_with_state (term, g_array_index (parts, guint64, i)));

      g_array_index (self->analysis->part_nimbers, guint64, known->first_part + i) = nimber;
      known->nimber = add (known->nimber, nimber);
    }
  self->n_unknown_terms += known->nimber == NB_UNKNOWN;
  self->known_sum ^= known->nimber != NB_UNKNOWN ? known->nimber : 0;
}

static gboolean
value_option (const NbOption *option, gpointer data)
{
  Deduction *self = data;
  NbTermAnalysis *known = &self->analysis->terms[self->term];
  NbValuedMove valued = { option->move, 0 };

  for (guint i = 0; i < option->n_terms; i++)
    valued.nimber =
        add (valued.nimber,
             find_at_once (self->solver,
                           nb_term_with_state (&self->analysis->position->terms[self->term],
                                               option->states[i])));
  known->has_unvalued_moves |= valued.nimber == NB_UNKNOWN;
  g_array_append_val (known->moves, valued);
  return TRUE;
}

/* Only a move in the one unknown term, if there is one, can be known to win. */
static void
deduce_normal (Deduction *self)
{
  NbAnalysis *analysis = self->analysis;

  for (guint i = 0; i < analysis->position->n_terms; i++)
    {
      guint64 own = analysis->terms[i].nimber;

      self->is_complete &= !analysis->terms[i].has_unvalued_moves;
      if (self->n_unknown_terms == (own == NB_UNKNOWN))
        nb_analysis_list_moves_to (analysis, i, self->known_sum ^ (own != NB_UNKNOWN ? own : 0),
                                   self->wins);
    }
  self->is_complete &= self->n_unknown_terms == 0;
  analysis->nimber = self->n_unknown_terms == 0 ? self->known_sum : NB_UNKNOWN;
  if (analysis->nimber != NB_UNKNOWN)
    analysis->outcome = analysis->nimber == 0 ? NB_OUTCOME_P : NB_OUTCOME_N;
}

static NbOutcome
prove_misere (const NbPosition *position)
{
  gboolean next_player_wins;

  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (nb_term_theory (term)->prove_misere != NULL)
      {
        if (nb_term_theory (term)->prove_misere (position, &next_player_wins) == NULL)
          break;
        return next_player_wins ? NB_OUTCOME_N : NB_OUTCOME_P;
      }
  return NB_OUTCOME_UNKNOWN;
}

static void
deduce_misere (Deduction *self)
{
  const NbPosition *position = self->analysis->position;
  g_autoptr (GArray) moves = nb_position_list_moves (position);

  self->is_complete = FALSE;
  self->analysis->outcome = prove_misere (position);
  for (guint i = 0; i < moves->len && self->analysis->outcome != NB_OUTCOME_P; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (position, g_array_index (moves, NbMove, i), NULL);

      if (prove_misere (after) == NB_OUTCOME_P)
        g_array_append_val (self->wins, g_array_index (moves, NbMove, i));
    }
}

NbAnalysis *
nb_judge_by_theorems (NbSolver *solver, NbPosition *position)
{
  NbAnalysis *analysis = nb_analysis_new (position);
  Deduction self = { solver, analysis, .wins = g_array_new (FALSE, FALSE, sizeof (NbMove)),
                     .is_complete = TRUE };

  for (guint i = 0; i < position->n_terms; i++)
    value_term (&self, i);
  for (; self.term < position->n_terms; self.term++)
    if (nb_term_theory (&position->terms[self.term])->visit_moves_to_nimber == NULL)
      {
        NbTermAnalysis *known = &analysis->terms[self.term];

        known->moves = g_array_new (FALSE, FALSE, sizeof (NbValuedMove));
        known->has_unvalued_moves = self.n_unknown_terms > (known->nimber == NB_UNKNOWN);
        if (!known->has_unvalued_moves)
          nb_term_visit_moves (&position->terms[self.term], value_option, &self);
      }
  (position->misere ? deduce_misere : deduce_normal) (&self);
  nb_analysis_conclude (analysis, self.wins->len > 0 ? NB_OUTCOME_N : analysis->outcome, self.wins);
  analysis->may_lack_wins = analysis->outcome == NB_OUTCOME_N && !self.is_complete;
  return analysis;
}
