#include "session/learn/nb-task-private.h"

/* The scratch table of a challenge: small cases to build and to play, with no answers shown. A
 * position goes in the notebook once the pupil has beaten the computer from it, moving second. */

#define SMALL_SIZE 2
#define MOST_TERMS 5

enum
{
  PLAY_BOTH_SIDES = NB_OFFER_OWN,
  CLAIM,
  ADD_TERM,
  REMOVE_TERM,
  CHANGE,
};

static void
offer_building (NbTask *task)
{
  const NbPosition *position = nb_task_get_position (task);

  nb_task_ask (task, NB_MODE_BUILD, _ ("Scratch table"));
  nb_task_offer_if (task, nb_position_can_move (position), PLAY_BOTH_SIDES, _ ("Play Both Sides"));
  nb_task_offer_if (task, nb_position_can_move (position), CLAIM, _ ("I Think That It Is P"));
  nb_task_offer_if (task, position->n_terms < MOST_TERMS, ADD_TERM, _ ("Add Another"));
  nb_task_offer_if (task, position->n_terms > 1, REMOVE_TERM, _ ("Remove the Last"));
}

static void
build (NbTask *task, NbPosition *position)
{
  nb_task_show (task, position);
  offer_building (task);
  nb_task_say (
      task, NB_TONE_PLAIN,
      _ ("Click to put pieces on or take them off. Nothing here counts, and no answer is shown."));
}

static void
begin (NbTask *task)
{
  const NbPosition *given = task->state.solution->analysis->position;
  guint n_terms = MIN (given->n_terms, MOST_TERMS);
  g_autoptr (NbPosition) small = NULL;
  NbTerm terms[MOST_TERMS];

  for (guint i = 0; i < n_terms; i++)
    {
      terms[i] = given->terms[i];
      nb_term_resize (&terms[i], SMALL_SIZE, NULL);
    }
  small = nb_position_new (terms, n_terms, given->misere, NULL);
  build (task, small);
}

static void
on_moved (NbTask *task)
{
  const NbStep *step = task->state.line->current;

  if (task->state.mode == NB_MODE_BUILD)
    {
      offer_building (task);
      return;
    }
  if (nb_position_can_move (step->position))
    nb_task_ask (task, NB_MODE_PLAY,
                 step->ply % 2 == 0 ? _ ("First player’s turn") : _ ("Second player’s turn"));
  else
    nb_task_ask (task, NB_MODE_PLAY,
                 (step->ply % 2 == 0) == step->position->misere ? _ ("The first player won")
                                                                : _ ("The second player won"));
  nb_task_offer (task, CHANGE, _ ("Back to Building"));
}

static void
on_choice (NbTask *task, guint id)
{
  g_autoptr (NbPosition) built = nb_position_ref (task->state.line->current->set_up->position);
  guint last = built->n_terms - 1;
  g_autoptr (NbPosition) changed =
      id == ADD_TERM || id == REMOVE_TERM ? nb_position_splice (
          built, last, id == REMOVE_TERM, &built->terms[last], id == ADD_TERM, NULL)
                                          : NULL;

  build (task, changed != NULL ? changed : built);
  if (id == PLAY_BOTH_SIDES)
    {
      task->state.mode = NB_MODE_PLAY;
      g_clear_pointer (&task->state.message, g_free);
      on_moved (task);
    }
  else if (id == CLAIM)
    {
      nb_task_start_match (task, built, NB_SEAT_SECOND);
      nb_task_offer (task, CHANGE, _ ("Back to Building"));
      nb_task_say (task, NB_TONE_PLAIN,
                   _ ("Now win it! The computer starts, and it never makes a mistake."));
    }
}

static void
on_match_over (NbTask *task, gboolean won)
{
  if (won && task->state.analysis->outcome == NB_OUTCOME_P)
    {
      nb_task_settle (task, task->state.analysis->position, task->state.analysis->outcome);
      nb_task_say (task, NB_TONE_RIGHT, _ ("It is a P-position, and it is in your notebook now."));
    }
  else if (!won)
    nb_task_say (task, NB_TONE_WRONG,
                 _ ("Either it is not a P-position, or one of your moves slipped."));
}

const NbTaskKind nb_kind_scratch = { "scratch",
                                     NULL,
                                     begin,
                                     .on_moved = on_moved,
                                     .on_match_over = on_match_over,
                                     .on_choice = on_choice };
