#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-solver.h"

/* What can be told at once about a position that is too large, or takes too long, to solve. */

gboolean nb_theorems_may_apply (const NbSolver *solver, const NbPosition *position);

/* Goes by the games' theorems, and by all that the solver finds with hardly any work. The outcome
 * may be known without the nimber, and with only some of the winning moves. */
NbAnalysis *nb_judge_by_theorems (NbSolver *solver, NbPosition *position);
