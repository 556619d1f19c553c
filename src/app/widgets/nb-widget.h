#pragma once

/* What every kind of widget needs. */

#include <adwaita.h>

#define NB_RESOURCE(name) "/org/nimbers/Nimbers/" name

void nb_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted);

/* For the dispose function of a widget that holds its children directly. */
void nb_widget_unparent_children (gpointer widget);

/* Calls @callback with @widget after it has come on screen or left it. */
void nb_widget_watch_mapped (gpointer widget, GCallback callback);

/* Scrolls the viewport around @widget as little as shows it, or else its top. The second waits
 * until the widget has been laid out. */
void nb_widget_scroll_to (gpointer widget, double margin_below);
void nb_widget_scroll_into_sight (gpointer widget);

/* For a button that makes a move. Its second click would make the other player's. */
void nb_widget_ignore_double_clicks (gpointer widget);

/* FALSE once its window has been closed, which work in the background may outlast. */
gboolean nb_widget_is_in_open_window (gpointer widget);

/* Moves @child from the AdwBin that it is in to @bin. A bin shows only while it holds something.
 * GTK 4.8 leaves a button with an action name insensitive after this, so use signals in @child. */
void nb_bin_adopt (gpointer bin, gpointer child);
