#include "session/learn/nb-solution.h"

#include "session/play/nb-hint.h"

NbReasons
nb_exercise_get_reasons (NbExercise exercise)
{
  if (nb_exercise_has (exercise, "plain"))
    return NB_REASONS_NONE;
  return nb_chapter_allows_theory (exercise.chapter) ? NB_REASONS_THEORY : NB_REASONS_PLAIN;
}

NbMove
nb_solution_get_move (const NbSolution *self)
{
  NbMove none = { NB_ALL_TERMS };
  NbMove usual = self->analysis->wins->len > 0 ? nb_hint_get_win (self->analysis) : none;

  for (guint i = 0; self->moves != NULL && i < self->moves->len; i++)
    if (nb_move_equal (g_array_index (self->moves, NbMove, i), usual))
      return usual;
  if (self->moves == NULL)
    return usual;
  return self->moves->len > 0 ? g_array_index (self->moves, NbMove, 0) : none;
}

NbPosition *
nb_solution_get_searched (const NbSolution *self, guint index)
{
  const GPtrArray *positions = self->searched->range->list;

  return index < positions->len ? positions->pdata[index] : NULL;
}

gboolean
nb_step_data_shows_nimbers (const NbElement *step, const NbPosition *position)
{
  return nb_element_get_reveal (step) & NB_REVEAL_NIMBERS && !position->misere;
}

NbSolution *
nb_solution_new_blank (NbPosition *position)
{
  NbSolution *self = g_atomic_rc_box_new0 (NbSolution);

  self->analysis = nb_analysis_new (position);
  return self;
}

NbSolution *
nb_solution_ref (NbSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbSolution *self = data;

  nb_analysis_unref (self->analysis);
  g_free (self->answer);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->example, nb_position_unref);
  g_clear_pointer (&self->grid, nb_sweep_unref);
  g_clear_pointer (&self->searched, nb_sweep_unref);
  g_clear_pointer (&self->survivals, g_array_unref);
  g_clear_pointer (&self->phrases, nb_phrasebook_unref);
  g_clear_pointer (&self->graph, nb_game_graph_unref);
  g_clear_pointer (&self->calls, g_array_unref);
}

void
nb_solution_unref (NbSolution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
