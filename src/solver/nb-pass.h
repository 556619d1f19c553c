#pragma once

/* The passes that nb-judge.c is made of. */

#include "solver/nb-analysis.h"
#include "solver/nb-solver.h"

/* Work that a person would notice, in the units of nb_solver_estimate (). */
#define NB_NOTICEABLE_WORK 5e6

/* Finds all that the budget allows, but leaves the costly moves of a term that cuts off unvalued.
 * Returns NULL if it was cancelled before it had a verdict. */
NbAnalysis *nb_pass_make (NbSolver *solver,
                          NbPosition *position,
                          gboolean has_shared_verdict,
                          NbEffort *effort);

/* Goes by the games' theorems, and by all that the solver finds with hardly any work. The outcome
 * may be known without the nimber, and with only some of the winning moves. Ask first whether that
 * is worth trying. */
gboolean nb_pass_can_be_brief (const NbSolver *solver, const NbPosition *position);
NbAnalysis *nb_pass_make_brief (NbSolver *solver, NbPosition *position);
