/* "conjecture": fill in a grid of P and N, then choose among the step's rules, if it has any, or
 * with "builder" make one from parts.
 * The right rule is the one that holds furthest. The grid runs from the step's position up to
 * "grid", and the search goes on up to "search". */

#include "games/nb-notation.h"
#include "session/learn/nb-predicates.h"
#include "session/learn/nb-task-private.h"

#define OWN_RESULTS_NEEDED 4
#define MOST_SEARCHED 4096

enum
{
  MARK_NEXT = NB_OFFER_OWN,
  MARK_PREVIOUS,
  FILL_IN,
  LIST_RULES,
  FIRST_RULE
};

typedef struct
{
  guint n_marked; /* By the learner. */
  gboolean lists_rules;
} Progress;

static Progress *
get_progress (NbTask *task)
{
  return task->progress;
}

static NbFilling *
get_filling (NbTask *task)
{
  return &task->state.exhibit.filling;
}

static guint64
get_number (const NbTerm *term)
{
  return nb_term_get_counter (term)->get (term);
}

/* Whether @last has terms of the same games as @first, and is no smaller. */
static gboolean
is_alike (const NbPosition *first, const NbPosition *last)
{
  if (last == NULL || last->n_terms != first->n_terms || last->n_terms > 2)
    return FALSE;
  for (guint i = 0; i < last->n_terms; i++)
    if (nb_term_game (&last->terms[i]) != nb_term_game (&first->terms[i])
        || nb_term_find_parameter (&last->terms[i], NB_PARAMETER_SIZE) == NULL)
      return FALSE;
  return get_number (&last->terms[0]) >= get_number (&first->terms[0]);
}

/* They run across the first term, and up the last term or the second axis of the only one. Returns
 * NULL if there are more than @most, or if any is no position. */
static GPtrArray *
list_cells (
    const NbElement *step, const NbPosition *first, const char *corner, guint most, guint *columns)
{
  g_autoptr (NbPosition) last = nb_element_get_position (step, corner);
  g_autoptr (GPtrArray) cells = nb_position_array_new ();
  guint top = first->n_terms - 1;
  const NbParameter *up;

  if (!is_alike (first, last))
    return NULL;
  up = top > 0 ? nb_term_get_counter (&last->terms[top]) : nb_term_find_axis (last->terms, 1);
  *columns = MIN (get_number (&last->terms[0]) - get_number (&first->terms[0]), most) + 1;
  for (guint64 y = 0; y <= (up != NULL ? up->get (&last->terms[top]) : 0); y++)
    for (guint x = 0; x < *columns; x++)
      {
        NbTerm terms[] = { last->terms[0], last->terms[top] };
        NbPosition *cell = NULL;

        if (cells->len < most
            && nb_term_get_counter (terms)->set (terms, get_number (&first->terms[0]) + x, NULL)
            && (up == NULL || up->set (&terms[top], y, NULL)))
          cell = nb_position_new (terms, last->n_terms, first->misere, NULL);
        if (cell == NULL)
          return NULL;
        g_ptr_array_add (cells, cell);
      }
  return g_steal_pointer (&cells);
}

static NbGrid
survey (const NbInquiry *inquiry, const char *corner)
{
  NbGrid grid = { g_ptr_array_new_with_free_func ((GDestroyNotify) nb_analysis_unref) };
  g_autoptr (GPtrArray) cells =
      list_cells (inquiry->exercise.data, inquiry->position, corner, MOST_SEARCHED, &grid.columns);

  for (guint i = 0; i < cells->len; i++)
    g_ptr_array_add (grid.analyses, nb_inquiry_analyse (inquiry, cells->pdata[i]));
  return grid;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) nb_position_longest_game ((*(NbAnalysis *const *) a)->position)
         - (int) nb_position_longest_game ((*(NbAnalysis *const *) b)->position);
}

static gpointer
ref_analysis (gconstpointer analysis, gpointer data)
{
  return nb_analysis_ref ((NbAnalysis *) analysis);
}

