#pragma once

/* The widgets that stand around the board in Explore. */

#include "app/board/nb-board.h"
#include "session/explore/nb-exploration.h"
#include "solver/nb-analysis.h"

#include <adwaita.h>

/* Above the board: the position field, and the controls beside it. */
#define NB_TYPE_POSITION_BAR (nb_position_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbPositionBar, nb_position_bar, NB, POSITION_BAR, GtkBox)

void nb_position_bar_set_exploration (NbPositionBar *self, NbExploration *exploration);

/* The reason for the position on a board, with the buttons that tell it, and the genus. */
#define NB_TYPE_REASON_CARD (nb_reason_card_get_type ())
G_DECLARE_FINAL_TYPE (NbReasonCard, nb_reason_card, NB, REASON_CARD, GtkBox)

void nb_reason_card_attach (NbReasonCard *self, NbBoard *board, NbWorker *worker);
void nb_reason_card_update (NbReasonCard *self, gboolean shows_verdict);

/* It does nothing while there is no reason to show. */
void nb_reason_card_tell (NbReasonCard *self);

/* The working behind the verdict: the nim-sum, the mex of the selected term, and the winning moves.
 */
#define NB_TYPE_WHY_PANEL (nb_why_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbWhyPanel, nb_why_panel, NB, WHY_PANEL, GtkBox)

/* The panel then follows @board: its nim-sum previews the move that is pointed at there, and it
 * hides the answers that the board hides. It also lights moves on the board. */
void nb_why_panel_attach (NbWhyPanel *self, NbExploration *exploration, NbBoard *board);
void nb_why_panel_update (NbWhyPanel *self);

/* The winning moves as small pictures, a few at a time. It hides when there are none.
 *
 * "point" (const NbMove *): that one is pointed at, or with NULL none any more.
 * "choose" (const NbMove *): that one was clicked. */
#define NB_TYPE_WIN_TILES (nb_win_tiles_get_type ())
G_DECLARE_FINAL_TYPE (NbWinTiles, nb_win_tiles, NB, WIN_TILES, GtkBox)

/* @analysis may be NULL. */
void nb_win_tiles_set_analysis (NbWinTiles *self, NbAnalysis *analysis);

/* The game graph of the exploration's position, or of its selected term. */
#define NB_TYPE_GRAPH_PANEL (nb_graph_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbGraphPanel, nb_graph_panel, NB, GRAPH_PANEL, GtkBox)

void nb_graph_panel_attach (NbGraphPanel *self, NbExploration *exploration, NbBoard *board);

/* The P-positions around the exploration's position, over one or two of its terms. */
#define NB_TYPE_MAP_PANEL (nb_map_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbMapPanel, nb_map_panel, NB, MAP_PANEL, GtkBox)

void nb_map_panel_set_exploration (NbMapPanel *self, NbExploration *exploration);

/* The exploration's move tree as a list, with tools for its current step. */
#define NB_TYPE_MOVE_LIST (nb_move_list_get_type ())
G_DECLARE_FINAL_TYPE (NbMoveList, nb_move_list, NB, MOVE_LIST, GtkBox)

/* While hidden it shows no outcomes, and no mistakes. */
void nb_move_list_set_verdicts_hidden (NbMoveList *self, gboolean hidden);

void nb_move_list_set_exploration (NbMoveList *self, NbExploration *exploration);

/* The list must be on screen. */
void nb_move_list_edit_note (NbMoveList *self);
