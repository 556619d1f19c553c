#include "solver/nb-judge.h"

#include "solver/nb-misere.h"
#include "solver/nb-side-thread.h"
#include "solver/nb-theorems.h"

/* Work that a person would notice, in the units of nb_solver_estimate (). */
#define NOTICEABLE_WORK 5e6
/* How far a misère search may go beside a term that is past its game's limit. It is about a second.
 */
#define VISITS_PAST_A_LIMIT 4000000
#define GLANCE (20 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  guint term;
  guint index;
  NbTerm part;
  double work;
} Step;

typedef struct
{
  NbSolver *solver;
  NbAnalysis *analysis;
  NbEffort *effort;
  guint term; /* The one whose moves are being tried. */
  GArray *valued;
  GArray *wins;
  guint64 visits_left; /* For the misère search. */
  gboolean search_failed;
  gboolean has_shared_verdict;
  guint64 listed_bytes; /* Of the moves in the analysis, which the budget binds too. */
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
      g_autoptr (GArray) parts = nb_term_list_parts (&position->terms[term]);

      for (guint index = 0; index < parts->len; index++)
        {
          Step step = {
            term, index, { position->terms[term].rules, g_array_index (parts, guint64, index) }, 0
          };

          step.work = nb_solver_estimate (solver, &step.part);
          g_array_append_val (steps, step);
        }
    }
  g_array_sort (steps, compare_work);
  return steps;
}

/* Records a failure. Of several, it keeps the one that needs the most memory. */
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
value_option (const NbOption *option, gpointer data)
{
  Run *run = data;
  const NbRules *rules = run->analysis->position->terms[run->term].rules;
  NbValuedMove valued = { option->move, 0 };

  for (guint i = 0; i < option->n_terms; i++)
    {
      guint64 nimber;

      if (!nb_solver_find_nimber (run->solver, &(NbTerm){ rules, option->states[i] }, &nimber,
                                  run->effort, &run->error))
        return FALSE;
      valued.nimber ^= nimber;
    }
  g_array_append_val (run->valued, valued);
  return TRUE;
}

/* Equal terms share one list. Returns NULL with the run's error set. */
static GArray *
value_moves (Run *run, guint index)
{
  const NbAnalysis *analysis = run->analysis;
  const NbTerm *terms = analysis->position->terms;
  g_autoptr (GArray) valued = NULL;

  for (guint i = 0; i < analysis->position->n_terms; i++)
    if (analysis->terms[i].moves != NULL && nb_term_equal (&terms[i], &terms[index]))
      return g_array_ref (analysis->terms[i].moves);
  if (!nb_solver_check_room (run->solver, run->listed_bytes, run->effort, &run->error))
    return NULL;
  run->term = index;
  run->valued = valued = g_array_new (FALSE, FALSE, sizeof (NbValuedMove));
  if (!nb_term_visit_moves (&terms[index], value_option, run)
      || !nb_effort_continue (run->effort, -1, &run->error))
    return NULL;
  run->listed_bytes += valued->len * sizeof (NbValuedMove);
  return g_steal_pointer (&valued);
}

/* Once all parts of a term are known, so are its nimber and those of its options. */
static void
finish_term (Run *run, guint index)
{
  const NbTerm *term = &run->analysis->position->terms[index];
  NbTermAnalysis *known = &run->analysis->terms[index];
  g_autoptr (GArray) valued = NULL;
  guint64 nimber = 0;

  for (guint part = 0; part < known->n_parts; part++)
    {
      if (nb_analysis_get_part_nimber (run->analysis, index, part) == NB_UNKNOWN)
        return;
      nimber ^= nb_analysis_get_part_nimber (run->analysis, index, part);
    }

  if (nb_term_theory (term)->visit_moves_to_nimber == NULL)
    {
      valued = value_moves (run, index);
      if (valued == NULL)
        {
          give_up (run);
          return;
        }
    }
  known->nimber = nimber;
  known->moves = g_steal_pointer (&valued);
}

static void
share_what_is_known (Run *run)
{
  if (run->effort->on_partial != NULL
      && (!run->has_shared_verdict || run->analysis->outcome != NB_OUTCOME_UNKNOWN))
    run->effort->on_partial (nb_analysis_copy (run->analysis), run->effort->data);
}

static void
take_step (Run *run, const Step *step)
{
  guint64 nimber;

  if (step->work > NOTICEABLE_WORK)
    share_what_is_known (run);

  if (!nb_solver_find_nimber (run->solver, &step->part, &nimber, run->effort, &run->error))
    {
      give_up (run);
      return;
    }
  g_array_index (run->analysis->part_nimbers, guint64,
                 run->analysis->terms[step->term].first_part + step->index) = nimber;
  finish_term (run, step->term);
}

