#include "core/nb-words.h"
#include "games/nb-notation.h"
#include "session/learn/nb-step-check.h"
#include "session/learn/nb-task-private.h"

/* Hands what the learner does to the kind of step, if the task is asking for it. */

void
nb_task_move (NbTask *self, NbMove move)
{
  if (self->state.match != NULL)
    nb_match_play (self->state.match, move);
  else if (self->state.mode == NB_MODE_PLAY && nb_move_tree_play (self->state.line, move, NULL))
    nb_task_after_move (self);
}

void
nb_task_edit (NbTask *self, NbPosition *position)
{
  if (self->state.mode != NB_MODE_BUILD)
    return;
  nb_move_tree_set_up (self->state.line, position);
  nb_task_after_move (self);
}

/* Invent a Game solves whatever is typed into it, and so could answer another chapter. */
static void
invent (NbTask *self)
{
  if (nb_classroom_shows_all_answers (self->classroom))
    g_signal_emit_by_name (self, "invent");
  else
    nb_task_say (self, NB_TONE_PLAIN,
                 _ ("Invent a Game is off while your teacher hides some answers."));
}

void
nb_task_choose (NbTask *self, guint offer_id)
{
  gboolean offered = FALSE;

  for (guint i = 0; i < self->state.n_offers; i++)
    offered |= self->state.offers[i].id == offer_id && !self->state.offers[i].is_off;
  if (!offered)
    return;
  if (offer_id == NB_OFFER_NEXT_CASE)
    nb_task_set_case (self, self->state.case_index + 1);
  else if (offer_id == NB_OFFER_RESTART)
    nb_task_begin (self);
  else if (offer_id == NB_OFFER_INVENT)
    invent (self);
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
nb_task_test_guess (NbTask *self)
{
  if (self->state.wants_conjecture)
    self->kind->on_conjecture (self);
  nb_task_announce (self);
}

void
nb_task_give_hint (NbTask *self)
{
  if (self->state.n_hints == nb_exercise_count_hints (self->state.exercise))
    return;
  self->state.n_hints++;
  nb_task_record_hint (self);
  nb_task_announce (self);
}

static void
show_answer (NbTask *self)
{
  if (self->kind->show_answer != NULL)
    self->kind->show_answer (self);
  g_free (self->state.status);
  self->state.status = g_strdup (_ ("The answer"));
  nb_task_begin_beats (self);
  if (self->beat == 0 && self->state.beat->shown == NB_MOVE_LIT)
    nb_task_light (self, self->state.beat->move);
}

void
nb_task_explain (NbTask *self)
{
  if (self->state.solution == NULL || self->state.is_scratch || !nb_task_may_tell (self))
    return;
  if (self->state.has_next_beat)
    nb_task_show_beat (self, self->beat + 1);
  else if (!self->state.explained)
    {
      nb_task_record (self, NB_DEED_ANSWER);
      memcpy (self->filled, self->state.exhibit.filling.known, sizeof self->filled);
      show_answer (self);
    }
  nb_task_announce (self);
}

gboolean
nb_task_shows_only_words (NbTask *self)
{
  return nb_exercise_is_bare (self->state.exercise) && !self->state.is_scratch
         && (!self->state.explained || self->beat == 0);
}

gboolean
nb_task_can_explain_less (NbTask *self)
{
  return self->state.explained && nb_task_is_solved (self)
         && (self->beat > 0 || self->kind != &nb_kind_slide);
}

/* Each beat starts from the table that the one before it left, so they are shown again in order. */
void
nb_task_explain_less (NbTask *self)
{
  guint n_beats = nb_task_may_tell (self) ? self->beat : 0;

  self->resumes = TRUE;
  nb_task_begin (self);
  self->resumes = FALSE;
  if (n_beats > 0 && !self->state.explained)
    show_answer (self);
  for (guint i = 1; i < n_beats; i++)
    nb_task_show_beat (self, i);
  nb_task_announce (self);
}
