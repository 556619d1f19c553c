/* "conjecture": fill in a grid of P and N, then choose among the step's rules, if it has any, or
 * with "builder" make one from parts.
 * The right rule is the one that holds furthest. The grid runs from the step's position up to
 * "grid", and the search goes on up to "search". */

#include "session/learn/nb-phrases.h"
#include "session/learn/nb-task-private.h"
#include "study/nb-condition.h"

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
  guint8 missed[NB_MOST_CELLS];
  NbSlot slot;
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

static NbRange *
make_range (const NbElement *step, const NbPosition *first, const char *corner, guint most)
{
  g_autoptr (NbPosition) last = nb_element_get_position (step, corner);

  return nb_grid_range_new (first, last, most);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  guint64 lengths[] = { nb_position_longest_game (*(NbPosition *const *) a),
                        nb_position_longest_game (*(NbPosition *const *) b) };

  return nb_compare_states (&lengths[0], &lengths[1]);
}

/* The positions of both, the smallest first. */
static NbRange *
list_searched (const NbRange *grid, const NbRange *search)
{
  GPtrArray *positions = nb_position_array_new ();

  for (guint cell = 0; cell < grid->length; cell++)
    g_ptr_array_add (positions, nb_range_get_position (grid, cell));
  for (guint cell = 0; cell < search->length; cell++)
    g_ptr_array_add (positions, nb_range_get_position (search, cell));
  g_ptr_array_sort (positions, compare_lengths);
  return nb_range_new_list (positions);
}

/* NULL past the last one. */
static NbPosition *
get_searched (const NbSolution *solution, guint index)
{
  const GPtrArray *positions = solution->searched->range->list;

  return index < positions->len ? positions->pdata[index] : NULL;
}

static NbCondition *
parse_claim (const char *text, const NbPosition *like, GError **error)
{
  g_autoptr (GArray) quantities = nb_position_list_quantities (like);

  return nb_condition_parse (text != NULL ? text : "", (NbQuantity *) quantities->data, error);
}

/* Finds the index of the first counterexample among the positions that were searched, or else how
 * many they are. Returns FALSE if that cannot be told. */
static gboolean
find_survival (const NbSolution *solution, const char *text, NbValuer *valuer, guint *survival)
{
  g_autoptr (NbCondition) claim = parse_claim (text, get_searched (solution, 0), NULL);

  for (*survival = 0; get_searched (solution, *survival) != NULL; ++*survival)
    {
      NbProbe probe = nb_probe_of (get_searched (solution, *survival), valuer);
      NbTruth truth;

      probe.value = solution->searched->values[*survival];
      truth = nb_condition_test (claim, &probe, NULL);
      if (truth != NB_TRUTH_TRUE)
        return truth == NB_TRUTH_FALSE;
    }
  return TRUE;
}

/* The best rule may be false too, and then the answer must say so. */
static char *
describe_best_rule (const NbElement *step, const NbSolution *solution)
{
  const char *rule =
      nb_element_get_text (nb_element_find_nth (step, "rule", solution->best_rule), NULL);
  guint survival = g_array_index (solution->survivals, guint, solution->best_rule);
  const NbPosition *against = get_searched (solution, survival);

  return against == NULL
             ? g_strdup (rule)
             : g_strdup_printf (
                 _ ("“%s” fits best, but it is false: size %" PRIu64 " is ∗%" PRIu64 "."), rule,
                 nb_term_get_counter (against->terms)->get (against->terms),
                 solution->searched->values[survival].nimber);
}

static gboolean
is_known (const NbSweep *sweep, gboolean needs_nimbers)
{
  if (sweep == NULL)
    return FALSE;
  for (guint i = 0; i < sweep->range->length; i++)
    if (sweep->values[i].outcome == NB_OUTCOME_UNKNOWN
        || (needs_nimbers && sweep->values[i].nimber == NB_UNKNOWN))
      return FALSE;
  return TRUE;
}

