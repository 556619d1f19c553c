#pragma once

/* What stands around the table of a match. */

#include "session/play/nb-match.h"
#include "session/play/nb-play.h"

#include <adwaita.h>

/* One player of a match: a face, a name that a friend can type, whose turn it is, and the haul. */
#define NB_TYPE_PLAYER_CARD (nb_player_card_get_type ())
G_DECLARE_FINAL_TYPE (NbPlayerCard, nb_player_card, NB, PLAYER_CARD, GtkBox)

void nb_player_card_show (NbPlayerCard *self, NbMatch *match, guint chair);
void nb_player_card_set_narrow (NbPlayerCard *self, gboolean narrow);

/* The moves of a match, with who made each. It emits "choose" (guint) with the number of moves up
 * to a row that is picked. */
#define NB_TYPE_MATCH_MOVES (nb_match_moves_get_type ())
G_DECLARE_FINAL_TYPE (NbMatchMoves, nb_match_moves, NB, MATCH_MOVES, AdwBin)

/* Lists the line of @tree, and selects its current step. Moves that are known to have given away
 * the win are marked if @judges. */
void
nb_match_moves_show (NbMatchMoves *self, NbMatch *match, const NbMoveTree *tree, gboolean judges);

/* What can be done after the latest match. Its buttons activate the actions "play.…". */
#define NB_TYPE_ENDING_BAR (nb_ending_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbEndingBar, nb_ending_bar, NB, ENDING_BAR, AdwBin)

void nb_ending_bar_show (NbEndingBar *self, NbPlay *play);
