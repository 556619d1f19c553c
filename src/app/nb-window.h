#pragma once

#include "app/board/nb-board.h"
#include "app/nb-application.h"

#define NB_TYPE_WINDOW (nb_window_get_type ())
G_DECLARE_FINAL_TYPE (NbWindow, nb_window, NB, WINDOW, AdwApplicationWindow)

NbWindow *nb_window_new (NbApplication *application);

/* @name is that of a page in window.ui. Returns its view. */
GtkWidget *nb_window_show_view (NbWindow *self, const char *name);

/* That of the view that is showing, or NULL. */
NbBoard *nb_window_get_board (NbWindow *self);
