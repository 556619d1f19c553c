#include "session/learn/nb-beat.h"

#include "core/nb-words.h"

#define MOST_BUNCHES 40

typedef struct
{
  GArray *beats;
  NbExercise exercise;
  const NbSolution *solution;
  const guint *dials;
  NbMove win; /* In NB_ALL_TERMS for none. */
} Script;

void
nb_beat_clear (NbBeat *self)
{
  g_clear_pointer (&self->markup, g_free);
  g_clear_pointer (&self->position, nb_position_unref);
  g_clear_pointer (&self->told, nb_reason_unref);
}

static NbBeat *
get_beat (const GArray *beats, guint index)
{
  return &g_array_index (beats, NbBeat, index);
}

NbPosition *
nb_beat_get_picture (const NbBeat *self)
{
  return self->shown == NB_MOVE_PLAYED ? nb_position_play (self->position, self->move, NULL)
                                       : nb_position_ref (self->position);
}

void
nb_beats_look (const GArray *beats, guint index, NbPosition *start, NbBeat *seen)
{
  const NbBeat *setter = get_beat (beats, index);

  *seen = *setter;
  while (setter->position == NULL && setter > get_beat (beats, 0))
    setter--;
  seen->markup = g_strdup (seen->markup);
  seen->position = nb_position_ref (setter->position != NULL ? setter->position : start);
  seen->move = setter->move;
  seen->shown = setter->shown;
  seen->told = seen->told != NULL ? nb_reason_ref (seen->told) : NULL;
}

/* The position on the table after the beats so far. */
static NbPosition *
get_last_picture (const Script *script)
{
  g_auto (NbBeat) seen = { 0 };

  nb_beats_look (script->beats, script->beats->len - 1, script->solution->analysis->position,
                 &seen);
  return nb_beat_get_picture (&seen);
}

gboolean
nb_reason_data_is_the_solvers (const NbElement *reason)
{
  return g_strcmp0 (nb_element_get (reason, "at"), "why") == 0
         && nb_element_get (reason, "position") == NULL;
}

static void
add_solvers_reason (const Script *script, const NbElement *source)
{
  NbReason *reason = script->solution->reason;

  for (guint i = 0; reason != NULL && i < reason->sentences->len; i++)
    {
      const NbSentence *sentence = nb_reason_get_sentence (reason, i);
      NbBeat beat = { g_markup_escape_text (sentence->text, -1),
                      nb_position_ref (sentence->position),
                      .reveal = nb_element_get_reveal (script->exercise.data),
                      .told = nb_reason_ref (reason),
                      .sentence = sentence,
                      .source = source };

      g_array_append_val (script->beats, beat);
    }
}

static void
cue_length (NbReason *told, guint term)
{
  g_autoptr (NbPosition) alone = nb_position_new (&told->position->terms[term], 1, FALSE, NULL);

  nb_reason_cue (told,
                 (NbCue){ NB_CUE_GROUP, { term }, .number = nb_position_longest_game (alone) });
}

/* What is left over lies at the bottom, and stands out. */
static void
cue_bunches (NbReason *told, guint term, guint bunch)
{
  guint64 size = nb_term_get_size (&told->position->terms[term]), rest = size % bunch;

  if (rest > 0)
    nb_reason_cue (told, (NbCue){ NB_CUE_GROUP, nb_stretch (term, 0, rest - 1), .number = rest,
                                  .stressed = TRUE });
  for (guint64 below = rest; below < size && size / bunch <= MOST_BUNCHES; below += bunch)
    nb_reason_cue (told, (NbCue){ NB_CUE_GROUP, nb_stretch (term, below, below + bunch - 1),
                                  .number = bunch });
}

/* Numbers on the pieces take a sentence of their own. */
static void
add_cues (const Script *script)
{
  NbBeat *beat = get_beat (script->beats, script->beats->len - 1);
  guint bunch = MIN (nb_element_get_number (beat->source, "bunch", 0), NB_LARGEST_BUNCH);
  gboolean shows_lengths = nb_element_shows (beat->source, "lengths");
  NbPosition *picture;
  NbSentence *sentence;

  if (bunch == 0 && !shows_lengths)
    return;
  picture = get_last_picture (script);
  g_clear_pointer (&beat->told, nb_reason_unref);
  beat->told = nb_reason_new (picture, NB_OUTCOME_UNKNOWN);
  sentence = nb_reason_say (beat->told, picture, "%s", nb_element_get_text (beat->source, NULL));
  if (beat->shown == NB_MOVE_LIT)
    sentence->move = beat->move;
  for (guint term = 0; term < picture->n_terms; term++)
    if (shows_lengths)
      cue_length (beat->told, term);
    else if (nb_term_game (&picture->terms[term])->spell == NULL)
      cue_bunches (beat->told, term, bunch);
  beat->sentence = sentence;
  beat->shown = NB_MOVE_HIDDEN;
  g_clear_pointer (&beat->position, nb_position_unref);
  beat->position = picture;
}

/* A picture of its own, which may have been "played": reached by a move from the one before. */
static void
place_own (const Script *script, NbBeat *beat)
{
  g_autoptr (NbPosition) before = get_last_picture (script);

  beat->position = nb_pattern_fill (nb_element_get (beat->source, "position"), script->dials, NULL);
  if (nb_element_get (beat->source, "played") != NULL
      && nb_position_find_move (before, beat->position, &beat->move))
    {
      nb_position_set (&beat->position, before);
      beat->shown = NB_MOVE_PLAYED;
    }
}

