#pragma once

/* The window's actions "game.…": files, pictures and the clipboard. */

#include "app/nb-views.h"

GSimpleActionGroup *nb_game_actions_new (NbViews *views);

/* As bindings, unlike accelerators, these leave a text field its own keys. */
void nb_game_actions_add_bindings (GtkWidgetClass *window_class);

/* Opens a saved game or a position list in the background, or says why it cannot. */
void nb_views_open_file (NbViews *views, const char *path);

/* Sets up that position in Explore, or says what is wrong with it. */
void nb_views_open_text (NbViews *views, const char *text);

/* Writes the board that is showing as a picture, in the background. */
void nb_views_export (NbViews *views, const char *path);
