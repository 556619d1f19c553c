/* "build": edit the last term until the position meets the step's goal. */

#include "session/learn/nb-goal.h"
#include "session/learn/nb-task-private.h"

#define LARGEST_EXAMPLE 63

enum
{
  CHECK = NB_OFFER_OWN
};
typedef struct
{
  gboolean awaits_check; /* The solver has yet to look at what was built. */
} Progress;

static Progress *
get_progress (NbTask *task)
{
  return task->progress;
}

static gboolean
asks_for_length (NbTask *task)
{
  return nb_goal_is_about_length (task->state.exercise.data,
                                  task->state.solution->analysis->position);
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  guint last = inquiry->position->n_terms - 1;
  NbTerm term = inquiry->position->terms[last];
  const NbParameter *axis = nb_term_find_parameter (&term, NB_PARAMETER_AXIS);
  g_auto (NbValuer) valuer = { inquiry->solver, inquiry->effort, inquiry->deadline };

  for (guint size = 0; size <= LARGEST_EXAMPLE && solution->example == NULL; size++)
    {
      g_autoptr (NbPosition) position = NULL;
      g_autofree char *disks = NULL;
      NbProbe probe;

      if (axis->get_most (&term) < size)
        nb_term_resize (&term, nb_term_get_size (&term) + 1, NULL);
      axis->set (&term, size, NULL);
      position = nb_position_replace (inquiry->position, last, term, NULL);
      if (position == NULL)
        return;
      probe = nb_probe_of (position, &valuer);
      disks = nb_term_game (&term)->spell != NULL ? nb_term_game (&term)->spell (&term) : NULL;
      if (nb_probe_get_value (&probe).outcome == NB_OUTCOME_UNKNOWN)
        return;
      if (nb_goal_test (inquiry->exercise.data, &probe) != NB_TRUTH_TRUE)
        continue;
      solution->example = g_steal_pointer (&position);
      solution->answer = disks != NULL ? g_strdup_printf (_ ("The shortest such row is %s."), disks)
                                       : g_strdup_printf (_ ("A size of %u does it."), size);
    }
}

static void
begin (NbTask *task)
{
  if (asks_for_length (task))
    nb_live_analysis_go_further (task->live);
  nb_task_ask (task, NB_MODE_BUILD, _ ("Build it"));
  nb_task_offer (task, CHECK, _ ("Check"));
}

static void
on_moved (NbTask *task)
{
  const NbPosition *given = task->state.solution->analysis->position;

  get_progress (task)->awaits_check = FALSE;
  g_clear_pointer (&task->state.message, g_free);
  for (guint term = 0; term + 1 < given->n_terms; term++)
    if (!nb_term_equal (&given->terms[term], &nb_task_get_position (task)->terms[term]))
      {
        nb_task_undo (task);
        nb_task_say (task, NB_TONE_WRONG, _ ("Leave that one as it is, and change only the last."));
        return;
      }
}

static void
on_analysed (NbTask *task)
{
  const NbAnalysis *analysis = task->state.analysis;
  NbProbe probe = nb_probe_of_analysis (analysis);
  guint64 length = probe.length;
  gboolean right;

  if (!get_progress (task)->awaits_check || analysis->outcome == NB_OUTCOME_UNKNOWN)
    return;
  get_progress (task)->awaits_check = FALSE;
  right = nb_goal_test (task->state.exercise.data, &probe) == NB_TRUTH_TRUE;
  if (right || !asks_for_length (task) || length != NB_UNKNOWN)
    nb_task_note (task, analysis->position, (NbTry){ .kind = NB_TRY_BUILT, .is_wrong = !right });
  if (right)
    {
      nb_task_say (task, NB_TONE_RIGHT, _ ("That is it."));
      nb_task_pass (task);
    }
  else if (asks_for_length (task) && length == NB_UNKNOWN)
    nb_task_say (task, NB_TONE_PLAIN,
                 _ ("This position is beyond the solver, so its answer is not known."));
  else if (asks_for_length (task))
    nb_task_say (task, NB_TONE_WRONG,
                 NB_NGETTEXT ("This one can last %" PRIu64 " move.",
                              "This one can last %" PRIu64 " moves.", length),
                 length);
  else
    nb_task_say (task, NB_TONE_WRONG,
                 analysis->outcome == NB_OUTCOME_N ? _ ("Not yet: here the next player wins.")
                                                   : _ ("Not yet."));
}

static void
on_choice (NbTask *task, guint id)
{
  get_progress (task)->awaits_check = TRUE;
  on_analysed (task);
}

static void
show_answer (NbTask *task)
{
  if (task->state.solution->example != NULL)
    nb_task_show (task, task->state.solution->example);
}

static gboolean
accepts (const NbElement *step, const NbPosition *position, GError **error)
{
  if (nb_term_find_parameter (&position->terms[position->n_terms - 1], NB_PARAMETER_AXIS) == NULL)
    return nb_fail (error, NB_ERROR_DAMAGED,
                    _ ("The position must end in a heap or a row, for the pupil to change."));
  return nb_goal_check (step, position, error);
}

const NbTaskKind nb_kind_build = { "build",
                                   solve,
                                   begin,
                                   .on_moved = on_moved,
                                   .on_choice = on_choice,
                                   .on_analysed = on_analysed,
                                   .show_answer = show_answer,
                                   .accepts = accepts,
                                   .progress_size = sizeof (Progress) };
