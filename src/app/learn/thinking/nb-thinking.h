#pragma once

/* The pages of Class Results that show how pupils think. Their back buttons activate "view.back",
 * which an ancestor must have. They copy what they are given, and need no solver. */

#include "app/stage/nb-view.h"
#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

/* One pupil's tries at one step, each of which can be replayed on a table. */
#define NB_TYPE_REPLAY_PAGE (nb_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (NbReplayPage, nb_replay_page, NB, REPLAY_PAGE, NbView)

void nb_replay_page_open (NbReplayPage *self,
                          NbExercise exercise,
                          const NbPupil *pupil,
                          const char *name);

/* Shows newer work at the same step, and keeps the place. The page must have been opened. */
void nb_replay_page_update (NbReplayPage *self, const NbPupil *pupil, const char *name);

/* A class's answers to one step, side by side. Each can be projected without its names. */
#define NB_TYPE_ANSWERS_PAGE (nb_answers_page_get_type ())
G_DECLARE_FINAL_TYPE (NbAnswersPage, nb_answers_page, NB, ANSWERS_PAGE, NbView)

/* @pupils is of NbPupil. Their names are listed in its order. */
void nb_answers_page_open (NbAnswersPage *self, NbExercise exercise, const GPtrArray *pupils);

/* Shows newer work at the same step, and keeps the place. The page must have been opened. */
void nb_answers_page_update (NbAnswersPage *self, const GPtrArray *pupils);
