#pragma once

/* The solver's side of a conjecture: it values the grid, which runs from the step's position up to
 * "grid", and tests rules on the positions up to "search". The right rule is the one that holds
 * furthest. */

#include "session/learn/nb-task-kind.h"

void nb_rule_search_solve (const NbInquiry *inquiry, NbSolution *solution);
gboolean nb_rule_search_accepts (const NbElement *step, const NbPosition *position, GError **error);

/* Finds the index of the first counterexample to the claim @text among the positions that were
 * searched, or else how many they are. Returns FALSE if that cannot be told. */
gboolean nb_rule_search_test (const NbSolution *solution,
                              const char *text,
                              NbValuer *valuer,
                              guint *survival);
