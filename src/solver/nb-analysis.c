#include "solver/nb-analysis.h"

static gsize
size_for (const NbPosition *position)
{
  return sizeof (NbAnalysis) + position->n_terms * sizeof (NbTermAnalysis);
}

NbAnalysis *
nb_analysis_new (NbPosition *position)
{
  NbAnalysis *self = g_atomic_rc_box_alloc0 (size_for (position));

  self->position = nb_position_ref (position);
  self->nimber = NB_UNKNOWN;
  self->wins = g_array_new (FALSE, FALSE, sizeof (NbMove));
  for (guint i = 0; i < position->n_terms; i++)
    {
      NbTermAnalysis *term = &self->terms[i];
      guint64 parts[NB_MAX_PARTS];

      term->nimber = NB_UNKNOWN;
      term->n_parts = nb_term_split (&position->terms[i], parts);
      for (guint part = 0; part < term->n_parts; part++)
        term->part_nimbers[part] = NB_UNKNOWN;
    }
  return self;
}

NbAnalysis *
nb_analysis_copy (const NbAnalysis *self)
{
  NbAnalysis *copy = (NbAnalysis *) g_atomic_rc_box_dup (size_for (self->position), self);

  nb_position_ref (copy->position);
  copy->wins = g_array_copy (self->wins);
  copy->unsolved = g_strdup (self->unsolved);
  for (guint i = 0; i < copy->position->n_terms; i++)
    if (copy->terms[i].options != NULL)
      g_array_ref (copy->terms[i].options);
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
    g_clear_pointer (&self->terms[i].options, g_array_unref);
  g_array_unref (self->wins);
  g_free (self->unsolved);
  nb_position_unref (self->position);
}

void
nb_analysis_unref (NbAnalysis *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint64
nb_analysis_get_option_nimber (const NbAnalysis *self, NbMove move)
{
  const GArray *options = self->terms[move.term].options;

  if (self->position->terms[move.term].game->is_nim_heap)
    return move.option;
  move.option = nb_term_tidy_option (&self->position->terms[move.term], move.option);
  for (guint i = 0; options != NULL && i < options->len; i++)
    if (g_array_index (options, NbValuedOption, i).option == move.option)
      return g_array_index (options, NbValuedOption, i).nimber;
  return NB_UNKNOWN;
}

guint64
nb_analysis_get_nimber_after (const NbAnalysis *self, NbMove move)
{
  if (self->nimber == NB_UNKNOWN)
    return NB_UNKNOWN;
  return self->nimber ^ self->terms[move.term].nimber ^ nb_analysis_get_option_nimber (self, move);
}

NbOutcome
nb_analysis_get_outcome_after (const NbAnalysis *self, NbMove move)
{
  const NbTermAnalysis *term = &self->terms[move.term];

  if (self->outcome == NB_OUTCOME_UNKNOWN)
    return NB_OUTCOME_UNKNOWN;
  move.option = nb_term_tidy_option (&self->position->terms[move.term], move.option);
  for (guint i = 0; i < term->n_wins; i++)
    if (nb_analysis_get_win (self, term->first_win + i).option == move.option)
      return NB_OUTCOME_P;
  return NB_OUTCOME_N;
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
