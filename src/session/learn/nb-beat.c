#include "session/learn/nb-beat.h"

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
  NbBeat beat = { nb_element_get_text (reason, NULL), NULL, nb_element_get_reveal (reason),
                  .reason = reason };

  if (pattern != NULL)
    beat.position = nb_pattern_fill (pattern, dials, NULL);
  else if (at != NULL)
    beat.position = nb_position_ref (analysis->position);
  if (pattern == NULL && at != NULL && analysis->wins->len > 0)
    beat.win = g_str_equal (at, "won") ? NB_WIN_PLAYED
                                       : (g_str_equal (at, "winning") ? NB_WIN_LIT : NB_WIN_HIDDEN);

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
            nb_position_ref (solution->analysis->position),
            has_twins (solution->lost) ? NB_REVEAL_MIRROR : NB_REVEAL_NOTHING,
            solution->analysis->outcome == NB_OUTCOME_N ? NB_WIN_PLAYED : NB_WIN_HIDDEN,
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