/* Misère Nim is played as Nim is, except that P means XOR 1 once no nimber is above 1. */
static void
judge_by_nimbers (Run *run)
{
  NbAnalysis *analysis = run->analysis;
  gboolean misere = analysis->position->misere;
  guint n_terms = analysis->position->n_terms;
  g_autoptr (GArray) wins = g_array_new (FALSE, FALSE, sizeof (NbMove));
  guint n_large = 0;
  guint64 sum = 0;

  for (guint i = 0; i < n_terms; i++)
    {
      sum ^= analysis->terms[i].nimber;
      n_large += analysis->terms[i].nimber > 1;
    }
  for (guint i = 0; i < n_terms; i++)
    {
      guint64 nimber = analysis->terms[i].nimber;
      gboolean others_are_small = n_large == (nimber > 1);

      nb_analysis_list_moves_to (analysis, i, sum ^ nimber ^ (misere && others_are_small), wins);
      if (!nb_solver_check_room (run->solver, run->listed_bytes + wins->len * sizeof (NbMove),
                                 run->effort, &run->error))
        {
          give_up (run);
          return;
        }
    }
  analysis->nimber = misere ? NB_UNKNOWN : sum;
  nb_analysis_conclude (analysis, sum != (misere && n_large == 0) ? NB_OUTCOME_N : NB_OUTCOME_P,
                        g_steal_pointer (&wins));
}

static gboolean
search (Run *run, const NbPosition *position, gboolean *next_player_wins)
{
  run->search_failed = !nb_solver_search_misere (run->solver, position, &run->visits_left,
                                                 next_player_wins, run->effort, &run->error);
  return !run->search_failed;
}

static gboolean
search_move (NbMove move, gpointer data)
{
  Run *run = data;

  g_autoptr (NbPosition) after = nb_position_play (run->analysis->position, move, NULL);
  gboolean opponent_wins;

  if (!search (run, after, &opponent_wins))
    return FALSE;
  if (!opponent_wins)
    g_array_append_val (run->wins, move);
  /* Of two smaller Nim heaps, one is a move away from the other, so they cannot both win. */
  return opponent_wins || !nb_term_theory (&after->terms[move.term])->is_nim_heap;
}

/* The search takes more memory than a term's nimber would. So where a nimber was refused for that,
 * only a game's own method is tried. */
static guint64
allow_visits (const NbAnalysis *analysis)
{
  if (analysis->unsolved == NULL)
    return G_MAXUINT64;
  return analysis->needed > 0 ? 0 : VISITS_PAST_A_LIMIT;
}

static void
judge_by_search (Run *run)
{
  NbAnalysis *analysis = run->analysis;
  const NbPosition *position = analysis->position;
  g_autoptr (GArray) wins = g_array_new (FALSE, FALSE, sizeof (NbMove));
  gboolean next_player_wins = FALSE;

  share_what_is_known (run);
  run->wins = wins;
  run->visits_left = allow_visits (analysis);
  search (run, position, &next_player_wins);
  for (guint i = 0; !run->search_failed && next_player_wins && i < position->n_terms; i++)
    nb_position_visit_moves (position, i, search_move, run);
  if (run->error != NULL)
    give_up (run);
  else if (!run->search_failed)
    nb_analysis_conclude (analysis, next_player_wins ? NB_OUTCOME_N : NB_OUTCOME_P,
                          g_steal_pointer (&wins));
}

static gboolean
add_lone_win (const NbOption *option, gpointer wins)
{
  g_array_append_vals (wins, &(NbMove){ 0, option->move }, 1);
  return TRUE;
}

static void
judge_alone (NbAnalysis *analysis)
{
  const NbPosition *position = analysis->position;
  GArray *wins = g_array_new (FALSE, FALSE, sizeof (NbMove));

  nb_term_theory (position->terms)
      ->visit_lone_wins (position->terms, position->misere, add_lone_win, wins);
  nb_analysis_conclude (analysis, wins->len > 0 ? NB_OUTCOME_N : NB_OUTCOME_P, wins);
}

static gboolean
is_alone (const NbPosition *position)
{
  return position->n_terms == 1 && nb_term_theory (position->terms)->visit_lone_wins != NULL
         && nb_position_can_move (position);
}

static gboolean
is_cancelled (const Run *run)
{
  return g_cancellable_is_cancelled (run->effort->cancellable);
}

/* Takes the steps from @next on that need at most @most_work. Returns the first that is left. */
static guint
take_steps (Run *run, const GArray *steps, guint next, double most_work)
{
  for (; next < steps->len && g_array_index (steps, Step, next).work <= most_work
         && !is_cancelled (run);
       next++)
    take_step (run, &g_array_index (steps, Step, next));
  return next;
}

