/* "longest": say how long the game can last, then play such a game. With "twins" there are two
 * terms of equal nimber, each follows the other's moves, and there is only the playing. */

#include "session/learn/nb-task-private.h"

/* A longer game would be tedious to play out. */
#define LONGEST_PLAYED 20

/* Only terms that play like Nim heaps can follow each other move for move. */
static gboolean
has_twins (NbExercise exercise, const NbPosition *position)
{
  return nb_element_get (exercise.data, "twins") != NULL && position->n_terms == 2
         && nb_term_is_nim_heap (&position->terms[0]) && nb_term_is_nim_heap (&position->terms[1]);
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  g_autoptr (NbAnalysis) measured =
      nb_judge_length (inquiry->solver, solution->analysis, inquiry->deadline, inquiry->effort);
  guint64 length = nb_analysis_get_length (measured);

  if (length == NB_UNKNOWN)
    return;
  solution->number = length / (has_twins (inquiry->exercise, inquiry->position) ? 2 : 1);
  solution->answer =
      g_strdup_printf (NB_NGETTEXT ("It can last %" PRIu64 " move.",
                                    "It can last %" PRIu64 " moves.", solution->number),
                       solution->number);
}

typedef struct
{
  gboolean knows_length; /* The length has been answered, so only the playing is left. */
} Progress;

static Progress *
get_progress (NbTask *task)
{
  return task->progress;
}

static guint
count_moves (NbTask *task)
{
  guint moves = 0;

  for (const NbStep *step = task->state.line->current; step != NULL; step = step->parent)
    moves += step->ply > 0;
  return moves;
}

static void
show_count (NbTask *task)
{
  nb_task_ask (task, NB_MODE_PLAY, _ ("Moves so far: %u"), count_moves (task));
  if (!get_progress (task)->knows_length)
    {
      nb_task_want_number (task, NB_NUMBER_LENGTH);
      nb_task_offer_if (task, count_moves (task) > 0, NB_OFFER_RESTART, _ ("Start Over"));
    }
}

static void
begin (NbTask *task)
{
  get_progress (task)->knows_length =
      has_twins (task->state.exercise, task->state.solution->analysis->position);
  task->state.exhibit.kind =
      nb_exercise_has (task->state.exercise, "trail") ? NB_EXHIBIT_TRAIL : NB_EXHIBIT_NONE;
  show_count (task);
}
enum
{
  REPLAY = NB_OFFER_OWN
};

static void
start_playing (NbTask *task, guint id)
{
  get_progress (task)->knows_length = TRUE;
  nb_task_show (task, task->state.solution->analysis->position);
  show_count (task);
  nb_task_say (task, NB_TONE_PLAIN,
               NB_NGETTEXT ("Yes, %" PRIu64 " move. Now play a game that lasts that long.",
                            "Yes, %" PRIu64 " moves. Now play a game that lasts that long.",
                            task->state.solution->number),
               task->state.solution->number);
}

static void
on_number (NbTask *task, guint64 number)
{
  nb_task_note_number (task, number, number == task->state.solution->number);
  if (number == task->state.solution->number && (number == 0 || number > LONGEST_PLAYED))
    {
      nb_task_say (task, NB_TONE_RIGHT, _ ("That is it."));
      nb_task_pass (task);
    }
  else if (number == task->state.solution->number)
    start_playing (task, REPLAY);
  else
    nb_task_say (task, NB_TONE_WRONG,
                 number < task->state.solution->number ? _ ("It can last longer than that.")
                                                       : _ ("It cannot last that long."));
}

static void
let_twin_follow (NbTask *task)
{
  NbStep *step = task->state.line->current;
  NbMove move;
  g_autoptr (NbPosition) both = NULL;
  guint twin = 1 - step->move.term;
  const NbTerm *led = &step->position->terms[step->move.term];

  /* After an undo the two are level already. */
  if (step->ply == 0
      || !nb_position_find_move_to_nimber (step->position, twin,
                                           nb_term_theory (led)->get_nimber (led), &move))
    return;
  both = nb_position_play (step->position, move, NULL);
  nb_position_set (&step->position, both);
  nb_live_analysis_set_position (task->live, both);
}

static void
on_moved (NbTask *task)
{
  guint moves = count_moves (task);
  g_autofree char *length = g_strdup_printf ("%u", moves);

  if (has_twins (task->state.exercise, task->state.solution->analysis->position))
    let_twin_follow (task);
  show_count (task);
  /* Until the length is known, a game is only a way to find it out. */
  if (nb_position_can_move (nb_task_get_position (task)) || !get_progress (task)->knows_length)
    return;
  nb_task_note_line (task, (NbTry){ .kind = NB_TRY_LINE,
                                    .is_wrong = moves != task->state.solution->number,
                                    .answer = length });
  if (moves == task->state.solution->number)
    {
      nb_task_say (task, NB_TONE_RIGHT, _ ("No game from there is longer."));
      nb_task_pass (task);
    }
  else
    {
      nb_task_say (task, NB_TONE_WRONG,
                   NB_NGETTEXT ("That game lasted %u move, and there is a longer one.",
                                "That game lasted %u moves, and there is a longer one.", moves),
                   moves);
      nb_task_offer (task, REPLAY, _ ("Try Again"));
    }
}

const NbTaskKind nb_kind_longest = { "longest",
                                     solve,
                                     begin,
                                     .on_moved = on_moved,
                                     .on_choice = start_playing,
                                     .on_number = on_number,
                                     .progress_size = sizeof (Progress) };
