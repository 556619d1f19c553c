#include "app/widgets/nb-toast.h"

#include "core/nb-signals.h"

#define CHARACTERS_READ_IN_A_SECOND 10

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, "toast") == toast)
    g_object_set_data (overlay, "toast", NULL);
}

AdwToast *
nb_widget_toast (gpointer widget, const char *message)
{
  GtkWidget *content =
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget)));
  /* A toast's own title is cut off where it does not fit. */
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
  AdwToast *previous = g_object_get_data (G_OBJECT (content), "toast");

  /* A toast that is merely replaced comes back later, and libadwaita cannot reuse its custom
   * title. */
  if (previous != NULL)
    adw_toast_dismiss (previous);
  g_object_set_data (G_OBJECT (content), "toast", toast);
  nb_signal_listen (toast, "dismissed", forget_toast, content);

  gtk_widget_add_css_class (title, "toast-text");
  adw_toast_set_timeout (toast, 3 + g_utf8_strlen (message, -1) / CHARACTERS_READ_IN_A_SECOND);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (content), toast);
  return toast;
}
