/* "move": make one move that meets the step's goal. */

#include "core/nb-words.h"
#include "session/learn/nb-predicates.h"
#include "session/learn/nb-task-private.h"

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  g_autoptr (GArray) moves = nb_position_list_moves (inquiry->position);
  g_autoptr (GString) text = g_string_new (NULL);

  solution->moves = g_array_new (FALSE, FALSE, sizeof (NbMove));
  for (guint i = 0; i < moves->len; i++)
    {
      NbMove move = g_array_index (moves, NbMove, i);
      g_autoptr (NbPosition) after = nb_position_play (inquiry->position, move, NULL);
      g_autoptr (NbAnalysis) analysis = nb_inquiry_analyse (inquiry, after);
      g_autofree char *words = nb_words_for_move (inquiry->position, move);

      if (!nb_goal_is_met (inquiry->exercise.data, analysis))
        continue;
      g_array_append_val (solution->moves, move);
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", words);
    }
  solution->answer = g_strdup (text->str);
}

static void
begin (NbTask *task)
{
  nb_task_ask (task, NB_MODE_PLAY, _ ("Your move"));
}

static void
on_moved (NbTask *task)
{
  const GArray *moves = task->state.solution->moves;
  NbMove made = task->state.line->current->move;

  for (guint i = 0; i < moves->len; i++)
    if (nb_move_equal (g_array_index (moves, NbMove, i), made))
      {
        nb_task_say (task, NB_TONE_RIGHT, _ ("That is it."));
        nb_task_pass (task);
        return;
      }
  nb_task_say (task, NB_TONE_WRONG, _ ("That move is allowed, but it is not what was asked for."));
  nb_task_fail (task);
}

/* Says how a move that was meant to win is beaten. */
static void
on_analysed (NbTask *task)
{
  const NbAnalysis *analysis = task->state.analysis;
  g_autofree char *reply = NULL;

  if (task->state.tone != NB_TONE_WRONG || task->state.mode != NB_MODE_WATCH
      || analysis->wins->len == 0
      || !g_str_equal (nb_element_get (task->state.exercise.data, "goal"), "is-p"))
    return;
  reply = nb_words_for_move (analysis->position, nb_analysis_get_win (analysis, 0));
  nb_task_say (task, NB_TONE_WRONG, _ ("Your opponent would win with “%s”."), reply);
}

static void
show_answer (NbTask *task)
{
  const NbSolution *solution = task->state.solution;

  nb_task_show (task, solution->analysis->position);
  begin (task);
  g_clear_pointer (&task->state.message, g_free);
  g_array_append_vals (task->state.lit, solution->moves->data, solution->moves->len);
}

const NbTaskKind nb_kind_move = {
  "move", solve, begin, .on_moved = on_moved, .on_analysed = on_analysed, .show_answer = show_answer
};
