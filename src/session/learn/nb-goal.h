#pragma once

/* A step's "goal": a formula that says what the position must become. It is "lost" by default. It
 * can also name "target", which is true of the position in the attribute of that name. */

#include "storage/nb-element.h"
#include "study/nb-condition.h"

/* Whether a teacher's goal can be read, for a step that starts at @position. */
gboolean nb_goal_check (const NbElement *step, const NbPosition *position, GError **error);

NbTruth nb_goal_test (const NbElement *step, NbProbe *probe);

gboolean nb_goal_is_p (const NbElement *step);
gboolean nb_goal_is_about_length (const NbElement *step, const NbPosition *position);