/* The best rule may be false too, and then the answer must say so. */
static char *
describe_best_rule (const NbElement *step, const NbSolution *solution)
{
  const char *rule =
      nb_element_get_text (nb_element_find_nth (step, "rule", solution->best_rule), NULL);
  guint survival = g_array_index (solution->survivals, guint, solution->best_rule);
  const NbAnalysis *against =
      survival < solution->searched->len ? solution->searched->pdata[survival] : NULL;

  return against == NULL
             ? g_strdup (rule)
             : g_strdup_printf (
                 _ ("“%s” fits best, but it is false: size %" PRIu64 " is ∗%" PRIu64 "."), rule,
                 get_number (&against->position->terms[0]), against->nimber);
}

static gboolean
is_known (const NbAnalysis *analysis)
{
  return analysis->position->misere ? analysis->outcome != NB_OUTCOME_UNKNOWN
                                    : analysis->nimber != NB_UNKNOWN;
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  const NbElement *step = inquiry->exercise.data;
  const NbElement *rule;

  solution->grid = survey (inquiry, "grid");
  for (guint i = 0; i < solution->grid.analyses->len; i++)
    if (((NbAnalysis *) solution->grid.analyses->pdata[i])->outcome == NB_OUTCOME_UNKNOWN)
      return;
  if (nb_element_find (step, "rule") == NULL)
    {
      solution->answer = g_strdup (_ ("The P-positions are the ones that are filled in."));
      return;
    }

  solution->searched = g_ptr_array_copy (solution->grid.analyses, ref_analysis, NULL);
  g_ptr_array_extend_and_steal (solution->searched, survey (inquiry, "search").analyses);
  g_ptr_array_sort (solution->searched, compare_lengths);
  for (guint i = 0; i < solution->searched->len; i++)
    if (!is_known (solution->searched->pdata[i]))
      return;
  solution->survivals = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; (rule = nb_element_find_nth (step, "rule", i)) != NULL; i++)
    {
      guint survival = 0;

      while (survival < solution->searched->len
             && nb_claim_holds (rule, solution->searched->pdata[survival]))
        survival++;
      g_array_append_val (solution->survivals, survival);
      if (survival > g_array_index (solution->survivals, guint, solution->best_rule))
        solution->best_rule = i;
    }
  solution->answer = describe_best_rule (step, solution);
}

static const NbAnalysis *
get_cell (NbTask *task, guint cell)
{
  return task->state.solution->grid.analyses->pdata[cell];
}

static void
fill_in (NbTask *task)
{
  memset (get_filling (task)->known, TRUE, get_filling (task)->n_cells);
}

static void
ask_for_rule (NbTask *task)
{
  const NbElement *rule;

  nb_task_ask (task, NB_MODE_PLAY, _ ("Which rule fits?"));
  if (nb_exercise_has (task->state.exercise, "builder") && !get_progress (task)->lists_rules)
    {
      task->state.wants_conjecture = TRUE;
      nb_task_offer (task, LIST_RULES, _ ("Choose From a List Instead"));
      return;
    }
  for (guint i = 0; (rule = nb_element_find_nth (task->state.exercise.data, "rule", i)) != NULL;
       i++)
    nb_task_offer (task, FIRST_RULE + i, nb_element_get_text (rule, NULL));
  if (task->state.n_offers == 0)
    nb_task_pass (task);
}

