#pragma once

/* The moves of a match, with who made each. It emits "choose" (guint) with the number of moves up
 * to a row that is picked. */

#include "session/play/nb-match.h"

#include <adwaita.h>

#define NB_TYPE_MATCH_MOVES (nb_match_moves_get_type ())
G_DECLARE_FINAL_TYPE (NbMatchMoves, nb_match_moves, NB, MATCH_MOVES, AdwBin)

/* Lists the line of @tree, and selects its current step. Moves that are known to have given away
 * the win are marked if @judges. */
void
nb_match_moves_show (NbMatchMoves *self, NbMatch *match, const NbMoveTree *tree, gboolean judges);
