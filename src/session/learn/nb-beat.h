#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-solution.h"

/* An explanation goes in beats: each is a sentence, and a picture for the table. The first is the
 * answer. A P-position then has one for its replies, and each "reason" of the step is one more. */
typedef struct
{
  const char *text;
  NbPosition *position; /* NULL to leave the table as it is. */
  NbReveal reveal;
  gboolean lights_win;
  gboolean has_replies; /* Pointing at a move shows the reply to it. */
} NbBeat;

/* An array that owns its positions, and borrows its texts from the arguments. */
GArray *nb_beats_list (NbExercise exercise,
                       const NbSolution *solution,
                       const guint dials[NB_N_DIALS],
                       gboolean is_last_case);
