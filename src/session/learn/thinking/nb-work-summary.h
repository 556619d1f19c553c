#pragma once

/* A pupil's thinking at one step in words, as for a spreadsheet. Any thread may call these. Each
 * returns plain text, which is empty if there is nothing to say. */

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

/* What the pupil wrote under "Why?". It may have several lines. */
char *nb_pupil_dup_why (const NbPupil *self, NbExercise exercise);

/* The wrong answers in one translated line, each once, in the order in which they came. */
char *nb_pupil_summarise_mistakes (const NbPupil *self, NbExercise exercise);
