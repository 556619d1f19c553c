/* One pass judges a position: it values the parts, then the moves, and concludes what it can. A
 * brief pass takes only the values that come at once, from formulas, caches and theorems. A pass
 * that has to give up on a value ends as a brief one. */

#include "solver/nb-pass.h"

#include "solver/nb-misere.h"

/* The most that a brief pass spends on one value. */
#define SLIGHT_WORK 2e6
/* How far a misère search may go beside a term that is past its game's limit. It is about a second.
 */
#define VISITS_PAST_A_LIMIT 4000000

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
  gboolean is_brief;
  guint term; /* The one whose moves are being tried. */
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
          Step step = { term, index, g_array_index (parts, NbTerm, index), 0 };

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

static guint64
add (guint64 a, guint64 b)
{
  return a == NB_UNKNOWN || b == NB_UNKNOWN ? NB_UNKNOWN : a ^ b;
}

/* Where that is done @briefly, an unknown nimber is no failure. */
static guint64
find_nimber (Run *run, const NbTerm *term, gboolean briefly)
{
  guint64 nimber = NB_UNKNOWN;

  if (!briefly)
    nb_solver_find_nimber (run->solver, term, &nimber, run->effort, &run->error);
  else if (nb_solver_estimate (run->solver, term) <= SLIGHT_WORK)
    nb_solver_find_nimber (run->solver, term, &nimber, &(NbEffort){ 0 }, NULL);
  return nimber;
}

/* For the moves that are listed so far, and @bytes more. */
static gboolean
check_room (Run *run, guint64 bytes)
{
  return run->is_brief
         || nb_solver_check_room (run->solver, run->listed_bytes + bytes, run->effort, &run->error);
}

static gboolean
value_option (const NbOption *option, gpointer data)
{
  Run *run = data;
  const NbTerm *term = &run->analysis->position->terms[run->term];
  gboolean briefly = run->is_brief || nb_term_cuts_off (term);
  NbTermAnalysis *known = &run->analysis->terms[run->term];
  NbValuedMove valued = { option->move, 0 };

  for (guint i = 0; i < option->n_terms && valued.nimber != NB_UNKNOWN; i++)
    valued.nimber = add (valued.nimber,
                         find_nimber (run, &(NbTerm){ term->rules, option->states[i] }, briefly));
  g_array_append_val (known->moves, valued);
  known->has_unvalued_moves |= valued.nimber == NB_UNKNOWN;
  /* A term that is out of reach may have no end of moves. */
  return !known->has_unvalued_moves || (briefly && known->moves->len < NB_ENOUGH_MOVES);
}

/* Equal terms share one list, and a Nim heap needs none. Fails with the run's error set. */
static gboolean
value_moves (Run *run, guint index)
{
  const NbPosition *position = run->analysis->position;
  NbTermAnalysis *terms = run->analysis->terms, *known = &terms[index];

  if (nb_term_is_nim_heap (&position->terms[index]))
    return TRUE;
  for (guint i = 0; i < position->n_terms; i++)
    if (terms[i].moves != NULL && nb_term_equal (&position->terms[i], &position->terms[index]))
      {
        known->moves = g_array_ref (terms[i].moves);
        known->has_unvalued_moves = terms[i].has_unvalued_moves;
        return TRUE;
      }
  if (!check_room (run, 0))
    return FALSE;
  run->term = index;
  known->moves = g_array_new (FALSE, FALSE, sizeof (NbValuedMove));
  nb_term_visit_moves (&position->terms[index], value_option, run);
  if (run->error != NULL || (!run->is_brief && !nb_effort_continue (run->effort, -1, &run->error)))
    {
      g_clear_pointer (&known->moves, g_array_unref);
      known->has_unvalued_moves = FALSE;
      return FALSE;
    }
  run->listed_bytes += known->moves->len * sizeof (NbValuedMove);
  return TRUE;
}

static guint64
add_parts (const NbAnalysis *analysis, guint term)
{
  guint64 nimber = 0;

  for (guint part = 0; part < analysis->terms[term].n_parts; part++)
    nimber = add (nimber, nb_analysis_get_part_nimber (analysis, term, part));
  return nimber;
}

/* Once all parts of a term are known, so is its nimber, and unless it cuts off, those of its
 * options. A brief pass leaves that to its end. */
