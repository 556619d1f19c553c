#include "app/widgets/nb-access.h"

void
nb_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
nb_widget_set_accessible_description (gpointer widget, const char *description)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void
nb_widget_catch_focus (gpointer widget)
{
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : widget;

  if (focus != widget
      && (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (widget);
}

gboolean
nb_key_is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

gboolean
nb_key_get_direction (guint key, int *dx, int *dy)
{
  *dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  *dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  return *dx != 0 || *dy != 0;
}

static gboolean
focus_if_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

void
nb_widget_focus_when_placed (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, focus_if_placed, NULL, NULL);
}
