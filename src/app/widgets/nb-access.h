#pragma once

/* Accessible names, focus and keys. */

#include <gtk/gtk.h>

void nb_widget_set_accessible_name (gpointer widget, const char *name);

void nb_widget_set_accessible_description (gpointer widget, const char *description);

/* Gives @widget the focus if it is on screen and nothing usable has it. */
void nb_widget_catch_focus (gpointer widget);

gboolean nb_key_is_enter (guint key);

/* Whether @key is an arrow. For any other key both numbers are 0. */
gboolean nb_key_get_direction (guint key, int *dx, int *dy);

/* Gives @widget the focus once it has been laid out, so that its page scrolls to it. */
void nb_widget_focus_when_placed (GtkWidget *widget);
