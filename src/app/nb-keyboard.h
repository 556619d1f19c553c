#pragma once

#include <gtk/gtk.h>

/* Makes the shortcuts of @window work under any keyboard layout. If the focus is lost or left on a
 * hidden widget, as after a menu closes, it moves to @home. */
void nb_window_look_after_keys (GtkWindow *window, GtkWidget *home);
