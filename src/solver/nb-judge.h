#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-solver.h"

/* Finds all that the budget allows, cheap parts first. Before each long wait it hands what it has
 * to the effort's on_partial. Returns NULL only when cancelled. */
NbAnalysis *nb_judge (NbSolver *solver, NbPosition *position, NbEffort *effort);

/* For questions on the side, which must not hold up the main one. What cannot be found by
 * @deadline stays unknown. Never returns NULL. */
NbAnalysis *nb_judge_by (NbSolver *solver, NbPosition *position, gint64 deadline, NbEffort *effort);

/* The same for one who needs only the outcome and one winning move, which a theorem may give. */
NbAnalysis *
nb_judge_quickly (NbSolver *solver, NbPosition *position, gint64 deadline, NbEffort *effort);

/* Returns @analysis, or a copy that also has the lengths that no formula gives. Those that cannot
 * be found by @deadline, or within the budget, stay unknown. */
NbAnalysis *
nb_judge_length (NbSolver *solver, NbAnalysis *analysis, gint64 deadline, NbEffort *effort);

/* The same for the nimbers of those moves that nb_judge () only tested. */
NbAnalysis *
nb_judge_moves (NbSolver *solver, NbAnalysis *analysis, gint64 deadline, NbEffort *effort);

/* The same for the genus. */
NbAnalysis *
nb_judge_genus (NbSolver *solver, NbAnalysis *analysis, gint64 deadline, NbEffort *effort);

/* A deadline for a batch of such questions that starts now on this thread. Only the time that the
 * thread works counts. */
#define NB_SIDE_QUESTION_SECONDS 3
gint64 nb_judge_get_deadline (guint seconds);
