#include "session/learn/nb-beat.h"

#include "session/play/nb-hint.h"

static void
clear_beat (gpointer beat)
{
  g_clear_pointer (&((NbBeat *) beat)->position, nb_position_unref);
}

static gboolean
has_twins (const NbPosition *position)
{
  return position->n_terms == 2 && nb_term_equal (&position->terms[0], &position->terms[1]);
}

/* It has a "position" of its own, or is "at" the step's: as it is at the "start", with the
 * "winning" move lit, or once that move has "won". */
static NbBeat
read_beat (const NbElement *reason, const NbSolution *solution, const guint dials[NB_N_DIALS])
{
  const NbAnalysis *analysis = solution->analysis;
  const char *pattern = nb_element_get (reason, "position");
  const char *at = nb_element_get (reason, "at");
  NbBeat beat = { nb_element_get_text (reason, NULL), NULL, nb_element_get_reveal (reason) };

  if (pattern != NULL)
    beat.position = nb_pattern_fill (pattern, dials, NULL);
  else if (g_strcmp0 (at, "won") == 0 && analysis->wins->len > 0)
    beat.position = nb_position_play (analysis->position, nb_hint_get_win (analysis), NULL);
  else if (at != NULL)
    beat.position = nb_position_ref (analysis->position);
  beat.lights_win = pattern == NULL && g_strcmp0 (at, "winning") == 0 && analysis->wins->len > 0;
  return beat;
}

GArray *
nb_beats_list (NbExercise exercise,
               const NbSolution *solution,
               const guint dials[NB_N_DIALS],
               gboolean is_last_case)
{
  GArray *beats = g_array_new (FALSE, FALSE, sizeof (NbBeat));
  const NbElement *reason;

  g_array_set_clear_func (beats, clear_beat);
  g_array_append_vals (beats, &(NbBeat){ solution->answer }, 1);
  if (solution->replies != NULL)
    g_array_append_vals (
        beats,
        &(NbBeat){
            _ ("From here, every move has a winning reply. Point at any move, and its reply lights up."),
            nb_position_ref (solution->lost),
            has_twins (solution->lost) ? NB_REVEAL_MIRROR : NB_REVEAL_NOTHING,
            .has_replies = TRUE },
        1);
  for (guint i = 0;
       is_last_case && (reason = nb_element_find_nth (exercise.data, "reason", i)) != NULL; i++)
    {
      NbBeat beat = read_beat (reason, solution, dials);

      g_array_append_val (beats, beat);
    }
  return beats;
}
