#pragma once

/* The parts of the main window. */

#include "app/nb-views.h"
#include "storage/nb-autosave.h"

/* Makes the shortcuts of @window work under any keyboard layout. If the focus is lost or left on a
 * hidden widget, as after a menu closes, it moves to @home. */
void nb_window_look_after_keys (GtkWindow *window, GtkWidget *home);

/* Shows the problems of @autosave as banners in @window. If work cannot be saved when the window
 * closes, a dialog offers to save it in another folder. */
void nb_window_guard_work (GtkWindow *window, NbAutosave *autosave);

/* The rules of each game, and the terms that the app uses. */
#define NB_TYPE_HELP (nb_help_get_type ())
G_DECLARE_FINAL_TYPE (NbHelp, nb_help, NB, HELP, AdwWindow)

/* Without @theory it leaves out the terms that give the secret of Nim away. */
GtkWindow *nb_help_new (GtkWindow *parent, gboolean theory);

/* Fills the screen with the window of @views, in text that grows with the screen. */
void nb_views_present (NbViews *views, gboolean presenting);

/* From now on the window of @views is in class mode whenever the computer is in a class. */
void nb_views_follow_class (NbViews *views);

void nb_views_join_class (NbViews *views, const char *folder);
void nb_views_choose_class (NbViews *views);

/* Opens Invent a Game on the one of My Games with that @id, or with "" on a new game. */
void nb_views_invent (NbViews *views, const char *id);

/* Enables "window.invent", except in class mode. */
void nb_views_offer_inventing (NbViews *views);

/* The window's actions "game.…": files, pictures and the clipboard. */
GSimpleActionGroup *nb_game_actions_new (NbViews *views);

/* As bindings, unlike accelerators, these leave a text field its own keys. */
void nb_game_actions_add_bindings (GtkWidgetClass *window_class);

/* Opens a saved game or a position list in the background, or says why it cannot. */
void nb_views_open_file (NbViews *views, const char *path);

/* Sets up that position in Explore, or says what is wrong with it. */
void nb_views_open_text (NbViews *views, const char *text);

/* Writes the board that is showing as a picture, in the background. */
void nb_views_export (NbViews *views, const char *path);
