/* The order in which a position is judged, so that each answer is shown as soon as it can be: what
 * theorems give, then the winner, then the nimbers, and then the winning moves one by one. */

#include "solver/nb-judge.h"

#include "solver/nb-pass.h"

/* Whether finding all the winning moves may take long. Theorems seldom cover them all. */
static gboolean
is_slow (NbSolver *solver, const NbPosition *position)
{
  double work = position->misere ? G_MAXDOUBLE : 0;

  nb_solver_use_theorems (solver, FALSE);
  for (guint i = 0; i < position->n_terms && work <= NB_NOTICEABLE_WORK; i++)
    work += nb_solver_estimate (solver, &position->terms[i]);
  nb_solver_use_theorems (solver, TRUE);
  return work > NB_NOTICEABLE_WORK;
}

static gboolean
cuts_off (const NbPosition *position)
{
  for (guint i = 0; i < position->n_terms && !position->misere; i++)
    if (nb_term_cuts_off (&position->terms[i]))
      return TRUE;
  return FALSE;
}

static void
share (const NbAnalysis *analysis, NbEffort *effort)
{
  if (effort->on_partial != NULL)
    effort->on_partial (nb_analysis_copy (analysis), effort->data);
}

static void
note_failure (NbAnalysis *analysis, const GError *error, const NbEffort *effort)
{
  if (error == NULL || !g_error_matches (error, NB_ERROR, NB_ERROR_UNSOLVED))
    return;
  analysis->unsolved = g_strdup (error->message);
  analysis->needed = effort->needed;
}

/* The search leaves the winner in the caches, with a winning move, and a brief pass reads them. */
static NbAnalysis *
find_winner (NbSolver *solver, NbPosition *position, NbEffort *effort)
{
  g_autoptr (GError) error = NULL;
  NbAnalysis *analysis;

  nb_solver_test_nimber (solver, position->terms, position->n_terms, 0, &(gboolean){ FALSE },
                         effort, &error);
  analysis = nb_pass_make_brief (solver, position);
  note_failure (analysis, error, effort);
  return analysis;
}

static void
list_wins (NbAnalysis *analysis)
{
  GArray *wins = g_array_new (FALSE, FALSE, sizeof (NbMove));

  for (guint i = 0; i < analysis->position->n_terms; i++)
    nb_analysis_list_moves_to (analysis, i, analysis->terms[i].nimber ^ analysis->nimber, wins);
  nb_analysis_conclude (analysis, NB_OUTCOME_N, wins);
}

/* A move wins if it leaves its term with one certain nimber, so each is tested for just that. */
static gboolean
test_moves (NbSolver *solver, NbAnalysis *analysis, guint term, NbEffort *effort, GError **error)
{
  NbTermAnalysis *known = &analysis->terms[term];
  guint64 wanted = known->nimber ^ analysis->nimber;

  for (guint i = 0; known->has_unvalued_moves && i < known->moves->len; i++)
    {
      NbValuedMove move = g_array_index (known->moves, NbValuedMove, i);
      NbTerm left = nb_analysis_get_left (analysis, term, i);
      gboolean wins = FALSE;

      if (move.nimber == NB_UNKNOWN
          && !nb_solver_test_nimber (solver, &left, 1, wanted, &wins, effort, error))
        return FALSE;
      if (!wins)
        continue;
      nb_analysis_value_move (analysis, term, i, wanted);
      list_wins (analysis);
      share (analysis, effort);
    }
  return TRUE;
}

static void
find_remaining_wins (NbSolver *solver, NbAnalysis *analysis, NbEffort *effort)
{
  g_autoptr (GError) error = NULL;

  share (analysis, effort);
  for (guint term = 0; term < analysis->position->n_terms && error == NULL; term++)
    test_moves (solver, analysis, term, effort, &error);
  analysis->may_lack_wins = error != NULL;
  note_failure (analysis, error, effort);
}

/* What is known before the long work, or NULL if there is none. */
static NbAnalysis *
take_first_look (NbSolver *solver, NbPosition *position, NbEffort *effort)
{
  g_autoptr (NbAnalysis) brief =
      nb_pass_can_be_brief (solver, position) && is_slow (solver, position)
          ? nb_pass_make_brief (solver, position)
          : NULL;

  if (brief == NULL || brief->outcome != NB_OUTCOME_UNKNOWN || !cuts_off (position))
    return g_steal_pointer (&brief);
  share (brief, effort);
  return find_winner (solver, position, effort);
}

NbAnalysis *
nb_judge (NbSolver *solver, NbPosition *position, NbEffort *effort)
{
  g_autoptr (NbAnalysis) first = take_first_look (solver, position, effort);
  gboolean has_verdict = first != NULL && first->outcome != NB_OUTCOME_UNKNOWN;
  gboolean shares = has_verdict && effort->on_partial != NULL;
  g_autoptr (NbAnalysis) analysis = NULL;

  /* If partial results are shown, go on to value each move, which the theorems cannot do. */
  if (first != NULL && (first->unsolved != NULL || (!shares && nb_analysis_is_whole (first, TRUE))))
    return g_steal_pointer (&first);
  if (shares)
    share (first, effort);
  analysis = nb_pass_make (solver, position, shares, effort);
  if (has_verdict && analysis != NULL && analysis->outcome == NB_OUTCOME_UNKNOWN)
    {
      /* Running out of memory has emptied the caches that held the verdict. */
      first->unsolved = g_steal_pointer (&analysis->unsolved);
      first->needed = analysis->needed;
      return g_steal_pointer (&first);
    }
  if (analysis != NULL && analysis->may_lack_wins && analysis->unsolved == NULL
      && analysis->nimber != NB_UNKNOWN && cuts_off (position))
    find_remaining_wins (solver, analysis, effort);
  return g_steal_pointer (&analysis);
}
