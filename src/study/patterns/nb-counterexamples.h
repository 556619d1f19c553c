#pragma once

/* Tests a claim on all positions of a template. */

#include "study/patterns/nb-inquiry.h"
#include "study/pyranim/nb-claims.h"

/* @smallest, which may be NULL, gets the numbers of the counterexample that have the least total.
 * Returns NULL when cancelled. */
NbClaimResult *
nb_inquiry_try (const NbInquiry *self, NbSolver *solver, NbEffort *effort, guint64 *smallest);

/* The same for a question that may have a fault, which the result then names. */
NbClaimResult *nb_question_try (NbQuestion *question, NbSolver *solver, NbEffort *effort);
