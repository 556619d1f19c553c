/* "slide": words and a picture. "open": a question that the pupil answers in words, with a table to
 * try things on. The solver marks neither. */

#include "session/learn/nb-task-private.h"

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
  HAND_IN = NB_OFFER_OWN
};

static void
begin_open (NbTask *task)
{
  nb_task_ask (task, NB_MODE_PLAY, _ ("What do you think?"));
  nb_task_offer (task, HAND_IN, _ ("That Is My Answer"));
  nb_task_offer_if (task, task->state.line->current->ply > 0, NB_OFFER_RESTART, _ ("Start Over"));
}

/* A class that is being presented to answers aloud. */
static void
on_choice (NbTask *task, guint id)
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
show_answer (NbTask *task)
{
  nb_task_close (task, NB_MODE_WATCH);
}

const NbTaskKind nb_kind_open = { "open",
                                  solve,
                                  begin_open,
                                  .on_moved = begin_open,
                                  .on_choice = on_choice,
                                  .show_answer = show_answer,
                                  .is_unmarked = TRUE };
