#pragma once

#include <adwaita.h>

/* Children in a line, which breaks where their natural widths no longer fit. Those that expand
 * share what is left of their line. */
#define NB_TYPE_WRAP_BOX (nb_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (NbWrapBox, nb_wrap_box, NB, WRAP_BOX, GtkWidget)

void nb_wrap_box_append (NbWrapBox *self, GtkWidget *child);
