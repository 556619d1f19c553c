#include "app/nb-window-private.h"

#include "app/stage/nb-stage.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include <glib/gi18n.h>

/* The text is scaled so that this many lines fill the height of the screen. */
#define LINES_ON_SCREEN 38
#define EMS_ACROSS_SCREEN 50
#define LEAST_FONT_SIZE 14

static void
drop_style (gpointer provider)
{
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (), provider);
  g_object_unref (provider);
}

static GtkCssProvider *
add_style (GtkWidget *window)
{
  GdkDisplay *display = gtk_widget_get_display (window);
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (GTK_NATIVE (window)));
  GtkCssProvider *provider = gtk_css_provider_new ();
  GdkRectangle screen = { 0 };
  g_autofree char *css = NULL;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  css =
      g_strdup_printf (".presenting { font-size: %dpx; }",
                       MAX (MIN (screen.height / LINES_ON_SCREEN, screen.width / EMS_ACROSS_SCREEN),
                            LEAST_FONT_SIZE));
  gtk_css_provider_load_from_data (provider, css, -1);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return provider;
}

void
nb_views_present (NbViews *views, gboolean presenting)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (views)));

  if (nb_views_are_for (views, NB_AUDIENCE_ROOM) == presenting)
    return;
  g_object_set_data_full (G_OBJECT (window), "room-style", presenting ? add_style (window) : NULL,
                          drop_style);
  nb_widget_set_css_class (views, "presenting", presenting);
  g_object_set (window, "fullscreened", presenting, NULL);
  nb_views_set_audience (views, NB_AUDIENCE_ROOM, presenting);
  /* A stage has its own button for leaving the presentation. */
  if (presenting && !NB_IS_STAGE (nb_views_get_current (views)))
    nb_widget_toast (views, _ ("Press Escape to stop presenting."));
}