/* Asks about the first empty cell from @cell on, going round. */
static void
proceed (NbTask *task, guint cell)
{
  const NbFilling *filling = get_filling (task);

  if (memchr (filling->known, FALSE, filling->n_cells) == NULL)
    {
      ask_for_rule (task);
      return;
    }
  while (filling->known[cell])
    cell = (cell + 1) % filling->n_cells;
  get_filling (task)->asked = cell;
  nb_task_show (task, get_cell (task, cell)->position);
  nb_task_ask (task, NB_MODE_PLAY, _ ("Who wins this one?"));
  nb_task_offer (task, MARK_NEXT, _ ("N: the next player"));
  nb_task_offer (task, MARK_PREVIOUS, _ ("P: the previous player"));
  if (get_progress (task)->n_marked
      >= nb_element_get_number (task->state.exercise.data, "own", OWN_RESULTS_NEEDED))
    nb_task_offer (task, FILL_IN, _ ("Fill In the Rest"));
}

/* A result for one term is also one for that term beside an empty one. */
static gboolean
is_settled (NbTask *task, const NbPosition *position)
{
  g_autofree char *whole = nb_position_to_string (position);
  g_autofree char *first = nb_term_to_string (&position->terms[0]);

  return nb_logbook_is_done (task->logbook, whole)
         || (position->n_terms == 2 && !nb_term_can_move (&position->terms[1])
             && nb_logbook_is_done (task->logbook, first));
}

static void
begin (NbTask *task)
{
  guint given = nb_element_get_number (task->state.exercise.data, "given", 0);

  task->state.exhibit.kind = NB_EXHIBIT_GRID;
  get_filling (task)->n_cells = task->state.solution->grid.analyses->len;
  g_assert (get_filling (task)->n_cells <= NB_MOST_CELLS);
  for (guint cell = 0; cell < get_filling (task)->n_cells; cell++)
    {

      gboolean settled = nb_element_find (task->state.exercise.data, "rule") != NULL
                         && is_settled (task, get_cell (task, cell)->position);

      get_filling (task)->known[cell] = cell < given || settled;
    }
  proceed (task, 0);
}

static void
on_pick (NbTask *task, guint cell)
{
  if (cell >= get_filling (task)->n_cells)
    return;
  if (!get_filling (task)->known[cell])
    proceed (task, cell);
  else if (memchr (get_filling (task)->known, FALSE, get_filling (task)->n_cells) == NULL)
    {
      get_filling (task)->asked = cell;
      nb_task_show (task, get_cell (task, cell)->position);
    }
}

static void
mark (NbTask *task, NbOutcome outcome)
{
  const NbAnalysis *cell = get_cell (task, get_filling (task)->asked);

  if (outcome != cell->outcome)
    {
      nb_task_say (task, NB_TONE_WRONG,
                   outcome == NB_OUTCOME_P ? _ (
                       "No: one of its moves leads to a P-position. Look at the outlined cells.")
                                           : _ ("No: none of its moves leads to a P-position."));
      return;
    }
  get_filling (task)->known[get_filling (task)->asked] = TRUE;
  get_progress (task)->n_marked++;
  nb_task_settle (task, cell);
  nb_task_say (task, NB_TONE_RIGHT, _ ("Right."));
  proceed (task, get_filling (task)->asked);
}

/* @survival is the index of the first counterexample among those that were searched. */
static void
judge_rule (NbTask *task, guint survival)
{
  const NbSolution *solution = task->state.solution;
  gboolean is_best = survival >= g_array_index (solution->survivals, guint, solution->best_rule);
  const NbAnalysis *against =
      survival < solution->searched->len ? solution->searched->pdata[survival] : NULL;

  if (against == NULL)
    nb_task_say (task, NB_TONE_RIGHT,
                 _ ("The search found no counterexample, in the grid or well beyond it."));
  else if (is_best)
    nb_task_say (
        task, NB_TONE_RIGHT,
        _ ("That rule fits all that you have seen. But the search went further, and the position on the board breaks it."));
  else if (task->state.reveal & NB_REVEAL_NIMBERS)
    nb_task_say (task, NB_TONE_WRONG,
                 _ ("The smallest counterexample is on the board: it is ∗%" PRIu64 "."),
                 against->nimber);
  else
    nb_task_say (
        task, NB_TONE_WRONG,
        against->outcome == NB_OUTCOME_P
            ? _ (
                "The smallest counterexample is on the board: that rule calls it N, but the previous player wins.")
            : _ (
                "The smallest counterexample is on the board: that rule calls it P, but the next player wins."));
  if (against != NULL)
    nb_task_show (task, against->position);
  get_filling (task)->asked = 0;
  while (get_filling (task)->asked < get_filling (task)->n_cells
         && get_cell (task, get_filling (task)->asked) != against)
    get_filling (task)->asked++;
  if (is_best)
    nb_task_pass (task);
}

