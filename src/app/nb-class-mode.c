#include "app/nb-window-private.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "core/nb-signals.h"

#include "app/widgets/nb-widget.h"
#include <glib/gi18n.h>

#define LONGEST_NAME 60

/* What the window says of the class, and the banners that say it. */
typedef struct
{
  char *text;
  GtkWidget *banner;
} Notice;

typedef struct
{
  Notice name, problem;
} Notices;

static NbClassroom *
get_classroom (NbViews *views)
{
  return nb_workspace_get_classroom (nb_views_get_workspace (views));
}

static void
free_notices (gpointer data)
{
  Notices *notices = data;

  g_free (notices->name.text);
  g_free (notices->problem.text);
  g_free (notices);
}

static void
on_name_typed (AdwMessageDialog *dialog, GtkEditable *entry)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  adw_message_dialog_set_response_enabled (dialog, "start", *name != '\0');
}

/* A pupil must give a name, or else leave the class. */
static void
on_response (NbViews *views, const char *response, AdwMessageDialog *dialog)
{
  if (g_str_equal (response, "start"))
    nb_membership_enrol (
        nb_classroom_get_class (get_classroom (views)),
        gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))), FALSE);
  else if (g_str_equal (response, "leave")
           || *nb_classroom_get_pupil (get_classroom (views)) == '\0')
    nb_classroom_leave (get_classroom (views));
}

static void
ask_for_name (NbViews *views)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (views)));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      window, _ ("What Is Your Name?"),
      _ ("Your teacher sees your work under this name. Use the same one each time.")));
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length", LONGEST_NAME, NULL);

  nb_widget_set_accessible_name (entry, _ ("Your name"));
  adw_message_dialog_set_extra_child (dialog, entry);
  if (*nb_classroom_get_pupil (get_classroom (views)) != '\0')
    adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_responses (dialog, "leave", _ ("_Leave the Class"), "start", _ ("_Start"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "start", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_response_enabled (dialog, "start", FALSE);
  adw_message_dialog_set_default_response (dialog, "start");
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_name_typed), dialog);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), views, G_CONNECT_SWAPPED);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

/* Returns whether a new banner is needed. */
static gboolean
renew (Notice *notice, const char *text)
{
  if (g_strcmp0 (notice->text, text) == 0)
    return FALSE;
  g_free (notice->text);
  notice->text = g_strdup (text);
  g_clear_pointer (&notice->banner, nb_notices_remove);
  return text != NULL;
}

static void
follow_classroom (NbViews *views)
{
  Notices *notices = g_object_get_data (G_OBJECT (views), "class-notices");
  NbMembership *folder = nb_classroom_get_class (get_classroom (views));
  g_autofree char *problem = folder != NULL ? nb_membership_describe_problem (folder) : NULL;
  const char *name = nb_classroom_get_pupil (get_classroom (views));
  g_autofree char *who =
      folder != NULL && *name != '\0' ? g_strdup_printf (_ ("%s is working here."), name) : NULL;

  if (!nb_widget_is_in_open_window (views))
    return;
  nb_views_set_audience (views, NB_AUDIENCE_CLASS, folder != NULL);
  if (renew (&notices->name, who))
    notices->name.banner =
        nb_notices_add_status (views, who, _ ("Change"), G_CALLBACK (ask_for_name), views);
  if (renew (&notices->problem, problem))
    notices->problem.banner = nb_notices_add_warning (views, notices->problem.text, FALSE);
}

void
nb_views_join_class (NbViews *views, const char *folder)
{
  if (g_object_get_data (G_OBJECT (views), "class-notices") == NULL)
    {
      g_object_set_data_full (G_OBJECT (views), "class-notices", g_new0 (Notices, 1), free_notices);
      nb_signal_listen (get_classroom (views), "changed", follow_classroom, views);
    }
  nb_classroom_join (get_classroom (views), folder);
  ask_for_name (views);
}

static void
on_folder_chosen (gpointer views, const char *folder)
{
  nb_views_join_class (views, folder);
}

void
nb_views_choose_class (NbViews *views)
{
  nb_choose_file (views,
                  (NbFileRequest){ _ ("Choose the Folder of Your Class"), .wants_folder = TRUE },
                  on_folder_chosen);
}
