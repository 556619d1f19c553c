#include "session/learn/nb-solution.h"

#include "session/learn/nb-task-kind.h"

#define PATIENCE_SECONDS 30

NbAnalysis *
nb_inquiry_analyse (const NbInquiry *self, NbPosition *position)
{
  return nb_judge_by (self->solver, position, self->deadline, self->effort);
}

NbSolution *
nb_solution_find (NbSolver *solver, NbExercise exercise, NbPosition *position, NbEffort *effort)
{
  NbSolution *self = g_atomic_rc_box_new0 (NbSolution);
  NbInquiry inquiry = { solver, effort,
                        g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND, exercise,
                        position };

  self->analysis = nb_inquiry_analyse (&inquiry, position);
  if (self->analysis->outcome != NB_OUTCOME_UNKNOWN)
    nb_task_kind_of (exercise)->solve (&inquiry, self);
  if (self->answer != NULL)
    return self;

  /* A kind that could not finish leaves no answer, and then nothing is claimed. */
  nb_analysis_unref (self->analysis);
  self->analysis = nb_analysis_new (position);
  self->answer = g_strdup (_ ("This position is beyond the solver, so its answer is not known."));
  return self;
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
  g_free (self->evidence);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->example, nb_position_unref);
  g_clear_pointer (&self->grid.analyses, g_ptr_array_unref);
  g_clear_pointer (&self->searched, g_ptr_array_unref);
  g_clear_pointer (&self->survivals, g_array_unref);
  g_clear_pointer (&self->graph, nb_game_graph_unref);
  g_clear_pointer (&self->calls, g_array_unref);
}

void
nb_solution_unref (NbSolution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
