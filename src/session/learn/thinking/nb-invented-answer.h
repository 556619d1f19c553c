#pragma once

/* A pupil hands in an invented game as a line of notation in a written answer. */

#include "session/learn/nb-task.h"

/* The game in this step's answer, or else in that of the nearest earlier step that asks for one.
 * NULL if there is none. */
char *nb_task_dup_invention (NbTask *self);

/* The lines of this step's answer but for that game, ready for another to be appended. */
char *nb_task_dup_own_words (NbTask *self);
