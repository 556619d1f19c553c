#pragma once

/* Claims about Pyranim, each checked size by size until it fails. */

#include "solver/nb-solver.h"
#include "study/nb-findings.h"
#include "study/pyranim/nb-search-report.h"
#include "study/pyranim/nb-state-search.h"

typedef struct
{
  NbClaimStatus status;
  guint size; /* Up to which it holds, or at which it fails. */
  char *text;
  GArray *boards; /* Of NbCell: the smallest counterexample. */
} NbClaimResult;

typedef struct _NbClaimCheck NbClaimCheck;

typedef struct
{
  const char *id;
  const char *statement; /* Marked for translation. */
  guint usual_size, largest_size;

  /* For a claim that compares states or counts classes. Returns FALSE to end the check. */
  gboolean (*try_size) (NbClaimCheck *check, guint size);

  /* Any other is a question about each state by itself. */
  const char *where, *formula;
  gboolean is_proved;
} NbClaim;

/* Ends with one whose id is NULL. */
extern const NbClaim nb_claims[];

/* Its formulas are blank if it has none. */
NbQuestion *nb_claim_get_question (const NbClaim *self, guint size);

/* Checks @question, which is that of @claim, or with NULL a user's own. Returns NULL when
 * cancelled. */
NbClaimResult *nb_question_check (const NbQuestion *question,
                                  const NbClaim *claim,
                                  NbSolver *solver,
                                  NbEffort *effort);
void nb_claim_result_free (NbClaimResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbClaimResult, nb_claim_result_free)
