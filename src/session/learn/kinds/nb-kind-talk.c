/* "slide": words and a picture. "open": a question that the pupil answers in words, with a table to
 * try things on. The solver marks neither. */

#include "core/nb-words.h"
#include "games/nb-notation.h"
#include "session/learn/nb-task-private.h"
#include "session/learn/thinking/nb-invented-answer.h"

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  solution->answer = g_strdup ("");
}

static void
begin_slide (NbTask *task)
{
  nb_task_ask (task, NB_MODE_WATCH, _ ("Have a look"));
  nb_task_finish (task);
}

const NbTaskKind nb_kind_slide = { "slide", solve, begin_slide, .is_unmarked = TRUE };

enum
{
  HAND_IN = NB_OFFER_OWN,
  START_OVER,
};

static void
ask (NbTask *task)
{
  nb_task_ask (task, NB_MODE_PLAY, _ ("What do you think?"));
  if (nb_exercise_has (task->state.exercise, "invent"))
    nb_task_offer (task, NB_OFFER_INVENT, _ ("Invent a Game…"));
  nb_task_offer (task, HAND_IN, _ ("That Is My Answer"));
  nb_task_offer_if (task, task->state.line->current->ply > 0, START_OVER, _ ("Start Over"));
}

static void
show_game (NbTask *task, NbPosition *game)
{
  g_autofree char *rules = nb_words_for_rules (game);

  nb_task_show (task, game);
  ask (task);
  nb_task_say (task, NB_TONE_PLAIN, "%s", rules);
}

static void
begin_open (NbTask *task)
{
  g_autofree char *text = nb_task_dup_invention (task);
  g_autoptr (NbPosition) own = text != NULL ? nb_position_parse (text, NULL) : NULL;

  if (nb_exercise_has (task->state.exercise, "invent"))
    show_game (task, own != NULL ? own : task->state.solution->analysis->position);
  else
    ask (task);
}

void
nb_task_show_invention (NbTask *self, NbPosition *game, gboolean is_in_answer)
{
  show_game (self, game);
  if (!is_in_answer)
    nb_task_say (
        self, NB_TONE_PLAIN,
        _ ("Your answer has no room for this game. Shorten it, and then choose Invent a Game again."));
  nb_task_announce (self);
}

/* A class that is being presented to answers aloud. */
static void
hand_in (NbTask *task)
{
  g_autofree char *answer = g_strstrip (nb_task_dup_why (task));

  if (*answer == '\0' && nb_task_is_recorded (task))
    {
      nb_task_say (task, NB_TONE_PLAIN, _ ("Write your answer first, in your own words."));
      return;
    }
  g_clear_pointer (&task->state.message, g_free);
  nb_task_ask (task, NB_MODE_WATCH, _ ("Answered"));
  nb_task_record (task, NB_DEED_ATTEMPT);
  nb_task_finish (task);
}

static void
on_choice (NbTask *task, guint id)
{
  g_autoptr (NbPosition) start = nb_position_ref (task->state.line->root->position);

  if (id == HAND_IN)
    hand_in (task);
  else
    {
      nb_task_show (task, start);
      ask (task);
    }
}

static void
show_answer (NbTask *task)
{
  nb_task_close (task, NB_MODE_WATCH);
}

const NbTaskKind nb_kind_open = { "open",
                                  solve,
                                  begin_open,
                                  .on_moved = ask,
                                  .on_choice = on_choice,
                                  .show_answer = show_answer,
                                  .is_unmarked = TRUE };
