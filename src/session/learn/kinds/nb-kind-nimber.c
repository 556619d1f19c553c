/* "nimber": give the nimber of a sum from those of its parts. "count": count something on the
 * table. "label": label a game graph by mex.
 */

#include "session/learn/nb-task-private.h"

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  solution->number = solution->analysis->nimber;
  if (solution->number != NB_UNKNOWN)
    solution->answer = g_strdup_printf (_ ("Its nimber is ∗%" PRIu64 "."), solution->number);
}

static void
begin (NbTask *task)
{
  nb_task_ask (task, NB_MODE_WATCH, _ ("What is its nimber?"));
  nb_task_want_number (task, NB_NUMBER_NIMBER);
}

static void
on_number (NbTask *task, guint64 number)
{
  if (nb_task_check_number (task, number, task->state.solution->number))
    nb_task_pass (task);
}

static gboolean
accepts (const NbElement *step, const NbPosition *position, GError **error)
{
  return !position->misere
         || nb_fail (error, NB_ERROR_DAMAGED, _ ("A misère position has no nimber."));
}

const NbTaskKind nb_kind_nimber = { "nimber", solve, begin, .on_number = on_number,
                                    .accepts = accepts };

static void
solve_count (const NbInquiry *inquiry, NbSolution *solution)
{
  const NbTerm *term = inquiry->position->terms;

  solution->number =
      nb_term_find_measure (term, nb_element_get (inquiry->exercise.data, "measure"))->get (term);
  solution->answer = g_strdup_printf (
      NB_NGETTEXT ("There is %" PRIu64 ".", "There are %" PRIu64 ".", solution->number),
      solution->number);
}

static void
begin_count (NbTask *task)
{
  nb_task_ask (task, NB_MODE_WATCH, _ ("How many?"));
  nb_task_want_number (task, NB_NUMBER_COUNT);
}

static gboolean
accepts_count (const NbElement *step, const NbPosition *position, GError **error)
{
  const char *measure = nb_element_get (step, "measure");

  return (measure != NULL && nb_term_find_measure (position->terms, measure) != NULL)
         || nb_fail (error, NB_ERROR_DAMAGED, _ ("It needs a “measure” that its game has."));
}

const NbTaskKind nb_kind_count = { "count", solve_count, begin_count, .on_number = on_number,
                                   .accepts = accepts_count };

static void
solve_graph (const NbInquiry *inquiry, NbSolution *solution)
{
  solution->graph = nb_game_graph_build (inquiry->solver, inquiry->position, NULL, inquiry->effort);
  if (solution->graph != NULL && solution->graph->is_whole)
    solve (inquiry, solution);
}

static NbFilling *
get_filling (NbTask *task)
{
  return &task->state.exhibit.filling;
}

/* Asks about the lowest node without a label, all of whose options have one. */
static void
proceed (NbTask *task)
{
  const NbGameGraph *graph = task->state.solution->graph;
  int next = -1;

  for (guint node = 0; node < graph->nodes->len; node++)
    if (!get_filling (task)->known[node]
        && (next < 0
            || nb_game_graph_get_node (graph, node)->layer
                   > nb_game_graph_get_node (graph, next)->layer))
      next = (int) node;
  if (next < 0)
    {
      nb_task_pass (task);
      return;
    }
  get_filling (task)->asked = next;
  nb_task_show (task, nb_game_graph_get_node (graph, next)->position);
  begin (task);
}

static void
begin_graph (NbTask *task)
{
  task->state.exhibit.kind = NB_EXHIBIT_GRAPH;
  get_filling (task)->n_cells = task->state.solution->graph->nodes->len;
  g_assert (get_filling (task)->n_cells <= NB_MOST_CELLS);
  nb_task_refill (task);
  proceed (task);
}

static void
on_label (NbTask *task, guint64 number)
{
  if (!nb_task_check_number (
          task, number,
          nb_game_graph_get_node (task->state.solution->graph, get_filling (task)->asked)->nimber))
    return;
  get_filling (task)->known[get_filling (task)->asked] = TRUE;
  proceed (task);
}

static void
show_labels (NbTask *task)
{
  memset (get_filling (task)->known, TRUE, get_filling (task)->n_cells);
  get_filling (task)->asked = 0;
  nb_task_show (task, task->state.solution->analysis->position);
  begin (task);
}

const NbTaskKind nb_kind_label = {
  "label",           solve_graph, begin_graph, .on_number = on_label, .show_answer = show_labels,
  .accepts = accepts
};
