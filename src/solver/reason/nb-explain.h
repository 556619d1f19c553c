#pragma once

#include "core/nb-reason.h"
#include "solver/nb-analysis.h"
#include "solver/nb-solver.h"

/* Returns a copy of @analysis with its reasons, or while its outcome is unknown just another
 * reference. Each is the simplest that holds. But after a reason of a later kind, @preferred, it
 * does not change to copying. It takes little work beyond what the analysis took. */
NbAnalysis *
nb_explain (NbSolver *solver, NbAnalysis *analysis, NbReasonKind preferred, NbEffort *effort);