static void
finish_term (Run *run, guint index)
{
  guint64 nimber = add_parts (run->analysis, index);

  if (nimber == NB_UNKNOWN || run->is_brief)
    return;
  if (value_moves (run, index))
    run->analysis->terms[index].nimber = nimber;
  else
    give_up (run);
}

/* Beside a term that is unknown, no move can be known to win, and so none is tried. */
static void
finish_terms_briefly (Run *run)
{
  NbAnalysis *analysis = run->analysis;
  guint n_unknown;

  run->is_brief = TRUE;
  for (guint i = 0; i < analysis->position->n_terms; i++)
    analysis->terms[i].nimber = add_parts (analysis, i);
  n_unknown = nb_analysis_count_unknown_terms (analysis);
  for (guint i = 0; i < analysis->position->n_terms; i++)
    {
      NbTermAnalysis *known = &analysis->terms[i];

      if (known->moves != NULL || nb_term_is_nim_heap (&analysis->position->terms[i]))
        continue;
      known->has_unvalued_moves = n_unknown > (known->nimber == NB_UNKNOWN);
      if (known->has_unvalued_moves)
        known->moves = g_array_new (FALSE, FALSE, sizeof (NbValuedMove));
      else
        value_moves (run, i);
    }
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
  if (step->work > NB_NOTICEABLE_WORK)
    share_what_is_known (run);
  g_array_index (run->analysis->part_nimbers, guint64,
                 run->analysis->terms[step->term].first_part + step->index) =
      find_nimber (run, &step->part, run->is_brief);
  if (run->error != NULL)
    give_up (run);
  else
    finish_term (run, step->term);
}

/* Takes over @wins. Even one proves a win. */
static void
conclude (NbAnalysis *analysis, NbOutcome outcome, GArray *wins, gboolean has_all_wins)
{
  nb_analysis_conclude (analysis, wins->len > 0 ? NB_OUTCOME_N : outcome, wins);
  analysis->may_lack_wins = analysis->outcome == NB_OUTCOME_N && !has_all_wins;
}

/* Misère Nim is played as Nim is, except that P means XOR 1 once no nimber is above 1. If one term
 * is unknown, only a move in that term can be known to win. */
static void
judge_by_nimbers (Run *run)
{
  NbAnalysis *analysis = run->analysis;
  gboolean misere = analysis->position->misere;
  guint n_terms = analysis->position->n_terms,
        n_unknown = nb_analysis_count_unknown_terms (analysis);
  g_autoptr (GArray) wins = g_array_new (FALSE, FALSE, sizeof (NbMove));
  gboolean has_all_wins = n_unknown == 0;
  NbOutcome outcome = NB_OUTCOME_UNKNOWN;
  guint n_large = 0;
  guint64 sum = 0;

  for (const NbTermAnalysis *term = analysis->terms; term < analysis->terms + n_terms; term++)
    {
      sum ^= term->nimber != NB_UNKNOWN ? term->nimber : 0;
      n_large += term->nimber > 1;
      has_all_wins &= !term->has_unvalued_moves;
    }
  for (guint i = 0; i < n_terms; i++)
    {
      guint64 nimber = analysis->terms[i].nimber;
      guint64 others = nimber != NB_UNKNOWN ? sum ^ nimber : sum;
      gboolean others_are_small = n_large == (nimber > 1);

      if (n_unknown == (nimber == NB_UNKNOWN))
        nb_analysis_list_moves_to (analysis, i, others ^ (misere && others_are_small), wins);
      if (!check_room (run, wins->len * sizeof (NbMove)))
        {
          give_up (run);
          return;
        }
    }
  if (n_unknown == 0)
    outcome = sum != (misere && n_large == 0) ? NB_OUTCOME_N : NB_OUTCOME_P;
  analysis->nimber = misere || n_unknown > 0 ? NB_UNKNOWN : sum;
  conclude (analysis, outcome, g_steal_pointer (&wins), has_all_wins);
}

/* Concludes only from a theorem that leaves no winning move to be found. */
static void
judge_by_proof (Run *run)
{
  NbProof proof;

  if (!nb_solver_uses_theorems (run->solver))
    return;
  proof = nb_position_prove (run->analysis->position);
  if (proof.outcome == NB_OUTCOME_P || proof.n_wins > 0)
    conclude (
        run->analysis, proof.outcome,
        g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NbMove)), proof.wins, proof.n_wins),
        TRUE);
}

