#include "session/learn/nb-beat.h"

static void
clear_beat (gpointer beat)
{
  g_clear_pointer (&((NbBeat *) beat)->position, nb_position_unref);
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
  if (solution->reason != NULL
      && !(is_last_case && nb_element_find (exercise.data, "reason") != NULL))
    for (guint i = 0; i < solution->reason->sentences->len; i++)
      {
        const NbSentence *sentence = nb_reason_get_sentence (solution->reason, i);

        g_array_append_vals (beats,
                             &(NbBeat){ sentence->text,
                                        nb_position_ref (solution->analysis->position),
                                        .sentence = sentence },
                             1);
      }
  for (guint i = 0;
       is_last_case && (reason = nb_element_find_nth (exercise.data, "reason", i)) != NULL; i++)
    {
      NbBeat beat = read_beat (reason, solution, dials);

      g_array_append_val (beats, beat);
    }
  return beats;
}
