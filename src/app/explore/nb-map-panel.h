#pragma once

#include "session/explore/nb-exploration.h"

#include <adwaita.h>

/* The P-positions around the exploration's position, over one or two of its terms. */
#define NB_TYPE_MAP_PANEL (nb_map_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbMapPanel, nb_map_panel, NB, MAP_PANEL, GtkBox)

void nb_map_panel_set_exploration (NbMapPanel *self, NbExploration *exploration);
