#pragma once

/* What a whole class answered at one step. */

#include "session/learn/nb-pupil.h"
#include "session/learn/thinking/nb-answer.h"

/* Equal answers. A pupil who gave one twice is named once. */
typedef struct
{
  NbAnswer *answer; /* The first of them. */
  GPtrArray *names;
} NbAnswerGroup;

typedef struct
{
  GPtrArray *groups; /* By grade, and within a grade the commonest first. */
  guint n_pupils;
  guint n_answered;
  GHashTable *read; /* By the text of each try, the answer of its group. */
} NbClassAnswers;

/* @pupils is of NbPupil. The result borrows nothing. What has been read for @earlier, which is NULL
 * or is of the same step, is not read again. */
NbClassAnswers *
nb_class_answers_new (NbExercise exercise, const GPtrArray *pupils, const NbClassAnswers *earlier);
void nb_class_answers_free (NbClassAnswers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbClassAnswers, nb_class_answers_free)
