/* "calls": step through the textbook recursion and count its direct answers. "costs": read off a
 * plot where the quoted closed form first goes wrong. */

#include "games/nb-notation.h"
#include "session/learn/nb-task-private.h"
#include "study/nb-recursion.h"

/* The number of calls grows exponentially. */
#define MOST_CHIPS 12

enum
{
  NEXT_CALL = NB_OFFER_OWN,
  RUN_TO_END
};

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  guint chips = nb_term_get_size (&inquiry->position->terms[0]);

  solution->calls = nb_recursion_trace (chips);
  solution->number = nb_recursion_count (chips);
  solution->answer =
      g_strdup_printf (NB_NGETTEXT ("It needs %" PRIu64 " direct answer.",
                                    "It needs %" PRIu64 " direct answers.", solution->number),
                       solution->number);
}

static void
show_call (NbTask *task, guint index)
{
  const GArray *calls = task->state.solution->calls;
  NbCall call = g_array_index (calls, NbCall, index);
  const NbPosition *start = task->state.solution->analysis->position;
  NbTerm smaller = start->terms[0];
  g_autoptr (NbPosition) heap = NULL;
  g_autofree char *name = g_strdup_printf ("%s(%u)", call.asks_win ? "win" : "lose", call.chips);

  nb_term_resize (&smaller, call.chips, NULL);
  heap = nb_position_replace (start, 0, smaller, NULL);
  task->state.exhibit.call = index;
  nb_task_show (task, heap);
  nb_task_ask (task, NB_MODE_WATCH, _ ("Call %u: %s"), index + 1, name);
  if (call.chips >= NB_DIRECT_BELOW)
    nb_task_say (task, NB_TONE_PLAIN,
                 _ ("%s cannot answer by itself, so it asks about the smaller heaps."), name);
  else
    nb_task_say (task, NB_TONE_PLAIN,
                 call.result ? _ ("%s answers directly: yes.") : _ ("%s answers directly: no."),
                 name);
  if (index + 1 == calls->len)
    {
      nb_task_want_number (task, NB_NUMBER_CALLS);
      return;
    }
  nb_task_offer (task, NEXT_CALL, _ ("Next Call"));
  nb_task_offer (task, RUN_TO_END, _ ("Run to the End"));
}

static void
begin (NbTask *task)
{
  task->state.exhibit.kind = NB_EXHIBIT_CALLS;
  show_call (task, 0);
}

static void
run_to_end (NbTask *task)
{
  show_call (task, task->state.solution->calls->len - 1);
}

static void
on_choice (NbTask *task, guint id)
{
  if (id == NEXT_CALL)
    show_call (task, task->state.exhibit.call + 1);
  else
    run_to_end (task);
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
  const NbTerm *heap = position->terms;

  return (position->misere && position->n_terms == 1
          && heap->rules == nb_term_from_string ("S1(1-4)").rules && nb_term_get_size (heap) >= 1
          && nb_term_get_size (heap) <= MOST_CHIPS)
         || nb_fail (error, NB_ERROR_DAMAGED,
                     _ ("Its position must be one from misere S1(1-4) to misere S12(1-4)."));
}

const NbTaskKind nb_kind_calls = { "calls",
                                   solve,
                                   begin,
                                   .on_choice = on_choice,
                                   .on_number = on_number,
                                   .show_answer = run_to_end,
                                   .accepts = accepts };

static void
solve_costs (const NbInquiry *inquiry, NbSolution *solution)
{
  guint chips = NB_DIRECT_BELOW;

  while (nb_recursion_count (chips) == nb_recursion_closed_form (chips))
    chips++;
  solution->number = chips;
  solution->answer = g_strdup_printf (
      _ ("At n = %u the formula gives %" PRIu64 ", but the program needs %" PRIu64 "."), chips,
      nb_recursion_closed_form (chips), nb_recursion_count (chips));
}

static void
begin_costs (NbTask *task)
{
  task->state.exhibit.kind = NB_EXHIBIT_COSTS;
  nb_task_ask (task, NB_MODE_WATCH, _ ("Read the plot"));
  nb_task_want_number (task, NB_NUMBER_FIRST_N);
}

const NbTaskKind nb_kind_costs = { "costs", solve_costs, begin_costs, .on_number = on_number };
