#pragma once

/* A pupil's thinking at one step. Any thread may call these. */

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

/* Borrowed, or NULL. */
const NbWork *nb_pupil_find_work (const NbPupil *self, NbExercise exercise);

/* These two return plain text, as for a spreadsheet. It is empty if there is nothing to say. */

/* What the pupil wrote under "Why?". It may have several lines. */
char *nb_pupil_dup_why (const NbPupil *self, NbExercise exercise);

/* The wrong answers in one translated line, each once, in the order in which they came. */
char *nb_pupil_summarise_mistakes (const NbPupil *self, NbExercise exercise);
