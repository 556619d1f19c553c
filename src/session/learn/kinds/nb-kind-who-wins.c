/* "who-wins": predict, then prove it against the perfect opponent. "play": only the proof. */

#include "core/nb-words.h"
#include "session/learn/nb-task-private.h"
#include "session/play/nb-hint.h"

enum
{
  PREDICT_NEXT = NB_OFFER_OWN,
  PREDICT_PREVIOUS,
};

typedef struct
{
  gboolean has_winning_side;
} Progress;

static Progress *
get_progress (NbTask *task)
{
  return task->progress;
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  const NbAnalysis *analysis = solution->analysis;
  g_autofree char *move = NULL;

  if (!nb_position_can_move (inquiry->position))
    {
      solution->answer =
          g_strdup (inquiry->position->misere
                        ? _ ("The next player wins: no move is left, and here the last move loses.")
                        : _ ("The previous player wins: the next player has no move."));
      return;
    }

  if (analysis->outcome == NB_OUTCOME_N && analysis->wins->len == 0)
    return;
  if (analysis->outcome == NB_OUTCOME_P)
    {
      solution->answer = g_strdup (_ ("The previous player wins, whatever the next player does."));
      return;
    }
  move = nb_words_for_move (inquiry->position, nb_hint_get_win (analysis));
  /* Translators: %s is a move, such as "B: take 3". */
  solution->answer = g_strdup_printf (_ ("The next player wins, with “%s”."), move);
}

static void
begin (NbTask *task)
{
  const NbStep *step = task->state.line->current;
  gboolean next = step->ply % 2 == 0;

  if (step->ply == 0)
    nb_task_ask (task, NB_MODE_PLAY, _ ("Who wins?"));
  else if (nb_position_can_move (step->position))
    nb_task_ask (task, NB_MODE_PLAY, next ? _ ("First player’s turn") : _ ("Second player’s turn"));
  else
    nb_task_ask (task, NB_MODE_PLAY,
                 next == step->position->misere ? _ ("The first player won")
                                                : _ ("The second player won"));
  if (nb_position_can_move (nb_task_get_position (task)))
    nb_task_say (task, NB_TONE_PLAIN,
                 _ ("Play both sides for as long as you like. Then say who wins from the start."));
  nb_task_offer (task, PREDICT_NEXT, _ ("The next player wins"));
  nb_task_offer (task, PREDICT_PREVIOUS, _ ("The previous player wins"));
  nb_task_offer_if (task, step->ply > 0, NB_OFFER_RESTART, _ ("Start Over"));
}

static void
conclude (NbTask *task, gboolean right, const char *message)
{
  nb_task_say (task, right ? NB_TONE_RIGHT : NB_TONE_WRONG, "%s", message);
  if (right)
    nb_task_settle (task, task->state.solution->analysis->position,
                    task->state.solution->analysis->outcome);
  (right ? nb_task_pass : nb_task_fail) (task);
}

static void
on_choice (NbTask *task, guint id)
{
  const NbAnalysis *analysis = task->state.solution->analysis;
  gboolean right = (id == PREDICT_NEXT) == (analysis->outcome == NB_OUTCOME_N);

  get_progress (task)->has_winning_side = right;
  nb_task_note_winner (task, analysis->position, id == PREDICT_NEXT ? NB_OUTCOME_N : NB_OUTCOME_P,
                       right);
  if (!nb_position_can_move (analysis->position))
    {
      conclude (task, right,
                right ? _ ("Right! The game is over before it starts.")
                      : _ ("Look at the board: there is no move at all."));
      return;
    }
  nb_task_start_match (task, analysis->position,
                       id == PREDICT_NEXT ? NB_SEAT_FIRST : NB_SEAT_SECOND);
  nb_task_offer (task, NB_OFFER_RESTART, _ ("Change My Answer"));
  nb_task_say (task, NB_TONE_PLAIN,
               id == PREDICT_NEXT
                   ? _ ("Now win it! You start, and the computer never makes a mistake.")
                   : _ ("Now win it! The computer starts, and it never makes a mistake."));
}

static void
on_match_over (NbTask *task, gboolean won)
{
  if (won || !get_progress (task)->has_winning_side)
    {
      conclude (
          task, won,
          won ? _ (
              "You won this game. One game is an example; an argument for every game is a proof.")
              : _ ("That side could not win, however well it was played."));
      return;
    }
  nb_task_say (
      task, NB_TONE_WRONG,
      _ ("Your side could win, but one of your moves gave that away. Undo takes moves back."));
  nb_task_fail (task);
}

static void
show_answer (NbTask *task)
{
  nb_task_show (task, task->state.solution->analysis->position);
  nb_task_close (task, NB_MODE_WATCH);
}

const NbTaskKind nb_kind_who_wins = { "who-wins",
                                      solve,
                                      begin,
                                      .on_moved = begin,
                                      .on_match_over = on_match_over,
                                      .on_choice = on_choice,
                                      .show_answer = show_answer,
                                      .progress_size = sizeof (Progress) };

static void
start_play (NbTask *task, guint id)
{
  get_progress (task)->has_winning_side = TRUE;
  nb_task_start_match (task, task->state.solution->analysis->position,
                       task->state.solution->analysis->outcome == NB_OUTCOME_N ? NB_SEAT_FIRST
                                                                               : NB_SEAT_SECOND);
}

/* Before the computer moves, there must be time to see the position. */
static void
begin_play (NbTask *task)
{
  if (task->state.solution->analysis->outcome == NB_OUTCOME_N)
    {
      start_play (task, 0);
      return;
    }
  nb_task_ask (task, NB_MODE_WATCH, _ ("The computer starts"));
  nb_task_offer (task, NB_OFFER_OWN, _ ("Start"));
}

static gboolean
accepts_play (const NbElement *step, const NbPosition *position, GError **error)
{
  return nb_position_can_move (position)
         || nb_fail (error, NB_ERROR_DAMAGED, _ ("That position has no move left to play."));
}

const NbTaskKind nb_kind_play = { "play",
                                  solve,
                                  begin_play,
                                  .on_match_over = on_match_over,
                                  .on_choice = start_play,
                                  .show_answer = show_answer,
                                  .accepts = accepts_play,
                                  .progress_size = sizeof (Progress) };
