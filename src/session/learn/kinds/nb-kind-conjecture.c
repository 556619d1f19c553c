/* "conjecture": fill in a grid of P and N. Then, with "builder", make a rule from phrases, or else
 * choose among the step's rules, if it has any. */

#include "session/learn/kinds/nb-rule-search.h"
#include "session/learn/nb-task-private.h"

G_STATIC_ASSERT (NB_MOST_RULES <= NB_MOST_OFFERS);

enum
{
  MARK_NEXT = NB_OFFER_OWN,
  MARK_PREVIOUS,
  FILL_IN,
  FIRST_RULE
};

typedef struct
{
  guint n_marked; /* By the learner. */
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

  if (nb_exercise_has (task->state.exercise, "builder"))
    {
      nb_task_ask (task, NB_MODE_PLAY, _ ("What is your rule?"));
      task->state.wants_conjecture = TRUE;
      return;
    }
  nb_task_ask (task, NB_MODE_PLAY, _ ("Which rule fits?"));
  for (guint i = 0; (rule = nb_element_find_nth (task->state.exercise.data, "rule", i)) != NULL;
       i++)
    nb_task_offer (task, FIRST_RULE + i, nb_element_get_text (rule, NULL));
  if (task->state.n_offers == 0)
    nb_task_pass (task);
}

/* How many more cells the learner must mark before the rest can be filled in. */
static guint
count_owed (NbTask *task)
{
  guint own = nb_element_get_number (task->state.exercise.data, "own", NB_USUAL_OWN_CELLS);

  return own - MIN (own, get_progress (task)->n_marked);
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
  nb_task_offer_if (task, count_owed (task) == 0, FILL_IN, _ ("Fill In the Rest"));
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
  get_progress (task)->n_marked =
      nb_task_recall_grid (task, &get_progress (task)->slot, get_progress (task)->missed);
  get_progress (task)->n_marked += nb_task_refill (task);
  if (task->state.solution->phrases != NULL)
    nb_task_recall_guess (task);
  /* The first cell is often an empty table. */
  if (memchr (get_filling (task)->known, FALSE, get_filling (task)->n_cells) == NULL)
    show_cell (task, get_filling (task)->n_cells - 1);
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
praise (NbTask *task)
{
  guint owed = count_owed (task), n_empty = 0;

  for (guint cell = 0; cell < get_filling (task)->n_cells; cell++)
    n_empty += !get_filling (task)->known[cell];
  if (owed == 0 || owed >= n_empty)
    nb_task_say (task, NB_TONE_RIGHT, _ ("Right."));
  else
    nb_task_say (task, NB_TONE_RIGHT,
                 NB_NGETTEXT ("Right. Mark %u more, and Nimbers can fill in the rest.",
                              "Right. Mark %u more, and Nimbers can fill in the rest.", owed),
                 owed);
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
                   outcome == NB_OUTCOME_P
                       ? _ ("No: one of its moves leads to a P-position. Can you find it?")
                       : _ ("No: none of its moves leads to a P-position."));
      return;
    }
  get_filling (task)->known[get_filling (task)->asked] = TRUE;
  get_progress (task)->n_marked++;
  note_grid (task);
  nb_task_settle (task, position, outcome);
  praise (task);
  proceed (task, get_filling (task)->asked);
}

/* @survival is the index of the first counterexample among those that were searched. */
static void
judge_rule (NbTask *task, const char *claim, guint survival)
{
  const NbSolution *solution = task->state.solution;
  gboolean is_best = survival >= g_array_index (solution->survivals, guint, solution->best_rule);
  NbPosition *against = nb_solution_get_searched (solution, survival);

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
on_conjecture (NbTask *task)
{
  g_autofree char *claim = nb_guess_to_claim (&task->state.guess, task->state.solution->phrases);
  guint survival;

  if (nb_rule_search_test (task->state.solution, claim, NULL, &survival))
    judge_rule (task, claim, survival);
  else
    nb_task_say (task, NB_TONE_PLAIN, _ ("That rule is too long to test. Try a simpler one."));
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
  if (nb_solution_get_searched (solution, survival) != NULL)
    nb_task_show (task, nb_solution_get_searched (solution, survival));
  nb_task_ask (task, NB_MODE_WATCH, _ ("The answer"));
  nb_task_offer (task, FIRST_RULE + solution->best_rule, _ ("Test This Rule"));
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

const NbTaskKind nb_kind_conjecture = { "conjecture",
                                        nb_rule_search_solve,
                                        begin,
                                        .on_choice = on_choice,
                                        .on_pick = on_pick,
                                        .on_conjecture = on_conjecture,
                                        .show_answer = show_answer,
                                        .accepts = nb_rule_search_accepts,
                                        .progress_size = sizeof (Progress) };
