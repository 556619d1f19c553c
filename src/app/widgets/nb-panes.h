#pragma once

#include <adwaita.h>

/* A view's "content" with a "panel" beside it. When the window is "narrow", the content gets all
 * the width, and the panel replaces it while "panel-open" is set. With "wide-panel" the panel
 * takes nearly half of a wide window.
 * With "stacks" a narrow window shows both, the panel below. */
#define NB_TYPE_PANES (nb_panes_get_type ())
G_DECLARE_FINAL_TYPE (NbPanes, nb_panes, NB, PANES, GtkWidget)
