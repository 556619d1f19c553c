#pragma once

#include <adwaita.h>

/* Shows plain text for a moment at the foot of @widget's window. The toast is borrowed. */
AdwToast *nb_widget_toast (gpointer widget, const char *message);
void nb_widget_dismiss_toast (gpointer widget);

/* Banners at the top of a window, for what lasts longer than a toast. */
#define NB_TYPE_NOTICES (nb_notices_get_type ())
G_DECLARE_FINAL_TYPE (NbNotices, nb_notices, NB, NOTICES, GtkBox)

/* Each adds a banner to the window of @widget, and returns it. */
GtkWidget *nb_notices_add_warning (gpointer widget, const char *message, gboolean can_dismiss);
GtkWidget *nb_notices_add_status (gpointer widget, const char *message);
GtkWidget *nb_notices_add_progress (
    gpointer widget, const char *title, GtkProgressBar *bar, GCallback cancel, gpointer data);

void nb_notice_add_button (GtkWidget *banner, const char *label, GCallback callback, gpointer data);
void nb_notices_remove (GtkWidget *banner);
