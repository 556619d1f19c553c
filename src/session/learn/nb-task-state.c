/* What the kinds of step share: the ways to change a task's state. */

#include "core/nb-signals.h"
#include "session/learn/nb-task-private.h"

void
nb_task_record (NbTask *self, NbDeed deed)
{
  if (nb_task_is_recorded (self))
    nb_logbook_record (self->logbook, self->state.exercise, deed);
}

void
nb_task_record_hint (NbTask *self)
{
  nb_task_record (self, NB_DEED_HINT);
}

static void
mark_done (NbTask *self, const char *id)
{
  if (!self->is_unrecorded)
    nb_logbook_mark_done (self->logbook, id);
}

char *
nb_task_name_case (NbTask *self, guint case_index)
{
  g_autofree char *id = nb_exercise_get_id (self->state.exercise);

  return g_strdup_printf ("%s#%u", id, case_index + 1);
}

void
nb_task_ask (NbTask *self, NbMode mode, const char *format, ...)
{
  va_list arguments;

  g_free (self->state.status);
  va_start (arguments, format);
  self->state.status = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->state.mode = mode;
  self->state.n_offers = 0;
  self->state.number_prompt = NULL;
  self->state.wants_conjecture = FALSE;
}

void
nb_task_say (NbTask *self, NbTone tone, const char *format, ...)
{
  va_list arguments;

  g_free (self->state.message);
  va_start (arguments, format);
  self->state.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->state.tone = tone;
  if (tone != NB_TONE_PLAIN)
    nb_task_record (self, tone == NB_TONE_WRONG ? NB_DEED_ATTEMPT : NB_DEED_PROGRESS);
}

void
nb_task_offer_if (NbTask *self, gboolean works, guint id, const char *label)
{
  g_assert (self->state.n_offers < NB_MOST_OFFERS);
  self->state.offers[self->state.n_offers++] = (NbOffer){ label, id, !works };
}

void
nb_task_offer (NbTask *self, guint id, const char *label)
{
  nb_task_offer_if (self, TRUE, id, label);
}

void
nb_task_want_number (NbTask *self, NbNumber number)
{
  self->wanted = number;
  self->state.number_prompt = nb_number_get_prompt (number);
}

void
nb_task_light (NbTask *self, NbMove move)
{
  g_array_append_val (self->state.lit, move);
}

void
nb_task_follow_line (NbTask *self)
{
  g_array_set_size (self->state.lit, 0);
  nb_live_analysis_set_position (self->live, nb_task_get_position (self));
}

void
nb_task_end_match (NbTask *self)
{
  if (self->state.match != NULL)
    nb_match_set_running (self->state.match, FALSE);
  g_clear_object (&self->state.match);
}

static void
take_line (NbTask *self, NbMoveTree *line)
{
  nb_task_end_match (self);
  g_clear_pointer (&self->state.line, nb_move_tree_free);
  self->state.line = line;
  nb_task_follow_line (self);
}

void
nb_task_show (NbTask *self, NbPosition *position)
{
  take_line (self, nb_move_tree_new (position));
}

void
nb_task_play (NbTask *self, NbMove move)
{
  nb_move_tree_play (self->state.line, move, NULL);
  nb_task_follow_line (self);
}

void
nb_task_after_move (NbTask *self)
{
  nb_task_follow_line (self);
  if (nb_task_is_solved (self) && self->kind->on_moved != NULL)
    self->kind->on_moved (self);
  nb_task_announce (self);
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
  nb_task_after_move (self);
}

static void
on_match_moved (NbTask *self, NbMatch *match)
{
  nb_task_follow_game (self);
  if (nb_match_is_over (match))
    self->kind->on_match_over (self, nb_match_is_person (match, nb_match_get_winner (match)));
}

static void
on_match_changed (NbTask *self, NbMatch *match)
{
  if (match == self->state.match)
    nb_task_follow_game (self);
  nb_task_announce (self);
}

