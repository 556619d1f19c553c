#pragma once

/* Exact misère play, by a memoised search over whole sums. */

#include "solver/nb-sums.h"

/* Whether the rule of misère Nim holds for @position, so that no search is needed. */
gboolean nb_misere_is_tame (const NbPosition *position);

/* Fails with G_IO_ERROR_CANCELLED or NB_ERROR_UNSOLVED, and keeps only finished results.
 * Each sum that it looks at uses up one of *@visits_left. With none left it fails without an error.
 */
gboolean nb_misere_search (NbMisere *self,
                           const NbPosition *position,
                           guint64 *visits_left,
                           gboolean *next_player_wins,
                           NbEffort *effort,
                           GError **error);
