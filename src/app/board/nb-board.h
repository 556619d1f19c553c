#pragma once

#include "paint/nb-scene.h"

#include <gtk/gtk.h>

/* Shows a position and reports what people do with it. It changes nothing by itself. Put it in a
 * GtkScrolledWindow.
 *
 * "move" (const NbMove *): a legal move was made.
 * "preview" (const NbMove *): a legal move is pointed at, or with NULL no longer. */
#define NB_TYPE_BOARD (nb_board_get_type ())
G_DECLARE_FINAL_TYPE (NbBoard, nb_board, NB, BOARD, GtkWidget)

/* As nb_scene_set_analysis (). A change of position is animated. */
void nb_board_set_analysis (NbBoard *self, NbAnalysis *analysis, const NbPosition *start);
void nb_board_set_reveal (NbBoard *self, NbReveal reveal);

/* Drops the flips that are not confirmed yet. Returns whether there were any. */
gboolean nb_board_cancel_draft (NbBoard *self);

const NbScene *nb_board_get_scene (NbBoard *self);