void
nb_task_start_match (NbTask *self, NbPosition *position, NbSeat seat)
{
  NbMoveTree *tree = nb_move_tree_new (position);

  nb_task_end_match (self);
  self->state.match = nb_match_new (self->worker, tree, seat, NB_OPPONENT_NIMBOT);
  self->state.n_offers = 0;
  self->state.mode = NB_MODE_PLAY;
  nb_task_open_game (self);
  nb_signal_listen (self->state.match, "moved", on_match_moved, self);
  nb_signal_listen (self->state.match, "changed", on_match_changed, self);
  nb_match_set_running (self->state.match, self->running);
}

gboolean
nb_task_is_case_done (NbTask *self)
{
  return self->state.passed
         || (self->state.n_offers > 0 && self->state.offers[0].id == NB_OFFER_NEXT_CASE);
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

  take_line (self, nb_move_tree_new_midway (beat->position));
  if (beat->shown == NB_MOVE_LIT)
    nb_task_light (self, beat->move);
  else if (beat->shown == NB_MOVE_PLAYED)
    nb_task_play (self, beat->move);

  /* These follow the moves that were made, which the table no longer shows. */
  if (state->exhibit.kind == NB_EXHIBIT_TABLE || state->exhibit.kind == NB_EXHIBIT_TRAIL)
    state->exhibit.kind = NB_EXHIBIT_NONE;
  state->mode = NB_MODE_WATCH;
  state->is_picture = TRUE;

  /* The table no longer shows what was asked, so only a fresh start can answer it. */
  if (!nb_task_is_case_done (self))
    nb_task_close (self, state->mode);
}

void
nb_task_show_beat (NbTask *self, guint index)
{
  NbTaskState *state = &self->state;
  const NbBeat *beat = &g_array_index (self->beats, NbBeat, index);

  self->beat = index;
  state->beat = beat;
  state->has_next_beat = index + 1 < self->beats->len;
  state->reveal = beat->reveal;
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
                                   && nb_task_is_solved (self));
  nb_task_show_beat (self, 0);
}

void
nb_task_settle (NbTask *self, const NbPosition *position, NbOutcome outcome)
{
  g_autofree char *id = nb_position_to_string (position);

  /* In a list, a position's notation is also its challenge's id, so the scratch table must not
   * mark it. */
  if (!self->state.is_scratch)
    mark_done (self, id);
  if (outcome == NB_OUTCOME_P && !self->is_unrecorded)
    nb_logbook_note_p_position (self->logbook, position);
  if (outcome == NB_OUTCOME_P && self->state.exhibit.kind != NB_EXHIBIT_GRID)
    g_signal_emit_by_name (self, "found", position);
}

static gboolean
is_at_last_case (NbTask *self)
{
  return self->state.case_index + 1 == nb_exercise_count_cases (self->state.exercise);
}

void
nb_task_finish (NbTask *self)
{
  g_autofree char *id = is_at_last_case (self) ? nb_exercise_get_id (self->state.exercise)
                                               : nb_task_name_case (self, self->state.case_index);

  self->state.passed = is_at_last_case (self);
  if (!self->state.passed)
    nb_task_offer (self, NB_OFFER_NEXT_CASE, _ ("Next Position"));
  nb_task_begin_beats (self);
  mark_done (self, id);
}

void
nb_task_pass (NbTask *self)
{
  nb_task_ask (self, NB_MODE_WATCH, _ ("Well done!"));
  if (is_at_last_case (self))
    nb_task_record (self, NB_DEED_ATTEMPT);
  nb_task_finish (self);
}

void
nb_task_fail (NbTask *self)
{
  nb_task_ask (self, NB_MODE_WATCH, _ ("Not quite"));
  nb_task_offer (self, NB_OFFER_RESTART, _ ("Try Again"));
}

gboolean
nb_task_check_number (NbTask *self, guint64 number, guint64 wanted)
{
  nb_task_note_number (self, number, number == wanted);
  nb_task_say (self, number == wanted ? NB_TONE_RIGHT : NB_TONE_WRONG,
               number == wanted ? _ ("Yes, it is %" PRIu64 ".")
                                : _ ("No, it is not %" PRIu64 ". Look again."),
               number);
  return number == wanted;
}