/* Finds those wins that leave what a theorem shows to be lost. */
static void
judge_by_proving_moves (Run *run)
{
  const NbPosition *position = run->analysis->position;
  g_autoptr (GArray) moves = nb_position_list_moves (position);
  GArray *wins = g_array_new (FALSE, FALSE, sizeof (NbMove));

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (position, g_array_index (moves, NbMove, i), NULL);

      if (nb_position_prove (after).outcome == NB_OUTCOME_P)
        g_array_append_val (wins, g_array_index (moves, NbMove, i));
    }
  conclude (run->analysis, nb_position_prove (position).outcome, wins, FALSE);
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
  return opponent_wins || !nb_term_is_nim_heap (&after->terms[move.term]);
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
    conclude (analysis, next_player_wins ? NB_OUTCOME_N : NB_OUTCOME_P, g_steal_pointer (&wins),
              TRUE);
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

static gboolean
is_undecided (const Run *run)
{
  return run->analysis->outcome == NB_OUTCOME_UNKNOWN && !is_cancelled (run);
}

/* Only theorems about parts, and a search that was cut off, can value some moves of a term that is
 * out of reach. */
gboolean
nb_pass_can_be_brief (const NbSolver *solver, const NbPosition *position)
{
  for (guint i = 0; i < position->n_terms && position->n_terms <= NB_MAX_TERMS; i++)
    {
      const NbTheory *theory = nb_term_theory (&position->terms[i]);

      if (nb_term_cuts_off (&position->terms[i])
          || (theory->prove != NULL && theory->visit_parts != NULL))
        return nb_solver_uses_theorems (solver);
    }
  return FALSE;
}

/* Where the nimbers decide nothing, the verdict does not wait for those that are slow. */
static void
take_all_steps (Run *run, gboolean nimbers_decide)
{
  const NbPosition *position = run->analysis->position;
  g_autoptr (GArray) steps = list_steps (run->solver, position);
  guint next;

  for (guint i = 0; i < position->n_terms; i++)
    if (run->analysis->terms[i].n_parts == 0)
      finish_term (run, i);
  next = take_steps (run, steps, 0, NB_NOTICEABLE_WORK);
  if (!nimbers_decide)
    judge_by_proof (run);
  if (!nimbers_decide && !run->is_brief && is_undecided (run))
    judge_by_search (run);
  take_steps (run, steps, next, G_MAXDOUBLE);
}

/* Returns NULL if it was cancelled before it had a verdict. */
static NbAnalysis *
make_pass (Run *run, NbPosition *position)
{
  g_autoptr (NbAnalysis) analysis = run->analysis = nb_analysis_new (position);
  gboolean nimbers_decide = !position->misere || nb_misere_is_tame (position);

  take_all_steps (run, nimbers_decide);
  if (run->is_brief
      || (analysis->unsolved != NULL && is_undecided (run)
          && nb_pass_can_be_brief (run->solver, position)))
    finish_terms_briefly (run);
  if (nimbers_decide && is_undecided (run) && (run->is_brief || analysis->unsolved == NULL))
    judge_by_nimbers (run);
  if (nimbers_decide && is_undecided (run))
    judge_by_proof (run);
  if (position->misere && run->is_brief && is_undecided (run))
    judge_by_proving_moves (run);

  if (nb_analysis_is_whole (analysis, !position->misere))
    {
      g_clear_pointer (&analysis->unsolved, g_free);
      analysis->needed = 0;
    }
  return is_cancelled (run) && analysis->outcome == NB_OUTCOME_UNKNOWN
             ? NULL
             : g_steal_pointer (&analysis);
}

NbAnalysis *
nb_pass_make_brief (NbSolver *solver, NbPosition *position)
{
  return make_pass (&(Run){ solver, .effort = &(NbEffort){ 0 }, .is_brief = TRUE }, position);
}

NbAnalysis *
nb_pass_make (NbSolver *solver, NbPosition *position, gboolean has_shared_verdict, NbEffort *effort)
{
  return make_pass (&(Run){ solver, .effort = effort, .has_shared_verdict = has_shared_verdict },
                    position);
}
