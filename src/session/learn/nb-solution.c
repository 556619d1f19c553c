#include "session/learn/nb-solution.h"

NbReasons
nb_exercise_get_reasons (NbExercise exercise)
{
  if (nb_exercise_has (exercise, "plain"))
    return NB_REASONS_NONE;
  return nb_chapter_allows_theory (exercise.chapter) ? NB_REASONS_THEORY : NB_REASONS_PLAIN;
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
  g_clear_pointer (&self->graph, nb_game_graph_unref);
  g_clear_pointer (&self->calls, g_array_unref);
}

void
nb_solution_unref (NbSolution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
