#pragma once

#include "storage/nb-autosave.h"

#include <gtk/gtk.h>

/* Shows the problems of @autosave as banners in @window. If work cannot be saved when the window
 * closes, a dialog offers to save it in another folder. */
void nb_window_guard_work (GtkWindow *window, NbAutosave *autosave);
