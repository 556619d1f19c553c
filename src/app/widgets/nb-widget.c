#include "app/widgets/nb-widget.h"
#include <adwaita.h>

/* In pixels. */
#define SIGHT_MARGIN 24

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

/* A gesture cannot count the presses, since a button claims each click and so resets the count. The
 * last press is shared, since the second one may land on a button that the first one put there. */
static gboolean
swallow_repeated_press (GtkEventController *controller, GdkEvent *event)
{
  static struct
  {
    guint32 time;
    double x, y;
  } last, now;
  GdkEventType type = gdk_event_get_event_type (event);
  int longest, furthest;

  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return GDK_EVENT_PROPAGATE;
  last = now;
  now.time = gdk_event_get_time (event);
  gdk_event_get_position (event, &now.x, &now.y);
  g_object_get (gtk_widget_get_settings (gtk_event_controller_get_widget (controller)),
                "gtk-double-click-time", &longest, "gtk-double-click-distance", &furthest, NULL);
  return now.time - last.time < (guint32) longest && ABS (now.x - last.x) <= furthest
         && ABS (now.y - last.y) <= furthest;
}

void
nb_widget_ignore_double_clicks (gpointer widget)
{
  GtkEventController *presses = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (presses, GTK_PHASE_CAPTURE);
  g_signal_connect (presses, "event", G_CALLBACK (swallow_repeated_press), NULL);
  gtk_widget_add_controller (widget, presses);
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

void
nb_widget_scroll_to (gpointer widget, double margin_below)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               box.origin.y, box.origin.y + box.size.height + margin_below);
}

static gboolean
scroll_if_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer first_frame)
{
  /* A frame ticks before it lays anything out. */
  if (*(gboolean *) first_frame)
    {
      *(gboolean *) first_frame = FALSE;
      return G_SOURCE_CONTINUE;
    }
  if (gtk_widget_get_mapped (widget))
    nb_widget_scroll_to (widget, SIGHT_MARGIN);
  return G_SOURCE_REMOVE;
}

void
nb_widget_scroll_into_sight (gpointer widget)
{
  gtk_widget_add_tick_callback (widget, scroll_if_placed,
                                g_memdup2 (&(gboolean){ TRUE }, sizeof (gboolean)), g_free);
}
