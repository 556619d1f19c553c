/* Judging by a deadline. */

#include "solver/nb-judge.h"
#include "solver/nb-pass.h"
#include "solver/nb-side-thread.h"

#define GLANCE (20 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  gint64 deadline;
  GCancellable *outer;
  GCancellable *inner;
} Patience;

static void
check_patience (double fraction, gpointer data)
{
  Patience *patience = data;

  if (nb_get_working_time () > patience->deadline || g_cancellable_is_cancelled (patience->outer))
    g_cancellable_cancel (patience->inner);
}

NbAnalysis *
nb_judge_by (NbSolver *solver, NbPosition *position, gint64 deadline, NbEffort *effort)
{
  g_autoptr (GCancellable) inner = g_cancellable_new ();
  Patience patience = { deadline, effort->cancellable, inner };
  double nanoseconds = 1000.0 * (double) (deadline - nb_get_working_time ());
  NbAnalysis *analysis = NULL;

  gboolean in_reach = nanoseconds > 0;

  /* Terms share their caches, so their costs do not add up. */
  for (guint i = 0; i < position->n_terms && in_reach; i++)
    in_reach = nb_solver_estimate (solver, &position->terms[i]) < nanoseconds;
  if (in_reach && !g_cancellable_is_cancelled (effort->cancellable))
    analysis = nb_judge (solver, position, &(NbEffort){ inner, check_patience, .data = &patience });
  if (analysis != NULL)
    return analysis;
  return nb_pass_can_be_brief (solver, position) ? nb_pass_make_brief (solver, position)
                                                 : nb_analysis_new (position);
}

NbAnalysis *
nb_judge_quickly (NbSolver *solver, NbPosition *position, gint64 deadline, NbEffort *effort)
{
  g_autoptr (NbAnalysis) glance =
      nb_pass_can_be_brief (solver, position)
          ? nb_judge_by (solver, position, MIN (deadline, nb_get_working_time () + GLANCE), effort)
          : NULL;

  if (glance != NULL && (glance->outcome == NB_OUTCOME_P || glance->wins->len > 0))
    return g_steal_pointer (&glance);
  return nb_judge_by (solver, position, deadline, effort);
}

NbAnalysis *
nb_judge_length (NbSolver *solver, NbAnalysis *analysis, gint64 deadline, NbEffort *effort)
{
  g_autoptr (GCancellable) inner = g_cancellable_new ();
  Patience patience = { deadline, effort->cancellable, inner };
  NbAnalysis *copy;

  if (!nb_analysis_lacks_length (analysis))
    return nb_analysis_ref (analysis);
  copy = nb_analysis_copy (analysis);
  for (guint i = 0; i < copy->position->n_terms; i++)
    if (!nb_solver_find_length (solver, &copy->position->terms[i], &copy->terms[i].searched_length,
                                &(NbEffort){ inner, check_patience, .data = &patience }, NULL))
      break;
  return copy;
}

NbAnalysis *
nb_judge_moves (NbSolver *solver, NbAnalysis *analysis, gint64 deadline, NbEffort *effort)
{
  g_autoptr (GCancellable) inner = g_cancellable_new ();
  Patience patience = { deadline, effort->cancellable, inner };
  NbAnalysis *copy = nb_analysis_copy (analysis);

  for (guint term = 0; term < copy->position->n_terms && !copy->may_lack_wins; term++)
    for (guint i = 0; nb_term_cuts_off (&copy->position->terms[term])
                      && copy->terms[term].has_unvalued_moves && i < copy->terms[term].moves->len;
         i++)
      {
        NbTerm left = nb_analysis_get_left (copy, term, i);
        guint64 nimber;

        if (!nb_solver_find_nimber (solver, &left, &nimber,
                                    &(NbEffort){ inner, check_patience, .data = &patience }, NULL))
          return copy;
        nb_analysis_value_move (copy, term, i, nimber);
      }
  return copy;
}

NbAnalysis *
nb_judge_genus (NbSolver *solver, NbAnalysis *analysis, gint64 deadline, NbEffort *effort)
{
  g_autoptr (GCancellable) inner = g_cancellable_new ();
  Patience patience = { deadline, effort->cancellable, inner };
  NbAnalysis *copy = nb_analysis_copy (analysis);

  nb_solver_find_genus (solver, copy->position, &copy->genus,
                        &(NbEffort){ inner, check_patience, .data = &patience }, NULL);
  return copy;
}

gint64
nb_judge_get_deadline (guint seconds)
{
  return nb_get_working_time () + seconds * G_TIME_SPAN_SECOND;
}
