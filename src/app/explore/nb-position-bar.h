#pragma once

#include "session/explore/nb-exploration.h"

#include <gtk/gtk.h>

/* Above the board: the position field, and the controls beside it. */
#define NB_TYPE_POSITION_BAR (nb_position_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbPositionBar, nb_position_bar, NB, POSITION_BAR, GtkBox)

void nb_position_bar_set_exploration (NbPositionBar *self, NbExploration *exploration);
