#include "app/widgets/nb-notices.h"

#include "app/widgets/nb-access.h"
#include "core/nb-base.h"
#include "core/nb-signals.h"

#define CHARACTERS_READ_IN_A_SECOND 10

struct _NbNotices
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (NbNotices, nb_notices, GTK_TYPE_BOX)

static GtkWidget *
add_banner (gpointer widget, const char *message, GtkAccessibleRole role)
{
  GtkBox *banner = g_object_new (GTK_TYPE_BOX, "spacing", 12, "accessible-role", role, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (banner), "notice");
  nb_widget_set_accessible_name (banner, message);
  gtk_box_append (banner,
                  g_object_new (GTK_TYPE_LABEL, "label", message, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL));
  gtk_box_append (g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "notices"),
                  GTK_WIDGET (banner));
  return GTK_WIDGET (banner);
}

void
nb_notice_add_button (GtkWidget *banner, const char *label, GCallback callback, gpointer data)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (button, "clicked", callback, data);
  gtk_box_append (GTK_BOX (banner), button);
}

void
nb_notices_remove (GtkWidget *banner)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (banner)), banner);
}

GtkWidget *
nb_notices_add_warning (gpointer widget, const char *message, gboolean can_dismiss)
{
  GtkWidget *banner = add_banner (widget, message, GTK_ACCESSIBLE_ROLE_ALERT);

  gtk_widget_add_css_class (banner, "trouble");
  if (can_dismiss)
    nb_notice_add_button (banner, _ ("Dismiss"), G_CALLBACK (nb_notices_remove), banner);
  return banner;
}

GtkWidget *
nb_notices_add_status (gpointer widget, const char *message)
{
  GtkWidget *banner = add_banner (widget, message, GTK_ACCESSIBLE_ROLE_STATUS);

  gtk_widget_add_css_class (banner, "slim");
  g_object_set (gtk_widget_get_first_child (banner), "wrap", FALSE, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  return banner;
}

GtkWidget *
nb_notices_add_progress (
    gpointer widget, const char *title, GtkProgressBar *bar, GCallback cancel, gpointer data)
{
  GtkWidget *banner = add_banner (widget, title, GTK_ACCESSIBLE_ROLE_STATUS);

  g_object_set (bar, "valign", GTK_ALIGN_CENTER, NULL);
  nb_widget_set_accessible_name (bar, title);
  gtk_box_append (GTK_BOX (banner), GTK_WIDGET (bar));
  nb_notice_add_button (banner, _ ("Cancel"), cancel, data);
  return banner;
}

static void
nb_notices_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nb_notices_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), "notices", widget);
}

static void
nb_notices_class_init (NbNoticesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = nb_notices_root;
}

static void
nb_notices_init (NbNotices *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, "toast") == toast)
    g_object_set_data (overlay, "toast", NULL);
}

static GtkWidget *
get_overlay (gpointer widget)
{
  return adw_application_window_get_content (ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget)));
}

void
nb_widget_dismiss_toast (gpointer widget)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (get_overlay (widget)), "toast");

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

AdwToast *
nb_widget_toast (gpointer widget, const char *message)
{
  GtkWidget *content = get_overlay (widget);
  /* A toast's own title is cut off where it does not fit. */
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);

  /* A toast that is merely replaced comes back later, and libadwaita cannot reuse its custom
   * title. */
  nb_widget_dismiss_toast (widget);
  g_object_set_data (G_OBJECT (content), "toast", toast);
  nb_signal_listen (toast, "dismissed", forget_toast, content);

  gtk_widget_add_css_class (title, "toast-text");
  adw_toast_set_timeout (toast, 3 + g_utf8_strlen (message, -1) / CHARACTERS_READ_IN_A_SECOND);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (content), toast);
  return toast;
}
