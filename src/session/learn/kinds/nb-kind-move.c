/* "move": make one move that meets the step's goal. With "guided" it is shown first, and a slip is
 * no mistake. "all-wins": find every winning move. */

#include "core/nb-words.h"
#include "session/learn/nb-goal.h"
#include "session/learn/nb-task-private.h"

enum
{
  THERE_IS_NONE = NB_OFFER_OWN
};

static GArray *
list_right_moves (const NbInquiry *inquiry, const NbAnalysis *start)
{
  g_autoptr (GArray) moves = nb_position_list_moves (inquiry->position);
  g_auto (NbValuer) valuer = { inquiry->solver, inquiry->effort, inquiry->deadline };
  g_autoptr (GArray) right = NULL;

  if (nb_goal_is_p (inquiry->exercise.data))
    return start->may_lack_wins ? NULL : g_array_copy (start->wins);
  right = g_array_new (FALSE, FALSE, sizeof (NbMove));
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (inquiry->position, g_array_index (moves, NbMove, i), NULL);
      NbProbe probe = nb_probe_of (after, &valuer);
      NbTruth is_met = nb_goal_test (inquiry->exercise.data, &probe);

      if (is_met == NB_TRUTH_UNKNOWN)
        return NULL;
      if (is_met == NB_TRUTH_TRUE)
        g_array_append_val (right, g_array_index (moves, NbMove, i));
    }
  return g_steal_pointer (&right);
}

/* Winning moves that leave one position are named once. */
static GArray *
list_named_moves (const NbInquiry *inquiry, const NbSolution *solution)
{
  GArray *moves = g_array_copy (solution->moves);

  if (!nb_goal_is_p (inquiry->exercise.data))
    return moves;
  g_array_set_size (moves, solution->analysis->different_wins->len);
  for (guint i = 0; i < moves->len; i++)
    g_array_index (moves, NbMove, i) = nb_analysis_get_different_win (solution->analysis, i);
  return moves;
}

/* Returns how many moves the answer names. */
static guint
find_answer (const NbInquiry *inquiry, NbSolution *solution)
{
  g_autoptr (GArray) named = NULL;

  solution->moves = list_right_moves (inquiry, solution->analysis);
  if (solution->moves == NULL)
    return 0;
  named = list_named_moves (inquiry, solution);
  solution->answer = named->len > 0 ? nb_words_for_moves (inquiry->position, named)
                                    : g_strdup (_ ("There is no such move."));
  return named->len;
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  find_answer (inquiry, solution);
}

/* Several moves in a row would read as a line of play. */
static void
solve_one (const NbInquiry *inquiry, NbSolution *solution)
{
  g_autofree char *moves = NULL;

  if (find_answer (inquiry, solution) < 2)
    return;
  moves = solution->answer;
  /* Translators: %s is a list of moves. */
  solution->answer = g_strdup_printf (_ ("Any one of these: %s"), moves);
}

static gboolean
is_among (const GArray *moves, NbMove move)
{
  for (guint i = 0; i < moves->len; i++)
    if (nb_move_equal (g_array_index (moves, NbMove, i), move))
      return TRUE;
  return FALSE;
}

static void
begin (NbTask *task)
{
  const GArray *moves = task->state.solution->moves;

  nb_task_ask (task, NB_MODE_PLAY, _ ("Your move"));
  if (task->state.exercise.chapter->is_own || moves->len == 0)
    nb_task_offer (task, THERE_IS_NONE, _ ("There Is No Such Move"));
  if (nb_exercise_has (task->state.exercise, "guided"))
    g_array_append_vals (task->state.lit, moves->data, moves->len);
}

static void
on_choice (NbTask *task, guint id)
{
  gboolean right = task->state.solution->moves->len == 0;

  nb_task_note_line (task, (NbTry){ .kind = NB_TRY_NO_MOVE, .is_wrong = !right });
  nb_task_say (task, right ? NB_TONE_RIGHT : NB_TONE_WRONG,
               right ? _ ("That is it.") : _ ("There is one. Keep looking."));
  if (right)
    nb_task_pass (task);
}

static void
on_moved (NbTask *task)
{
  gboolean right = is_among (task->state.solution->moves, task->state.line->current->move);

  if (right || !nb_exercise_has (task->state.exercise, "guided"))
    nb_task_note_line (task, (NbTry){ .kind = NB_TRY_MOVE, .is_wrong = !right });
  if (right)
    {
      nb_task_say (task, NB_TONE_RIGHT, _ ("That is it."));
      nb_task_pass (task);
    }
  else if (nb_exercise_has (task->state.exercise, "guided"))
    {
      nb_task_show (task, task->state.solution->analysis->position);
      begin (task);
      nb_task_say (
          task, NB_TONE_PLAIN,
          _ ("One click is a whole move, so those chips are back. Click the lowest of the chips that are lifted."));
    }
  else
    {
      nb_task_say (
          task, NB_TONE_WRONG,
          _ ("That move is allowed, but it is not what was asked for. Look at what it has left."));
      nb_task_fail (task);
    }
}

