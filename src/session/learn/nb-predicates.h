#pragma once

/* What lessons can ask of a position. An element names one, and holds its arguments. */

#include "solver/nb-analysis.h"
#include "storage/nb-builtin-xml.h"

/* Whether the position of @analysis, which is solved, meets the element's "goal". */
gboolean nb_goal_is_met (const NbElement *step, const NbAnalysis *analysis);

/* Whether the element's "claim" is right about that position. */
gboolean nb_claim_holds (const NbElement *rule, const NbAnalysis *analysis);
