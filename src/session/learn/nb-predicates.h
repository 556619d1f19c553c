#pragma once

/* What lessons can ask of a position. An element names one, and holds its arguments. */

#include "solver/nb-analysis.h"
#include "storage/nb-element.h"

/* Whether the position of @analysis, which is solved, meets the element's "goal". */
gboolean nb_goal_is_met (const NbElement *step, const NbAnalysis *analysis);

/* Whether the element's "claim" is right about that position. */
gboolean nb_claim_check (const NbElement *rule, const NbPosition *position, GError **error);
gboolean nb_claim_holds (const NbElement *rule, const NbAnalysis *analysis);

/* Whether a teacher's step names a goal that @position can be held to. Without one it is "is-p". */
gboolean nb_goal_check (const NbElement *step, const NbPosition *position, GError **error);
gboolean nb_goal_is_p (const NbElement *step);
