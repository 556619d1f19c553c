#include "app/widgets/nb-widget.h"
#include <adwaita.h>

void
nb_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
nb_widget_unparent_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
nb_widget_watch_mapped (gpointer widget, GCallback callback)
{
  g_signal_connect_after (widget, "map", callback, NULL);
  g_signal_connect_after (widget, "unmap", callback, NULL);
}

static void
swallow_repeated_press (GtkGesture *click, int n_presses)
{
  if (n_presses > 1)
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
nb_widget_ignore_double_clicks (gpointer widget)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (swallow_repeated_press), NULL);
  gtk_widget_add_controller (widget, click);
}

gboolean
nb_widget_is_in_open_window (gpointer widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  return window != NULL && gtk_window_get_application (GTK_WINDOW (window)) != NULL;
}

void
nb_bin_adopt (gpointer bin, gpointer child)
{
  G_GNUC_UNUSED g_autoptr (GtkWidget) held = g_object_ref (child);
  GtkWidget *old = gtk_widget_get_parent (child);

  if (old == bin)
    return;
  adw_bin_set_child (ADW_BIN (old), NULL);
  gtk_widget_set_visible (old, FALSE);
  adw_bin_set_child (bin, child);
  gtk_widget_set_visible (bin, TRUE);
}
