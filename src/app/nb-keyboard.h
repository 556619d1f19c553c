#pragma once

#include <gtk/gtk.h>

/* Makes the shortcuts of @window work under any keyboard layout, and after any menu has closed.
 * A focus that has nowhere to be goes to @home. */
void nb_window_look_after_keys (GtkWindow *window, GtkWidget *home);
