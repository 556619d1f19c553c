/* "build": edit the last term until the position meets the step's goal. */

#include "draw/nb-art.h"
#include "draw/nb-position-words.h"
#include "session/learn/nb-goal.h"
#include "session/learn/nb-task-private.h"

#define LARGEST_EXAMPLE 255

enum
{
  CHECK = NB_OFFER_OWN,
  IMPOSSIBLE,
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

/* Looks at the position whose last term has @number on its axis. Returns FALSE if there is none, or
 * if that cannot be told. */
static gboolean
try_example (const NbInquiry *inquiry, NbValuer *valuer, guint64 number, NbSolution *solution)
{
  guint last = inquiry->position->n_terms - 1;
  NbTerm term = inquiry->position->terms[last];
  const NbParameter *axis = nb_term_find_parameter (&term, NB_PARAMETER_AXIS);
  g_autoptr (NbPosition) position = NULL;
  NbProbe probe;
  NbTruth is_met;

  for (guint i = 0; i < LARGEST_EXAMPLE && axis->get_most (&term) < number; i++)
    if (!nb_term_resize (&term, nb_term_get_size (&term) + 1, NULL))
      break;
  if (!axis->set (&term, number, NULL))
    return TRUE;
  position = nb_position_replace (inquiry->position, last, term, NULL);
  if (position == NULL)
    return TRUE;
  probe = nb_probe_of (position, valuer);
  is_met = nb_goal_test (inquiry->exercise.data, &probe);
  if (is_met == NB_TRUTH_TRUE)
    solution->example = g_steal_pointer (&position);
  return is_met != NB_TRUTH_UNKNOWN;
}

/* It names the whole term, since a size alone could be that of any of its rows. */
static char *
describe_example (const NbPosition *example)
{
  NbRemains remains = nb_position_get_remains (example, example->n_terms - 1);
  const NbGame *game = nb_term_game (remains.terms);
  g_autofree char *words = game->spell == NULL && game->art->describe_fully != NULL
                               ? game->art->describe_fully (&remains)
                               : nb_words_for_remains (&remains);

  /* Translators: %s is a heap or a row, such as "5 chips". */
  return g_strdup_printf (_ ("One answer is %s."), words);
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  const NbAnalysis *analysis = solution->analysis;
  guint last = inquiry->position->n_terms - 1;
  g_auto (NbValuer) valuer = { inquiry->solver, inquiry->effort, inquiry->deadline };

  for (guint number = 0; number <= LARGEST_EXAMPLE && solution->example == NULL; number++)
    if (!try_example (inquiry, &valuer, number, solution))
      return;
  /* The heap that cancels the rest may be far larger. */
  if (solution->example == NULL && analysis->nimber != NB_UNKNOWN
      && nb_term_is_nim_heap (&inquiry->position->terms[last]))
    try_example (inquiry, &valuer, analysis->nimber ^ analysis->terms[last].nimber, solution);
  solution->answer =
      solution->example != NULL
          ? describe_example (solution->example)
          : g_strdup_printf (_ ("It has no answer: no size up to %u does it."), LARGEST_EXAMPLE);
}

static void
begin (NbTask *task)
{
  if (asks_for_length (task))
    nb_live_analysis_go_further (task->live);
  nb_task_ask (task, NB_MODE_BUILD, _ ("Build it"));
  nb_task_offer (task, CHECK, _ ("Check"));
  if (task->state.exercise.chapter->is_own)
    nb_task_offer (task, IMPOSSIBLE, _ ("It Cannot Be Done"));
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
  const NbSolution *solution = task->state.solution;
  gboolean right = solution->example == NULL;

  if (id == CHECK)
    {
      get_progress (task)->awaits_check = TRUE;
      on_analysed (task);
      return;
    }
  nb_task_note (task, solution->analysis->position,
                (NbTry){ .kind = NB_TRY_IMPOSSIBLE, .is_wrong = !right });
  nb_task_say (task, right ? NB_TONE_RIGHT : NB_TONE_WRONG,
               right ? _ ("That is it.") : _ ("It can be done. Keep looking."));
  if (right)
    nb_task_pass (task);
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
