#include "session/learn/nb-task-kind.h"

#include "session/learn/nb-beat.h"
#include "solver/reason/nb-explain.h"

#define PATIENCE_SECONDS 30
#define UNMARKED_PATIENCE_SECONDS 2

const NbTaskKind *
nb_task_kind_find (const char *name)
{
  static const NbTaskKind *const kinds[] = { &nb_kind_who_wins,   &nb_kind_play,   &nb_kind_move,
                                             &nb_kind_all_wins,   &nb_kind_build,  &nb_kind_longest,
                                             &nb_kind_conjecture, &nb_kind_nimber, &nb_kind_count,
                                             &nb_kind_label,      &nb_kind_bouton, &nb_kind_calls,
                                             &nb_kind_costs,      &nb_kind_slide,  &nb_kind_open };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_strcmp0 (kinds[i]->name, name) == 0)
      return kinds[i];
  return NULL;
}

const NbTaskKind *
nb_task_kind_of (NbExercise exercise)
{
  return nb_task_kind_find (nb_element_get (exercise.data, "kind"));
}

/* A teacher who puts the app's reason in an explanation wants all of it. */
static gboolean
asks_for_reason (const NbElement *step)
{
  const NbElement *reason;

  for (guint i = 0; (reason = nb_element_find_nth (step, "reason", i)) != NULL; i++)
    if (nb_reason_data_is_the_solvers (reason))
      return TRUE;
  return FALSE;
}

NbSolution *
nb_solution_find (NbSolver *solver, NbExercise exercise, NbPosition *position, NbEffort *effort)
{
  NbSolution *self = g_atomic_rc_box_new0 (NbSolution);
  const NbTaskKind *kind = nb_task_kind_of (exercise);
  NbInquiry inquiry = { solver, effort,
                        nb_judge_get_deadline (kind->is_unmarked ? UNMARKED_PATIENCE_SECONDS
                                                                 : PATIENCE_SECONDS),
                        exercise, position };
  g_autoptr (NbAnalysis) judged = nb_inquiry_analyse (&inquiry, position);

  self->analysis = nb_explain (solver, judged, NB_REASON_ENDING, effort);
  self->reason = nb_analysis_get_reason (self->analysis, asks_for_reason (exercise.data)
                                                             ? NB_REASONS_THEORY
                                                             : nb_exercise_get_reasons (exercise));
  if (self->analysis->outcome != NB_OUTCOME_UNKNOWN || kind->is_unmarked)
    kind->solve (&inquiry, self);
  if (self->answer != NULL)
    return self;

  /* If the kind found no answer, mark the position as unsolved, so that no verdict is shown. */
  nb_analysis_unref (self->analysis);
  self->analysis = nb_analysis_new (position);
  self->reason = NULL;
  self->answer = g_strdup (_ ("This position is beyond the solver, so its answer is not known."));
  return self;
}
