#include "games/nb-notation.h"
#include "session/learn/nb-step-check.h"
#include "session/learn/nb-task-private.h"

/* Hands what the learner does to the kind of step, if the task is asking for it. */

static void
after_move (NbTask *self)
{
  nb_task_follow_line (self);
  if (nb_task_is_solved (self) && self->kind->on_moved != NULL)
    self->kind->on_moved (self);
  nb_task_announce (self);
}

void
nb_task_move (NbTask *self, NbMove move)
{
  if (self->state.match != NULL)
    nb_match_play (self->state.match, move);
  else if (self->beats != NULL && self->beat > 0)
    nb_task_point (self, &move);
  else if (self->state.mode == NB_MODE_PLAY && nb_move_tree_play (self->state.line, move, NULL))
    after_move (self);
}

void
nb_task_edit (NbTask *self, NbPosition *position)
{
  if (self->state.mode != NB_MODE_BUILD)
    return;
  nb_move_tree_set_up (self->state.line, position);
  after_move (self);
}

gboolean
nb_task_can_undo (NbTask *self)
{
  if (self->state.match != NULL)
    return nb_match_can_undo (self->state.match)
           && (!nb_match_is_over (self->state.match) || self->state.tone == NB_TONE_WRONG);
  return self->state.mode != NB_MODE_WATCH && (self->beats == NULL || self->beat == 0)
         && self->state.line->current->parent != NULL;
}

void
nb_task_undo (NbTask *self)
{
  if (!nb_task_can_undo (self))
    return;
  if (self->state.match != NULL)
    {
      if (nb_match_is_over (self->state.match))
        nb_task_say (self, NB_TONE_PLAIN,
                     _ ("Take back as many moves as you need, and try another way."));
      nb_match_undo (self->state.match);
      return;
    }
  nb_move_tree_go_to (self->state.line, self->state.line->current->parent);
  after_move (self);
}

void
nb_task_choose (NbTask *self, guint offer_id)
{
  gboolean offered = FALSE;

  for (guint i = 0; i < self->state.n_offers; i++)
    offered |= self->state.offers[i].id == offer_id;
  if (!offered)
    return;
  if (offer_id == NB_OFFER_NEXT_CASE)
    nb_task_set_case (self, self->state.case_index + 1);
  else if (offer_id == NB_OFFER_RESTART)
    nb_task_begin (self);
  else
    self->kind->on_choice (self, offer_id);
  nb_task_announce (self);
}

void
nb_task_enter_number (NbTask *self, const char *text)
{
  guint64 number;

  if (self->state.number_prompt == NULL)
    return;
  if (nb_parse_count (text, &number) && number < G_MAXUINT64)
    self->kind->on_number (self, number);
  else
    nb_task_say (self, NB_TONE_WRONG, _ ("Type a whole number, in digits only."));
  nb_task_announce (self);
}

void
nb_task_pick (NbTask *self, guint spot)
{
  if (nb_task_is_solved (self) && self->kind->on_pick != NULL)
    self->kind->on_pick (self, spot);
  nb_task_announce (self);
}

void
nb_task_turn_dial (NbTask *self, guint dial, guint value)
{
  guint old = self->state.dials[dial];
  guint from = nb_element_get_number (self->state.exercise.data, "from", 0),
        to = nb_element_get_number (self->state.exercise.data, "to", 0);

  /* Two dials that must differ step over each other. */
  if (nb_exercise_has (self->state.exercise, "unequal") && dial < 2
      && value == self->state.dials[1 - dial])
    value = value == from || value == to ? old : (value > old ? value + 1 : value - 1);
  self->state.dials[dial] = value;
  /* A set is checked only at the ends of its dials' range, and not all between need be a position.
   */
  if (value != old && nb_step_data_check_dials (self->state.exercise.data, self->state.dials, NULL))
    {
      nb_task_set_case (self, self->state.case_index);
      return;
    }
  self->state.dials[dial] = old;
  nb_task_announce (self);
}

void
nb_task_try_conjecture (NbTask *self, const NbConjecture *conjecture)
{
  if (self->state.wants_conjecture)
    self->kind->on_conjecture (self, conjecture);
  nb_task_announce (self);
}

void
nb_task_record_hint (NbTask *self)
{
  nb_task_record (self, NB_DEED_HINT);
}

void
nb_task_give_hint (NbTask *self)
{
  if (self->state.n_hints == nb_element_count (self->state.exercise.data, "hint"))
    return;
  self->state.n_hints++;
  nb_task_record_hint (self);
  nb_task_announce (self);
}
