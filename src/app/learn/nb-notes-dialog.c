#include "app/learn/nb-learn-pages.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-notes.h"

#define WIDTH 560

struct _NbNotesDialog
{
  AdwWindow parent_instance;
  GtkBox *sections;
};

G_DEFINE_FINAL_TYPE (NbNotesDialog, nb_notes_dialog, ADW_TYPE_WINDOW)

static void
on_print (NbNotesDialog *self)
{
  g_signal_emit_by_name (self, "print");
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_topic (NbNotesDialog *self, const char *heading, GStrv notes)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "sections");
  for (GStrv note = notes; *note != NULL; note++)
    {
      GtkWidget *label = nb_text_new ("", NULL);

      nb_label_show_markup (GTK_LABEL (label), *note);
      gtk_box_append (GTK_BOX (card), label);
    }
  gtk_box_append (self->sections, nb_text_new (heading, "group-heading"));
  gtk_box_append (self->sections, card);
}

static void
nb_notes_dialog_class_init (NbNotesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "print", G_TYPE_NONE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/notes-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbNotesDialog, sections);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
nb_notes_dialog_init (NbNotesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

NbNotesDialog *
nb_notes_dialog_show (GtkWidget *owner, const NbChapter *chapter)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (owner));
  NbNotesDialog *self =
      g_object_new (NB_TYPE_NOTES_DIALOG, "transient-for", window, "modal", TRUE, "default-width",
                    MIN (WIDTH, gtk_widget_get_width (window)), NULL);

  gtk_box_append (self->sections, nb_text_new (nb_chapter_get_title (chapter), "title-2"));
  for (const NbNamed *topic = nb_note_topics; topic->id != NULL; topic++)
    {
      g_auto (GStrv) notes = nb_chapter_list_notes (chapter, topic->id);

      if (*notes != NULL)
        add_topic (self, _ (topic->label), notes);
    }
  gtk_window_present (GTK_WINDOW (self));
  return self;
}
