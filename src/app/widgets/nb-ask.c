#include "app/widgets/nb-ask.h"

#include "app/widgets/nb-access.h"
#include "core/nb-base.h"
#include "core/nb-signals.h"

static void
on_agreed (gpointer owner, const char *response, AdwMessageDialog *dialog)
{
  void (*agreed) (gpointer owner, GtkWidget * field) =
      g_object_get_data (G_OBJECT (dialog), "agreed");

  /* That may destroy the parent, which the dialog would then still refer to. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  agreed (owner, adw_message_dialog_get_extra_child (dialog));
}

static void
on_typed (AdwMessageDialog *dialog, GtkEditable *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  adw_message_dialog_set_response_enabled (dialog, "agree", *text != '\0');
}

AdwMessageDialog *
nb_ask (gpointer owner, NbPrompt question, void (*agreed) (gpointer owner, GtkWidget *field))
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (owner)), question.heading, question.body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "agree", question.verb, NULL);
  adw_message_dialog_set_response_appearance (
      dialog, "agree", question.is_destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question.is_destructive ? "close" : "agree");
  adw_message_dialog_set_extra_child (dialog, question.field);
  g_object_set_data (G_OBJECT (dialog), "agreed", agreed);
  nb_signal_listen (dialog, "response::agree", on_agreed, owner);
  if (GTK_IS_EDITABLE (question.field))
    nb_signal_listen (question.field, "changed", on_typed, dialog);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
  if (question.field != NULL)
    gtk_widget_grab_focus (question.field);
  return dialog;
}

GtkWidget *
nb_name_field_new (const char *name, int max_length)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length",
                                   max_length, "text", name, NULL);

  nb_widget_set_accessible_name (entry, _ ("Name"));
  return entry;
}