/* The normal nimbers decide nothing here. The verdict does not wait for those that are slow, and is
 * complete without those that are out of reach. */
static void
solve_misere (Run *run, const GArray *steps)
{
  NbAnalysis *analysis = run->analysis;
  guint next = take_steps (run, steps, 0, NOTICEABLE_WORK);

  if (is_alone (analysis->position))
    judge_alone (analysis);
  else if (!is_cancelled (run))
    judge_by_search (run);
  take_steps (run, steps, next, G_MAXDOUBLE);
  if (analysis->outcome != NB_OUTCOME_UNKNOWN)
    {
      g_clear_pointer (&analysis->unsolved, g_free);
      analysis->needed = 0;
    }
}

static void
solve_by_nimbers (Run *run, const GArray *steps)
{
  take_steps (run, steps, 0, G_MAXDOUBLE);
  if (is_cancelled (run))
    return;
  if (run->analysis->unsolved == NULL)
    judge_by_nimbers (run);
  else if (is_alone (run->analysis->position))
    judge_alone (run->analysis);
}

static NbAnalysis *
solve (NbSolver *solver, NbPosition *position, gboolean has_shared_verdict, NbEffort *effort)
{
  g_autoptr (NbAnalysis) analysis = nb_analysis_new (position);
  g_autoptr (GArray) steps = list_steps (solver, position);
  Run run = { .solver = solver,
              .analysis = analysis,
              .effort = effort,
              .has_shared_verdict = has_shared_verdict };

  for (guint i = 0; i < position->n_terms; i++)
    if (analysis->terms[i].n_parts == 0)
      finish_term (&run, i);
  if (position->misere && !nb_misere_is_tame (position))
    solve_misere (&run, steps);
  else
    solve_by_nimbers (&run, steps);
  /* A verdict that was found before a deadline is kept. */
  return is_cancelled (&run) && analysis->outcome == NB_OUTCOME_UNKNOWN
             ? NULL
             : g_steal_pointer (&analysis);
}

/* Whether finding all the winning moves may take long. Theorems seldom cover them all. */
static gboolean
is_slow (NbSolver *solver, const NbPosition *position)
{
  double work = position->misere ? G_MAXDOUBLE : 0;

  nb_solver_use_theorems (solver, FALSE);
  for (guint i = 0; i < position->n_terms && work <= NOTICEABLE_WORK; i++)
    work += nb_solver_estimate (solver, &position->terms[i]);
  nb_solver_use_theorems (solver, TRUE);
  return work > NOTICEABLE_WORK;
}

static gboolean
has_full_verdict (const NbAnalysis *analysis)
{
  return analysis->outcome != NB_OUTCOME_UNKNOWN && !analysis->may_lack_wins;
}

static gboolean
is_whole (const NbAnalysis *analysis)
{
  return has_full_verdict (analysis)
         && nb_analysis_get_nimber_of (analysis, 0, analysis->position->n_terms) != NB_UNKNOWN;
}

NbAnalysis *
nb_judge (NbSolver *solver, NbPosition *position, NbEffort *effort)
{
  gboolean has_theorems = nb_theorems_may_apply (solver, position);
  g_autoptr (NbAnalysis) proved =
      has_theorems && is_slow (solver, position) ? nb_judge_by_theorems (solver, position) : NULL;
  gboolean shares =
      proved != NULL && proved->outcome != NB_OUTCOME_UNKNOWN && effort->on_partial != NULL;
  g_autoptr (NbAnalysis) solved = NULL;
  NbAnalysis *analysis;

  /* If partial results are shown, go on to value each move, which the theorems cannot do. */
  if (shares)
    effort->on_partial (nb_analysis_ref (proved), effort->data);
  else if (proved != NULL && is_whole (proved))
    return g_steal_pointer (&proved);
  solved = solve (solver, position, shares, effort);
  if (solved == NULL || solved->unsolved == NULL || !has_theorems)
    return g_steal_pointer (&solved);
  analysis = nb_judge_by_theorems (solver, position);
  if (!(position->misere ? has_full_verdict : is_whole) (analysis))
    {
      analysis->unsolved = g_strdup (solved->unsolved);
      analysis->needed = solved->needed;
    }
  return analysis;
}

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
  return nb_theorems_may_apply (solver, position) ? nb_judge_by_theorems (solver, position)
                                                  : nb_analysis_new (position);
}

NbAnalysis *
nb_judge_quickly (NbSolver *solver, NbPosition *position, gint64 deadline, NbEffort *effort)
{
  g_autoptr (NbAnalysis) glance =
      nb_theorems_may_apply (solver, position)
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

gint64
nb_judge_get_deadline (guint seconds)
{
  return nb_get_working_time () + seconds * G_TIME_SPAN_SECOND;
}
