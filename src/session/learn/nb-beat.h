#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-solution.h"

/* What a beat does with the step's winning move. */
typedef enum
{
  NB_WIN_HIDDEN,
  NB_WIN_LIT,
  NB_WIN_PLAYED, /* On the table, so that the other pieces keep their places. */
} NbWinShown;

/* A lesson explains an answer in beats, shown one at a time. A beat is some text and a picture for
 * the table. The first beat is the answer. In the step's last case, each of its "reason" elements
 * adds one more. Without those, each sentence of the solver's reason does. */
typedef struct
{
  const char *text;
  NbPosition *position; /* NULL to leave the table as it is. */
  NbReveal reveal;
  NbWinShown win;
  const NbSentence *sentence; /* That it tells, or NULL. It has a picture of its own. */
  const NbElement *reason;    /* That its text is from, or NULL. */
} NbBeat;

/* An array that owns its positions, and borrows its texts from the arguments. */
GArray *nb_beats_list (NbExercise exercise,
                       const NbSolution *solution,
                       const guint dials[NB_N_DIALS],
                       gboolean is_last_case);
