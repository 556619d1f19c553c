#pragma once

#include "app/board/nb-board.h"
#include "session/explore/nb-exploration.h"

/* Explains the verdict: the nim-sum, the mex of the selected term, and the winning moves. */
#define NB_TYPE_WHY_PANEL (nb_why_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbWhyPanel, nb_why_panel, NB, WHY_PANEL, GtkBox)

/* The panel then follows @board: its nim-sum previews the move that is pointed at there, and it
 * hides the answers that the board hides. It also lights moves on the board. */
void nb_why_panel_attach (NbWhyPanel *self, NbExploration *exploration, NbBoard *board);
void nb_why_panel_update (NbWhyPanel *self);