static void
on_conjecture (NbTask *task, const NbConjecture *conjecture)
{
  const GPtrArray *searched = task->state.solution->searched;
  guint survival = 0;

  while (
      survival < searched->len
      && nb_conjecture_holds_for (conjecture, ((NbAnalysis *) searched->pdata[survival])->position)
             == (((NbAnalysis *) searched->pdata[survival])->outcome == NB_OUTCOME_P))
    survival++;
  judge_rule (task, survival);
}

static void
show_answer (NbTask *task)
{
  const NbSolution *solution = task->state.solution;
  guint survival = solution->survivals != NULL
                       ? g_array_index (solution->survivals, guint, solution->best_rule)
                       : 0;

  fill_in (task);
  g_clear_pointer (&task->state.message, g_free);
  if (solution->survivals == NULL)
    {
      nb_task_close (task, NB_MODE_WATCH);
      return;
    }
  if (survival < solution->searched->len)
    nb_task_show (task, ((NbAnalysis *) solution->searched->pdata[survival])->position);
  nb_task_ask (task, NB_MODE_PLAY, _ ("The answer"));
  nb_task_offer (
      task, FIRST_RULE + solution->best_rule,
      nb_element_get_text (
          nb_element_find_nth (task->state.exercise.data, "rule", solution->best_rule), NULL));
}

static void
on_choice (NbTask *task, guint id)
{
  if (id >= FIRST_RULE)
    judge_rule (task, g_array_index (task->state.solution->survivals, guint, id - FIRST_RULE));
  else if (id == LIST_RULES)
    {
      get_progress (task)->lists_rules = TRUE;
      nb_task_record_hint (task);
      ask_for_rule (task);
    }
  else if (id != FILL_IN)
    mark (task, id == MARK_NEXT ? NB_OUTCOME_N : NB_OUTCOME_P);
  else
    {
      fill_in (task);
      g_clear_pointer (&task->state.message, g_free);
      ask_for_rule (task);
    }
}

static gboolean
accepts (const NbElement *step, const NbPosition *position, GError **error)
{
  guint n_rules = nb_element_count (step, "rule"), columns;
  g_autoptr (GPtrArray) grid = list_cells (step, position, "grid", NB_MOST_CELLS, &columns);
  g_autoptr (GPtrArray) searched = list_cells (step, position, "search", MOST_SEARCHED, &columns);

  if (grid == NULL || (n_rules > 0 && searched == NULL))
    return nb_fail (
        error, NB_ERROR_DAMAGED,
        _ ("Its “grid” and “search” must be larger forms of its position, which has one or two terms. They can span 256 and 4096 positions."));
  if (n_rules > NB_MOST_OFFERS || (n_rules == 0 && nb_element_get (step, "builder") != NULL))
    return nb_fail (error, NB_ERROR_DAMAGED,
                    _ ("It can have at most 6 rules, and with a “builder” it needs one."));
  for (guint i = 0; i < n_rules; i++)
    if (!nb_claim_check (nb_element_find_nth (step, "rule", i), position, error))
      return FALSE;
  return TRUE;
}

const NbTaskKind nb_kind_conjecture = { "conjecture",
                                        solve,
                                        begin,
                                        .on_choice = on_choice,
                                        .on_pick = on_pick,
                                        .on_conjecture = on_conjecture,
                                        .show_answer = show_answer,
                                        .accepts = accepts,
                                        .progress_size = sizeof (Progress) };
