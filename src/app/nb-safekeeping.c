#include "app/nb-window-private.h"

#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "core/nb-base.h"

#include <adwaita.h>

typedef struct
{
  NbAutosave *autosave;
  GtkWidget *banner;
  char *failure;
} Guard;

static Guard *
get_guard (gpointer window)
{
  return g_object_get_data (window, "guard");
}

static void
free_guard (gpointer guard)
{
  g_free (((Guard *) guard)->failure);
  g_free (guard);
}

static void
show_problems (GtkWindow *window)
{
  Guard *self = get_guard (window);
  const char *failure = nb_autosave_get_failure (self->autosave);

  for (char *notice; (notice = nb_autosave_take_notice (self->autosave)) != NULL; g_free (notice))
    nb_notices_add_warning (window, notice, TRUE);
  if (g_strcmp0 (failure, self->failure) == 0)
    return;
  g_clear_pointer (&self->banner, nb_notices_remove);
  g_free (self->failure);
  self->failure = g_strdup (failure);
  self->banner = failure != NULL ? nb_notices_add_warning (window, failure, FALSE) : NULL;
}

static void
rescue_to (gpointer window, const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "Nimbers %Y-%m-%d %H.%M.%S");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (nb_autosave_rescue (get_guard (window)->autosave, path, &error))
    gtk_window_destroy (window);
  else
    nb_report_saving (window, path, error);
}

static void
on_response (GtkWindow *window, const char *response)
{
  if (g_str_equal (response, "discard"))
    gtk_window_destroy (window);
  else if (g_str_equal (response, "rescue"))
    nb_choose_file (window,
                    (NbFileRequest){ _ ("Choose a Folder for Your Work"), .wants_folder = TRUE },
                    rescue_to);
}

static gboolean
on_close_request (GtkWindow *window)
{
  NbAutosave *autosave = get_guard (window)->autosave;
  AdwMessageDialog *dialog;

  if (nb_autosave_flush (autosave))
    return FALSE;
  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Keep Your Work Elsewhere?"),
                                                       nb_autosave_get_failure (autosave)));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard",
                                    _ ("_Quit Without It"), "rescue", _ ("Choose a _Folder…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "rescue", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "rescue");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), window, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}

void
nb_window_guard_work (GtkWindow *window, NbAutosave *autosave)
{
  g_object_set_data_full (G_OBJECT (window), "guard",
                          g_memdup2 (&(Guard){ autosave }, sizeof (Guard)), free_guard);
  g_signal_connect_object (autosave, "problem", G_CALLBACK (show_problems), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  show_problems (window);
}
