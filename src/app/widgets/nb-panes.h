#pragma once

#include <adwaita.h>

/* A view's "content" with a "panel" beside it. With "wide-panel" the panel takes nearly half of a
 * wide window. When the window is "narrow" the panel lies below. With "stacks" it has a fixed share
 * there. Otherwise it is a sheet, of which only the head shows until "panel-open" is set. */
#define NB_TYPE_PANES (nb_panes_get_type ())
G_DECLARE_FINAL_TYPE (NbPanes, nb_panes, NB, PANES, GtkWidget)