static void
test_rules (const NbInquiry *inquiry, NbValuer *valuer, NbSolution *solution)
{
  const NbElement *step = inquiry->exercise.data, *rule;
  g_autoptr (NbRange) search = make_range (step, inquiry->position, "search", MOST_SEARCHED);
  g_autoptr (NbRange) searched = list_searched (solution->grid->range, search);

  solution->searched = nb_sweep_run (searched, valuer);
  if (!is_known (solution->searched, !inquiry->position->misere))
    return;
  solution->survivals = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0, survival; (rule = nb_element_find_nth (step, "rule", i)) != NULL; i++)
    {
      if (!find_survival (solution, nb_element_get (rule, "claim"), valuer, &survival))
        return;
      g_array_append_val (solution->survivals, survival);
      if (survival > g_array_index (solution->survivals, guint, solution->best_rule))
        solution->best_rule = i;
    }
  solution->answer = describe_best_rule (step, solution);
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  const NbElement *step = inquiry->exercise.data;
  g_autoptr (NbRange) grid = make_range (step, inquiry->position, "grid", NB_MOST_CELLS);
  /* The progress of one step is not that of the worksheet that it may be part of. */
  NbEffort quiet = { inquiry->effort->cancellable };
  g_auto (NbValuer) valuer = { inquiry->solver, &quiet, inquiry->deadline };

  solution->grid = nb_sweep_run (grid, &valuer);
  if (!is_known (solution->grid, FALSE))
    return;
  if (nb_element_find (step, "rule") != NULL)
    test_rules (inquiry, &valuer, solution);
  else
    solution->answer = g_strdup (_ ("The P-positions are the ones that are filled in."));
}

static NbPosition *
make_cell (NbTask *task, guint cell)
{
  return nb_range_get_position (task->state.solution->grid->range, cell);
}

static void
show_cell (NbTask *task, guint cell)
{
  g_autoptr (NbPosition) position = make_cell (task, cell);

  get_filling (task)->asked = cell;
  nb_task_show (task, position);
}

/* Past the last cell if it is in none. */
static guint
find_cell (NbTask *task, const NbPosition *wanted)
{
  for (guint cell = 0; wanted != NULL && cell < get_filling (task)->n_cells; cell++)
    {
      g_autoptr (NbPosition) position = make_cell (task, cell);

      if (nb_position_equal (position, wanted))
        return cell;
    }
  return get_filling (task)->n_cells;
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
  show_cell (task, cell);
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

  nb_slot_renew (&get_progress (task)->slot);
  task->state.exhibit.kind = NB_EXHIBIT_GRID;
  get_filling (task)->n_cells = task->state.solution->grid->range->length;
  g_assert (get_filling (task)->n_cells <= NB_MOST_CELLS);
  for (guint cell = 0; cell < get_filling (task)->n_cells; cell++)
    {
      g_autoptr (NbPosition) position = make_cell (task, cell);
      gboolean settled = nb_element_find (task->state.exercise.data, "rule") != NULL
                         && is_settled (task, position);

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
    show_cell (task, cell);
}

static void
note_grid (NbTask *task)
{
  nb_task_note_grid (task, &get_progress (task)->slot, get_progress (task)->missed);
}

static void
mark (NbTask *task, NbOutcome outcome)
{
  g_autoptr (NbPosition) position = make_cell (task, get_filling (task)->asked);

  if (outcome != task->state.solution->grid->values[get_filling (task)->asked].outcome)
    {
      get_progress (task)->missed[get_filling (task)->asked] |= nb_task_is_recorded (task);
      nb_task_note_winner (task, position, outcome, FALSE);
      note_grid (task);
      nb_task_say (task, NB_TONE_WRONG,
                   outcome == NB_OUTCOME_P ? _ (
                       "No: one of its moves leads to a P-position. Look at the outlined cells.")
                                           : _ ("No: none of its moves leads to a P-position."));
      return;
    }
  get_filling (task)->known[get_filling (task)->asked] = TRUE;
  get_progress (task)->n_marked++;
  note_grid (task);
  nb_task_settle (task, position, outcome);
  nb_task_say (task, NB_TONE_RIGHT, _ ("Right."));
  proceed (task, get_filling (task)->asked);
}

/* @survival is the index of the first counterexample among those that were searched. */
static void
judge_rule (NbTask *task, const char *claim, guint survival)
{
  const NbSolution *solution = task->state.solution;
  gboolean is_best = survival >= g_array_index (solution->survivals, guint, solution->best_rule);
  NbPosition *against = get_searched (solution, survival);

  nb_task_note_rule (task, claim, survival, is_best);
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
                 solution->searched->values[survival].nimber);
  else
    nb_task_say (
        task, NB_TONE_WRONG,
        solution->searched->values[survival].outcome == NB_OUTCOME_P
            ? _ (
                "The smallest counterexample is on the board: that rule calls it N, but the previous player wins.")
            : _ (
                "The smallest counterexample is on the board: that rule calls it P, but the next player wins."));
  if (against != NULL)
    nb_task_show (task, against);
  get_filling (task)->asked = find_cell (task, against);
  if (is_best)
    nb_task_pass (task);
}

