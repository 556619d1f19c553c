#pragma once

#include "session/nb-workspace.h"

#include <gtk/gtk.h>

/* Gives a tile a menu of what can be done with that one of My Games. Its Remove activates
 * "games.remove" with the id. */
void nb_tile_add_my_game_menu (GtkWidget *tile, NbWorkspace *workspace, const char *id);
