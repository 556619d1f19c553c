#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-solution.h"

#define NB_LARGEST_BUNCH 20

typedef enum
{
  NB_MOVE_HIDDEN,
  NB_MOVE_LIT,
  NB_MOVE_PLAYED, /* On the table, so that the other pieces keep their places. */
} NbMoveShown;

/* A lesson explains an answer in beats, shown one at a time. A beat is some text and a picture for
 * the table. The first beat is the answer. In the step's last case, each of its "reason" elements
 * adds one more, or with at="why" the sentences of the solver's reason. */
typedef struct
{
  char *markup;         /* Or NULL. */
  NbPosition *position; /* Before its move. NULL to leave the table as it is. */
  NbMove move;
  NbMoveShown shown;
  NbReveal reveal;
  NbReason *told; /* With a sentence, which then draws the picture. Or NULL. */
  const NbSentence *sentence;
  const NbElement *source; /* The "reason" that it comes from, or NULL. */
} NbBeat;

/* The array borrows from @exercise and @solution. */
GArray *nb_beats_list (NbExercise exercise,
                       const NbSolution *solution,
                       const guint dials[NB_N_DIALS],
                       gboolean is_last_case);

/* Copies the beat @index to @seen, with the position and the move that are on the table while it
 * shows. Before any beat has set the table, that has @start. */
void nb_beats_look (const GArray *beats, guint index, NbPosition *start, NbBeat *seen);

/* Its position, after its move if that is played. */
NbPosition *nb_beat_get_picture (const NbBeat *self);
void nb_beat_clear (NbBeat *self);

/* Whether that "reason" stands for the solver's own. */
gboolean nb_reason_data_is_the_solvers (const NbElement *reason);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbBeat, nb_beat_clear)
