#pragma once

#include "solver/nb-method.h"

/* Who wins, in misère play, each sum of Pyranim states that has the same frames as one given sum.
 */
typedef struct _NbSumTable NbSumTable;

NbSumTable *nb_sum_table_new (NbBudget *budget);
void nb_sum_table_free (NbSumTable *self);

/* These three are as in NbMisereMethod. The first step sorts the states of a frame into classes,
 * which tells how large the table is. The second fills it, in place of any earlier one. */
gboolean
nb_sum_table_lookup (const NbSumTable *self, const NbPosition *sum, gboolean *next_player_wins);
NbCost nb_sum_table_estimate (const NbSumTable *self, const NbPosition *sum);
gboolean
nb_sum_table_solve (NbSumTable *self, const NbPosition *sum, NbEffort *effort, GError **error);