static void
on_conjecture (NbTask *task, const char *formula)
{
  g_autofree char *claim = nb_phrases_make_claim (formula);
  guint survival;

  if (find_survival (task->state.solution, claim, NULL, &survival))
    judge_rule (task, claim, survival);
  else
    nb_task_say (task, NB_TONE_PLAIN,
                 _ ("This position is beyond the solver, so its answer is not known."));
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
  if (get_searched (solution, survival) != NULL)
    nb_task_show (task, get_searched (solution, survival));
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
    judge_rule (
        task,
        nb_element_get (nb_element_find_nth (task->state.exercise.data, "rule", id - FIRST_RULE),
                        "claim"),
        g_array_index (task->state.solution->survivals, guint, id - FIRST_RULE));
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
      note_grid (task);
      g_clear_pointer (&task->state.message, g_free);
      ask_for_rule (task);
    }
}

typedef struct
{
  const NbCondition *claim;
  GError *error;
} Trial;

/* Who wins is not known yet, and any answer shows a division by zero. */
static gboolean
try_claim (NbPosition *position, guint64 index, gpointer data)
{
  Trial *trial = data;
  NbProbe probe = nb_probe_of (position, NULL);

  probe.value.outcome = NB_OUTCOME_N;
  nb_condition_test (trial->claim, &probe, &trial->error);
  return trial->error == NULL;
}

static gboolean
check_claim (const NbElement *rule, const NbRange *grid, const NbRange *search, GError **error)
{
  Trial trial = { NULL };
  g_autoptr (NbCondition) claim =
      parse_claim (nb_element_get (rule, "claim"), grid->base, &trial.error);

  trial.claim = claim;
  if (claim != NULL && nb_range_visit (grid, try_claim, &trial)
      && nb_range_visit (search, try_claim, &trial))
    return TRUE;
  nb_fail (error, NB_ERROR_DAMAGED, "%s %s",
           _ ("The claim of a rule is unknown, or does not fit the position."),
           trial.error->message);
  g_error_free (trial.error);
  return FALSE;
}

static gboolean
accepts (const NbElement *step, const NbPosition *position, GError **error)
{
  guint n_rules = nb_element_count (step, "rule");
  g_autoptr (NbRange) grid = make_range (step, position, "grid", NB_MOST_CELLS);
  g_autoptr (NbRange) search = make_range (step, position, "search", MOST_SEARCHED);

  if (grid == NULL || (n_rules > 0 && search == NULL))
    return nb_fail (
        error, NB_ERROR_DAMAGED,
        _ ("Its “grid” and “search” must be larger forms of its position, which has one or two terms. They can span 256 and 4096 positions."));
  if (n_rules > NB_MOST_OFFERS || (n_rules == 0 && nb_element_get (step, "builder") != NULL))
    return nb_fail (error, NB_ERROR_DAMAGED,
                    _ ("It can have at most 6 rules, and with a “builder” it needs one."));
  for (guint i = 0; i < n_rules; i++)
    if (!check_claim (nb_element_find_nth (step, "rule", i), grid, search, error))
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
