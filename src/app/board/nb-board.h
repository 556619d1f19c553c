#pragma once

#include "paint/table/nb-scene.h"

#include <adwaita.h>

/* Shows a position and reports what people do with it. It changes nothing by itself. Put it in a
 * GtkScrolledWindow.
 *
 * "move" (const NbMove *): a legal move was made.
 * "preview" (const NbMove *): a legal move is pointed at, or with NULL no longer.
 * "draft": disks were flipped towards a move, or flipped back.
 * "edit" (NbPosition *): the position was edited into this one.
 * "select" (guint): that term was clicked, or reached with Tab. */
#define NB_TYPE_BOARD (nb_board_get_type ())
G_DECLARE_FINAL_TYPE (NbBoard, nb_board, NB, BOARD, GtkWidget)

/* As nb_scene_set_analysis (). A change of position is animated. */
void nb_board_set_analysis (NbBoard *self, NbAnalysis *analysis, NbPosition *start);
void nb_board_set_mode (NbBoard *self, NbMode mode);
void nb_board_set_reveal (NbBoard *self, NbReveal reveal);

/* Frames that term's card, or with NB_ALL_TERMS none. */
void nb_board_set_selected (NbBoard *self, guint term);

/* Picks out moves in one term, given as an array of guint64 options, or with NULL none. It lasts
 * until the next call, or the next position. */
void nb_board_light (NbBoard *self, guint term, GArray *options);

/* Marks how @term differs from @other, a state that it had before the last move or will have after
 * the next, or with NULL nothing. It lasts as nb_board_light() does. */
void nb_board_trace (NbBoard *self, guint term, const NbTerm *other);

/* The same for a move that has been made from @before, which may have divided the term. */
void nb_board_trace_move (NbBoard *self, const NbTerm *before, NbMove move);

/* nb_board_light() for an array of NbMove, in any terms. */
void nb_board_light_moves (NbBoard *self, const GArray *moves);

/* nb_board_light() for one move, or with NULL none. */
void nb_board_light_move (NbBoard *self, const NbMove *move);

/* Picks out a step of the first term's path, counting from 1, or with 0 none. */
void nb_board_light_step (NbBoard *self, guint step);

/* Puts @news before the accessible name of the card in focus, which is what a screen reader speaks.
 */
void nb_board_announce (NbBoard *self, const char *news);

/* Drops the flips that are not confirmed yet. Returns whether there were any. */
gboolean nb_board_cancel_draft (NbBoard *self);

gboolean nb_board_has_draft (NbBoard *self);

const NbScene *nb_board_get_scene (NbBoard *self);
