#pragma once

#include "storage/nb-autosave.h"

#include <gtk/gtk.h>

/* Shows the problems of @autosave in @window. While work cannot be kept, closing the window first
 * offers another place for it. */
void nb_window_guard_work (GtkWindow *window, NbAutosave *autosave);
