#pragma once

#include "games/common/graph/nb-graph-game.h"

extern const NbGame nb_game_arrows;
extern const NbArt nb_arrows_art;

/* nb-arrows-reason.c */

/* The points that a counter stands on or can reach, from the ends backwards. Returns how many. */
guint nb_arrows_order_points (const NbTerm *term, guint8 *order);

/* For NbTheory. Scene n values the first n of those points. */
gboolean nb_arrows_explain (NbReason *reason, guint term, const GArray *wins);
