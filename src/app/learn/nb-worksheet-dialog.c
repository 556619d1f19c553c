#include "app/learn/nb-handouts.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "session/learn/nb-notes.h"

/* A longer list goes on the sheet whole. */
#define MOST_CHOICES 100
#define WIDTH 420

struct _NbWorksheetDialog
{
  AdwWindow parent_instance;

  GtkSwitch *key, *notes, *compact;
  GtkWidget *notes_row;
  GtkDropDown *paper;
  GtkCheckButton *all;
  GtkWidget *choices;

  GtkWidget *owner;
  NbWorker *worker;
  GSettings *settings;
  GArray *exercises;
};

G_DEFINE_FINAL_TYPE (NbWorksheetDialog, nb_worksheet_dialog, ADW_TYPE_WINDOW)

static void
on_all_toggled (NbWorksheetDialog *self)
{
  gboolean active = gtk_check_button_get_active (self->all);

  for (GtkWidget *choice = gtk_widget_get_first_child (self->choices); choice != NULL;
       choice = gtk_widget_get_next_sibling (choice))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (choice), active);
}

static void
on_choice_toggled (NbWorksheetDialog *self)
{
  guint n_chosen = 0;

  for (GtkWidget *choice = gtk_widget_get_first_child (self->choices); choice != NULL;
       choice = gtk_widget_get_next_sibling (choice))
    n_chosen += gtk_check_button_get_active (GTK_CHECK_BUTTON (choice));
  gtk_check_button_set_inconsistent (self->all, n_chosen > 0 && n_chosen < self->exercises->len);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.make", n_chosen > 0);
}

static void
make (GtkWidget *widget, const char *action, GVariant *prints)
{
  g_autoptr (NbWorksheetDialog) self = g_object_ref (NB_WORKSHEET_DIALOG (widget));
  NbSheetStyle style = { gtk_switch_get_active (self->key), gtk_switch_get_active (self->compact),
                         gtk_switch_get_active (self->notes) };
  guint index = 0;

  for (GtkWidget *choice = gtk_widget_get_first_child (self->choices); choice != NULL;
       choice = gtk_widget_get_next_sibling (choice))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (choice)))
      index++;
    else
      g_array_remove_index (self->exercises, index);
  gtk_window_destroy (GTK_WINDOW (self));
  nb_hand_out_worksheet (self->owner, self->worker, self->settings, self->exercises, style,
                         g_variant_get_boolean (prints));
}

static void
nb_worksheet_dialog_finalize (GObject *object)
{
  g_clear_pointer (&NB_WORKSHEET_DIALOG (object)->exercises, g_array_unref);
  G_OBJECT_CLASS (nb_worksheet_dialog_parent_class)->finalize (object);
}

static void
nb_worksheet_dialog_class_init (NbWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_worksheet_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("learn/worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, key);
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, notes_row);
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, compact);
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, all);
  gtk_widget_class_bind_template_child (widget_class, NbWorksheetDialog, choices);
  gtk_widget_class_bind_template_callback (widget_class, on_all_toggled);
  gtk_widget_class_install_action (widget_class, "sheet.make", "b", make);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
nb_worksheet_dialog_init (NbWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_worksheet_dialog_show (
    GtkWidget *owner, NbWorker *worker, GSettings *settings, NbChapter *set, gboolean has_key)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (owner));
  NbWorksheetDialog *self =
      g_object_new (NB_TYPE_WORKSHEET_DIALOG, "transient-for", window, "default-width",
                    MIN (WIDTH, gtk_widget_get_width (window)), NULL);

  self->owner = owner;
  self->worker = worker;
  self->settings = settings;
  nb_print_setup_offer_papers (settings, self->paper);
  self->exercises = nb_sheet_list_exercises (set);
  gtk_widget_set_visible (self->notes_row, set == NULL || nb_chapter_has_notes (set));
  g_object_bind_property (self->key, "active", self->notes_row, "sensitive", G_BINDING_SYNC_CREATE);
  gtk_switch_set_active (self->key, has_key);
  gtk_widget_set_visible (GTK_WIDGET (self->all), self->exercises->len <= MOST_CHOICES);
  for (guint i = 0; self->exercises->len <= MOST_CHOICES && i < self->exercises->len; i++)
    {
      g_autofree char *title =
          nb_exercise_get_title (g_array_index (self->exercises, NbExercise, i));
      GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "child",
                                        nb_text_new (title, NULL), NULL);

      nb_widget_set_accessible_name (choice, title);
      g_signal_connect_swapped (choice, "toggled", G_CALLBACK (on_choice_toggled), self);
      gtk_box_append (GTK_BOX (self->choices), choice);
    }
  gtk_window_present (GTK_WINDOW (self));
}
