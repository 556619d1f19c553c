#include "solver/nb-analyse.h"

/* Work that a person would notice, in the units of nb_solver_estimate (). */
#define NOTICEABLE_WORK 5e6

typedef struct
{
  guint term;
  guint index;
  NbComponent part;
  double work;
} Step;

typedef struct
{
  NbSolver *solver;
  NbAnalysis *analysis;
  NbEffort *effort;
  guint term; /* The one whose options are being valued. */
  GArray *options;
  GError *error;
} Run;

static int
compare_work (gconstpointer a, gconstpointer b)
{
  double difference = ((const Step *) a)->work - ((const Step *) b)->work;

  return (difference > 0) - (difference < 0);
}

static GArray *
list_steps (NbSolver *solver, const NbPosition *position)
{
  GArray *steps = g_array_sized_new (FALSE, FALSE, sizeof (Step), position->n_terms);

  for (guint term = 0; term < position->n_terms; term++)
    {
      guint64 parts[NB_MAX_PARTS];
      guint n_parts = nb_component_split (&position->terms[term], parts);

      for (guint index = 0; index < n_parts; index++)
        {
          Step step = { term, index, nb_component_with_state (&position->terms[term], parts[index]),
                        0 };

          step.work = nb_solver_estimate (solver, &step.part);
          g_array_append_val (steps, step);
        }
    }
  g_array_sort (steps, compare_work);
  return steps;
}

/* Of several reasons to give up, keeps the one that asks for most. */
static void
give_up (Run *run)
{
  NbAnalysis *analysis = run->analysis;

  if (analysis->unsolved == NULL || run->effort->needed > analysis->needed)
    {
      g_free (analysis->unsolved);
      analysis->unsolved = g_strdup (run->error->message);
      analysis->needed = run->effort->needed;
    }
  g_clear_error (&run->error);
}

static gboolean
value_option (guint64 state, gpointer data)
{
  Run *run = data;
  NbComponent option = nb_component_with_state (&run->analysis->position->terms[run->term], state);
  NbValuedOption valued = { .option = state };

  if (!nb_solver_find_nimber (run->solver, &option, &valued.nimber, run->effort, &run->error))
    return FALSE;
  g_array_append_val (run->options, valued);
  return TRUE;
}

/* Once all parts of a term are known, so are its nimber and those of its options. */
static void
finish_term (Run *run, guint index)
{
  const NbComponent *component = &run->analysis->position->terms[index];
  NbTermAnalysis *term = &run->analysis->terms[index];
  g_autoptr (GArray) options = NULL;
  guint64 nimber = 0;

  for (guint part = 0; part < term->n_parts; part++)
    {
      if (term->part_nimbers[part] == NB_UNKNOWN)
        return;
      nimber ^= term->part_nimbers[part];
    }

  if (!component->game->is_nim_heap)
    {
      run->term = index;
      run->options = options = g_array_new (FALSE, FALSE, sizeof (NbValuedOption));
      if (!component->game->visit_moves (component, value_option, run))
        {
          give_up (run);
          return;
        }
    }
  term->nimber = nimber;
  term->options = g_steal_pointer (&options);
}

static void
take_step (Run *run, const Step *step)
{
  guint64 nimber;

  if (step->work > NOTICEABLE_WORK && run->effort->on_partial != NULL)
    run->effort->on_partial (nb_analysis_copy (run->analysis), run->effort->data);

  if (!nb_solver_find_nimber (run->solver, &step->part, &nimber, run->effort, &run->error))
    {
      give_up (run);
      return;
    }
  run->analysis->terms[step->term].part_nimbers[step->index] = nimber;
  finish_term (run, step->term);
}

static void
add_win (NbAnalysis *analysis, NbMove move)
{
  if (analysis->terms[move.term].n_wins++ == 0)
    analysis->terms[move.term].first_win = analysis->wins->len;
  g_array_append_val (analysis->wins, move);
}

static void
add_moves_to_nimber (NbAnalysis *analysis, guint term, guint64 target)
{
  const GArray *options = analysis->terms[term].options;

  if (options == NULL && target < analysis->terms[term].nimber)
    add_win (analysis, (NbMove){ term, target });
  for (guint i = 0; options != NULL && i < options->len; i++)
    if (g_array_index (options, NbValuedOption, i).nimber == target)
      add_win (analysis, (NbMove){ term, g_array_index (options, NbValuedOption, i).option });
}

static void
judge_by_nimbers (NbAnalysis *analysis)
{
  guint n_terms = analysis->position->n_terms;
  guint64 sum = 0;

  for (guint i = 0; i < n_terms; i++)
    sum ^= analysis->terms[i].nimber;
  for (guint i = 0; i < n_terms; i++)
    add_moves_to_nimber (analysis, i, sum ^ analysis->terms[i].nimber);
  analysis->nimber = sum;
  analysis->outcome = sum == 0 ? NB_OUTCOME_P : NB_OUTCOME_N;
}

NbAnalysis *
nb_analyse (NbSolver *solver, NbPosition *position, NbEffort *effort)
{
  g_autoptr (NbAnalysis) analysis = nb_analysis_new (position);
  g_autoptr (GArray) steps = list_steps (solver, position);
  Run run = { .solver = solver, .analysis = analysis, .effort = effort };

  for (guint i = 0; i < position->n_terms; i++)
    if (analysis->terms[i].n_parts == 0)
      finish_term (&run, i);
  for (guint i = 0; i < steps->len && !g_cancellable_is_cancelled (effort->cancellable); i++)
    take_step (&run, &g_array_index (steps, Step, i));
  if (g_cancellable_is_cancelled (effort->cancellable))
    return NULL;

  if (analysis->unsolved == NULL && position->misere)
    analysis->unsolved = g_strdup (_ ("Misère play cannot be solved."));
  if (analysis->unsolved == NULL)
    judge_by_nimbers (analysis);
  return g_steal_pointer (&analysis);
}
