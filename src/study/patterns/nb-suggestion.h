#pragma once

/* Looks for a short description of a template's values, and tests it on more of them. */

#include "study/patterns/nb-inquiry.h"

typedef struct
{
  gboolean is_found, is_proved, is_of_nimbers;
  char *text;          /* What it is and how sure, or that there is none. */
  char *where, *claim; /* As formulas, or NULL. */
  guint period;        /* Along a single letter, or 0. */
} NbSuggestion;

/* It starts from the inquiry's first value, and chooses its own range. Returns NULL when cancelled.
 */
NbSuggestion *nb_inquiry_suggest (const NbInquiry *inquiry, NbSolver *solver, NbEffort *effort);
void nb_suggestion_free (NbSuggestion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSuggestion, nb_suggestion_free)
