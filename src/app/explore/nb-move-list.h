#pragma once

#include "session/explore/nb-exploration.h"

#include <adwaita.h>

/* The exploration's move tree as a list, with tools for its current step. */
#define NB_TYPE_MOVE_LIST (nb_move_list_get_type ())
G_DECLARE_FINAL_TYPE (NbMoveList, nb_move_list, NB, MOVE_LIST, GtkBox)

/* While hidden it shows no outcomes, and no mistakes. */
void nb_move_list_set_verdicts_hidden (NbMoveList *self, gboolean hidden);

void nb_move_list_set_exploration (NbMoveList *self, NbExploration *exploration);

/* The list must be on screen. */
void nb_move_list_edit_note (NbMoveList *self);
