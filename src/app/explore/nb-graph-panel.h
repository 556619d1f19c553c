#pragma once

#include "app/board/nb-board.h"
#include "session/explore/nb-exploration.h"

#include <adwaita.h>

/* The game graph of the exploration's position, or of its selected term. */
#define NB_TYPE_GRAPH_PANEL (nb_graph_panel_get_type ())
G_DECLARE_FINAL_TYPE (NbGraphPanel, nb_graph_panel, NB, GRAPH_PANEL, GtkBox)

void nb_graph_panel_attach (NbGraphPanel *self, NbExploration *exploration, NbBoard *board);
