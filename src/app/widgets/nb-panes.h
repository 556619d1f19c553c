#pragma once

#include <adwaita.h>

/* Lays out two children, "content" and "panel".
 *
 * In a wide window they are side by side, and "wide-panel" gives the panel nearly half the width.
 *
 * In a narrow window "narrow" is TRUE, and the panel lies below the content. Only its top shows
 * until "panel-open" is set. With "stacks" it always has a fixed share of the height instead.
 *
 * While "filled", which the action "panes.filled" switches, the panel has all the room. */
#define NB_TYPE_PANES (nb_panes_get_type ())
G_DECLARE_FINAL_TYPE (NbPanes, nb_panes, NB, PANES, GtkWidget)
