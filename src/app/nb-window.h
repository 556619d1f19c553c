#pragma once

#include "session/nb-workspace.h"

#include <adwaita.h>

#define NB_TYPE_WINDOW (nb_window_get_type ())
G_DECLARE_FINAL_TYPE (NbWindow, nb_window, NB, WINDOW, AdwApplicationWindow)

NbWindow *nb_window_new (GtkApplication *application, NbWorkspace *workspace, GSettings *settings);

/* As their namesakes in nb-views.h and nb-window-private.h. */
void nb_window_show_view (NbWindow *self, const char *name);
void nb_window_open_file (NbWindow *self, const char *path);
void nb_window_open_text (NbWindow *self, const char *text);
void nb_window_join_class (NbWindow *self, const char *folder);
