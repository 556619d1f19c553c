#include "core/nb-words.h"
#include "session/learn/nb-task-private.h"
#include "session/play/nb-hint.h"

/* A task's explanation, beat by beat. */

static const NbBeat *
get_beat (NbTask *self)
{
  return &g_array_index (self->beats, NbBeat, self->beat);
}

void
nb_task_close (NbTask *self, NbMode mode)
{
  nb_task_ask (self, mode, _ ("The answer"));
  nb_task_offer (self, NB_OFFER_RESTART, _ ("Try It Yourself"));
  g_clear_pointer (&self->state.message, g_free);
}

static void
show_picture (NbTask *self, const NbBeat *beat)
{
  NbTaskState *state = &self->state;

  nb_task_show (self, beat->position);
  if (beat->win == NB_WIN_LIT)
    nb_task_light (self, nb_hint_get_win (state->solution->analysis));
  else if (beat->win == NB_WIN_PLAYED)
    nb_task_play (self, nb_hint_get_win (state->solution->analysis));

  /* These follow the moves that were made, which the table no longer shows. */
  if (state->exhibit.kind == NB_EXHIBIT_TABLE || state->exhibit.kind == NB_EXHIBIT_TRAIL)
    state->exhibit.kind = NB_EXHIBIT_NONE;
  state->mode = beat->has_replies ? NB_MODE_PLAY : NB_MODE_WATCH;
  state->is_picture = TRUE;

  /* The table no longer shows what was asked, so only a fresh start can answer it. */
  if (!nb_task_is_case_done (self))
    nb_task_close (self, state->mode);
}

static void
show_beat (NbTask *self, guint index)
{
  NbTaskState *state = &self->state;
  const NbBeat *beat = &g_array_index (self->beats, NbBeat, index);

  self->beat = index;
  state->caption = beat->text;
  state->reason = beat->reason;
  state->has_next_beat = index + 1 < self->beats->len;
  if (index > 0)
    state->reveal = nb_element_get_reveal (state->exercise.data) | beat->reveal;
  if (beat->position != NULL)
    show_picture (self, beat);
}

void
nb_task_begin_beats (NbTask *self)
{
  NbTaskState *state = &self->state;

  if (self->beats != NULL)
    return;
  state->explained = TRUE;
  self->beats = nb_beats_list (state->exercise, state->solution, state->dials,
                               state->case_index + 1 == nb_exercise_count_cases (state->exercise)
                                   && state->solution->analysis->outcome != NB_OUTCOME_UNKNOWN);
  show_beat (self, 0);
}

static void
show_answer (NbTask *self)
{
  if (self->kind->show_answer != NULL)
    self->kind->show_answer (self);
  g_free (self->state.status);
  self->state.status = g_strdup (_ ("The answer"));
  nb_task_begin_beats (self);
}

void
nb_task_explain (NbTask *self)
{
  if (self->state.solution == NULL || self->state.is_scratch)
    return;
  if (self->state.has_next_beat)
    show_beat (self, self->beat + 1);
  else if (!self->state.explained)
    {
      nb_task_record (self, NB_DEED_ANSWER);
      show_answer (self);
    }
  nb_task_announce (self);
}

/* Each beat starts from the table that the one before it left, so they are shown again in order. */
void
nb_task_explain_less (NbTask *self)
{
  guint n_beats = self->beat;

  nb_task_begin (self);
  if (n_beats > 0 && !self->state.explained)
    show_answer (self);
  for (guint i = 1; i < n_beats; i++)
    show_beat (self, i);
  nb_task_announce (self);
}

/* A reply in the same term cannot be marked beside the move, so the words always say it too. */
static void
show_reply (NbTask *self, NbReply pair)
{
  const NbPosition *lost = self->state.solution->lost;
  g_autoptr (NbPosition) after = nb_position_play (lost, pair.move, NULL);
  g_autofree char *move = nb_words_for_move (lost, pair.move);
  g_autofree char *reply = nb_words_for_move (after, pair.reply);
  guint added = after->n_terms - lost->n_terms;

  g_free (self->reply);
  self->reply = g_strdup_printf (_ ("The reply to “%s” is “%s”."), move, reply);
  self->state.caption = self->reply;
  if (pair.reply.term < pair.move.term || pair.reply.term > pair.move.term + added)
    nb_task_light (self, (NbMove){ pair.reply.term - (pair.reply.term > pair.move.term) * added,
                                   pair.reply.code });
}

void
nb_task_point (NbTask *self, const NbMove *move)
{
  const GArray *replies;

  if (self->beats == NULL || !get_beat (self)->has_replies
      || !nb_position_equal (nb_task_get_position (self), self->state.solution->lost))
    return;
  replies = self->state.solution->replies;
  g_array_set_size (self->state.lit, 0);
  self->state.caption = get_beat (self)->text;
  for (guint i = 0; move != NULL && i < replies->len; i++)
    if (nb_move_equal (g_array_index (replies, NbReply, i).move, *move))
      show_reply (self, g_array_index (replies, NbReply, i));
  g_signal_emit_by_name (self, "pointed");
}