/* The step's position: at the "start", with the "winning" move lit, or once that move has "won". */
static void
place_at (const Script *script, NbBeat *beat, const char *moment)
{
  beat->position = nb_position_ref (script->solution->analysis->position);
  beat->move = script->win;
  if (script->win.term != NB_ALL_TERMS && !g_str_equal (moment, "start"))
    beat->shown = g_str_equal (moment, "won") ? NB_MOVE_PLAYED : NB_MOVE_LIT;
}

static void
add_written (const Script *script, const NbElement *source)
{
  NbBeat beat = { nb_element_to_markup (source), .source = source };
  const NbBeat *before = get_beat (script->beats, script->beats->len - 1);

  if (nb_element_get (source, "position") != NULL)
    place_own (script, &beat);
  else if (nb_element_get (source, "at") != NULL)
    place_at (script, &beat, nb_element_get (source, "at"));
  /* A move that was recorded without words names itself. */
  if (beat.shown == NB_MOVE_PLAYED && source->prose->text->len == 0)
    {
      g_autofree char *move = nb_words_for_move (beat.position, beat.move);

      g_free (beat.markup);
      beat.markup = g_markup_escape_text (move, -1);
    }
  beat.reveal = nb_element_get_reveal (script->exercise.data) | nb_element_get_reveal (source);
  /* Words that bring no picture go on about the last one, so its marks stay. */
  if (beat.position == NULL && nb_element_get (source, "show") == NULL)
    {
      beat.reveal = before->reveal;
      beat.sentence = before->sentence;
      beat.told = before->told != NULL ? nb_reason_ref (before->told) : NULL;
    }
  g_array_append_val (script->beats, beat);
  add_cues (script);
}

static gboolean
shows_win (const Script *script, const NbBeat *beat)
{
  const NbAnalysis *analysis = script->solution->analysis;
  NbMove move = beat->sentence != NULL ? beat->sentence->move : beat->move;

  if (beat->position != analysis->position
      || (beat->sentence == NULL && beat->shown != NB_MOVE_LIT))
    return FALSE;
  for (guint i = 0; i < analysis->wins->len; i++)
    if (nb_move_equal (nb_analysis_get_win (analysis, i), move))
      return TRUE;
  return FALSE;
}

/* The winning move is shown once: lit, and then played. If the reasons light it, the answer says
 * only who wins. */
static void
leave_win_to_reasons (const Script *script)
{
  NbBeat *answer = get_beat (script->beats, 0);

  answer->move = script->win;
  answer->shown = NB_MOVE_LIT;
  for (guint i = 1; i < script->beats->len; i++)
    if (shows_win (script, get_beat (script->beats, i)))
      answer->shown = NB_MOVE_HIDDEN;
  if (answer->shown == NB_MOVE_LIT)
    return;
  g_free (answer->markup);
  answer->markup = g_markup_escape_text (_ ("The next player wins."), -1);
}

/* Once it is lit, a picture of the start does not put it back. */
static void
keep_win_lit (const Script *script, gboolean is_lit)
{
  for (guint i = 0; i < script->beats->len; i++)
    {
      NbBeat *beat = get_beat (script->beats, i);

      if (is_lit && beat->position == script->solution->analysis->position
          && beat->shown == NB_MOVE_HIDDEN && beat->sentence == NULL)
        beat->shown = NB_MOVE_LIT;
      if (beat->position != NULL || i == 0)
        is_lit = beat->shown == NB_MOVE_LIT || (is_lit && i == 0);
    }
}

/* The solver must not say that no short reason is known, just before the lesson gives one. */
static gboolean
knows_better (const Script *script)
{
  const NbReason *reason = script->solution->reason;
  const NbElement *written = nb_element_find (script->exercise.data, "reason");

  return reason != NULL && reason->kind == NB_REASON_REPLIES && written != NULL
         && !nb_reason_data_is_the_solvers (written);
}

GArray *
nb_beats_list (NbExercise exercise,
               const NbSolution *solution,
               const guint dials[NB_N_DIALS],
               gboolean is_last_case)
{
  const char *kind = nb_element_get (exercise.data, "kind");
  gboolean asks_who_wins = g_str_equal (kind, "who-wins") || g_str_equal (kind, "play");
  Script script = { g_array_new (FALSE, FALSE, sizeof (NbBeat)), exercise, solution, dials,
                    nb_solution_get_move (solution) };
  NbBeat answer = { .reveal = nb_element_get_reveal (exercise.data) };
  const NbElement *reason;
  guint n_written = 0;

  if (solution->answer != NULL && *solution->answer != '\0')
    answer.markup = g_markup_escape_text (solution->answer, -1);
  g_array_set_clear_func (script.beats, (GDestroyNotify) nb_beat_clear);
  g_array_append_val (script.beats, answer);
  for (;
       is_last_case && (reason = nb_element_find_nth (exercise.data, "reason", n_written)) != NULL;
       n_written++)
    (nb_reason_data_is_the_solvers (reason) ? add_solvers_reason : add_written) (&script, reason);
  if (n_written == 0 && asks_who_wins && nb_position_can_move (solution->analysis->position)
      && !knows_better (&script))
    add_solvers_reason (&script, NULL);
  if (asks_who_wins && script.win.term != NB_ALL_TERMS)
    leave_win_to_reasons (&script);
  if (script.win.term != NB_ALL_TERMS)
    keep_win_lit (&script, solution->moves != NULL);
  if (g_str_equal (kind, "open") && script.beats->len > 1)
    g_array_remove_index (script.beats, 0);
  return script.beats;
}
