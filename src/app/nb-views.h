#pragma once

#include "app/stage/nb-view.h"
#include "session/nb-workspace.h"

/* The four views of a window, and its welcome. Its child is an AdwViewStack of empty bins, and each
 * view is built when it is first shown, which keeps starting quick. */
#define NB_TYPE_VIEWS (nb_views_get_type ())
G_DECLARE_FINAL_TYPE (NbViews, nb_views, NB, VIEWS, AdwBin)

/* Shows the view that was showing last. */
void nb_views_start (NbViews *self, NbWorkspace *workspace, GSettings *settings);

NbWorkspace *nb_views_get_workspace (NbViews *self);

/* @name is that of a page in window.ui. Returns its view. */
GtkWidget *nb_views_show (NbViews *self, const char *name);

/* The innermost view that is showing, and its board or NULL. */
NbView *nb_views_get_current (NbViews *self);
NbBoard *nb_views_get_board (NbViews *self);

/* A class has only Play and Learn. This emits "audience-changed". */
void nb_views_set_audience (NbViews *self, NbAudience audience, gboolean applies);
gboolean nb_views_are_for (NbViews *self, NbAudience audience);
