#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-solver.h"

/* Finds all that the budget allows, cheap parts first. Before each long wait it hands what it has
 * to the effort's on_partial. Returns NULL only when cancelled. */
NbAnalysis *nb_analyse (NbSolver *solver, NbPosition *position, NbEffort *effort);