/* Whether seeing @reply would tell the learner what to play in its place. */
static gboolean
gives_answer_away (NbTask *task, NbMove reply)
{
  const NbSolution *solution = task->state.solution;
  g_autoptr (NbPosition) after = nb_position_play (nb_task_get_position (task), reply, NULL);
  NbMove direct;

  return is_among (solution->moves, reply)
         || nb_position_find_move (solution->analysis->position, after, &direct);
}

/* Shows how a move that was meant to win is beaten. */
static void
refute (NbTask *task)
{
  const NbAnalysis *analysis = task->state.analysis;
  const char *words = _ ("Your opponent could win from here. Think about what they would do.");

  if (task->state.tone != NB_TONE_WRONG || task->state.mode != NB_MODE_WATCH
      || !nb_goal_is_p (task->state.exercise.data) || task->state.explained
      || analysis->wins->len == 0)
    return;
  for (guint i = 0; i < analysis->wins->len && task->state.lit->len == 0; i++)
    if (!gives_answer_away (task, nb_analysis_get_win (analysis, i)))
      nb_task_light (task, nb_analysis_get_win (analysis, i));
  if (task->state.lit->len > 0)
    words = _ ("Your opponent would win with the move that is marked.");
  g_free (task->state.message);
  task->state.message = g_strdup (words);
}

static void
show_answer (NbTask *task)
{
  const NbSolution *solution = task->state.solution;

  nb_task_show (task, solution->analysis->position);
  begin (task);
  g_clear_pointer (&task->state.message, g_free);
  g_array_set_size (task->state.lit, 0);
  g_array_append_vals (task->state.lit, solution->moves->data, solution->moves->len);
}

const NbTaskKind nb_kind_move = { "move",
                                  solve_one,
                                  begin,
                                  .on_moved = on_moved,
                                  .refute = refute,
                                  .on_choice = on_choice,
                                  .show_answer = show_answer,
                                  .accepts = nb_goal_check };

enum
{
  THAT_IS_ALL = NB_OFFER_OWN
};

/* The moves that have been found are the ones that are lit. */
typedef struct
{
  guint8 found[NB_MOST_CELLS];
  guint n_found;
} Progress;

static void
solve_all (const NbInquiry *inquiry, NbSolution *solution)
{
  if (solution->analysis->wins->len <= NB_MOST_CELLS && nb_goal_is_p (inquiry->exercise.data))
    solve (inquiry, solution);
}

static void
begin_all (NbTask *task)
{
  const Progress *progress = task->progress;
  const GArray *wins = task->state.solution->moves;

  nb_task_ask (task, NB_MODE_PLAY, _ ("Found so far: %u"), progress->n_found);
  nb_task_offer (task, THAT_IS_ALL, _ ("That Is All of Them"));
  for (guint i = 0; i < wins->len; i++)
    if (progress->found[i])
      nb_task_light (task, g_array_index (wins, NbMove, i));
}

static void
on_one_moved (NbTask *task)
{
  const GArray *wins = task->state.solution->moves;
  NbMove made = task->state.line->current->move;
  Progress *progress = task->progress;
  g_autoptr (GArray) alike = nb_position_list_moves_to (task->state.solution->analysis->position,
                                                        task->state.line->current->position);
  gboolean is_new = FALSE;

  /* Moves that leave the same position are one answer. */
  for (guint i = 0; i < wins->len; i++)
    if (is_among (alike, g_array_index (wins, NbMove, i)) && !progress->found[i])
      is_new = progress->found[i] = TRUE;
  progress->n_found += is_new;
  nb_task_note_line (task, (NbTry){ .kind = NB_TRY_MOVE, .is_wrong = !is_among (wins, made) });
  nb_task_show (task, task->state.solution->analysis->position);
  begin_all (task);
  nb_task_say (task, is_among (wins, made) ? NB_TONE_RIGHT : NB_TONE_WRONG,
               is_among (wins, made) ? _ ("That move wins. Are there more?")
                                     : _ ("That move does not win."));
}

static void
on_all_claimed (NbTask *task, guint id)
{
  guint n_found = ((Progress *) task->progress)->n_found;
  gboolean right = n_found == task->state.solution->analysis->different_wins->len;
  g_autofree char *count = g_strdup_printf ("%u", n_found);

  nb_task_note_line (task,
                     (NbTry){ .kind = NB_TRY_ALL_FOUND, .is_wrong = !right, .answer = count });
  nb_task_say (task, right ? NB_TONE_RIGHT : NB_TONE_WRONG,
               right ? _ ("That is it.") : _ ("There is another to find. Keep looking."));
  if (right)
    nb_task_pass (task);
}

static void
show_all (NbTask *task)
{
  const GArray *wins = task->state.solution->moves;

  g_array_append_vals (g_array_set_size (task->state.lit, 0), wins->data, wins->len);
}

const NbTaskKind nb_kind_all_wins = { "all-wins",
                                      solve_all,
                                      begin_all,
                                      .on_moved = on_one_moved,
                                      .on_choice = on_all_claimed,
                                      .show_answer = show_all,
                                      .progress_size = sizeof (Progress) };
