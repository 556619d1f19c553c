#pragma once

#include "app/nb-window.h"

/* The window's actions "game.…": files, pictures and the clipboard. */
void nb_game_actions_install (GtkWidgetClass *window_class);

/* Opens a saved game or a position list in the background, or says why it cannot. */
void nb_window_open_file (NbWindow *window, const char *path);

/* Sets up that position in Explore, or says what is wrong with it. */
void nb_window_open_text (NbWindow *window, const char *text);
