#include "app/learn/thinking/nb-why-field.h"

#include "app/invent/nb-invent-dialog.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/thinking/nb-invented-answer.h"
#include "session/learn/thinking/nb-try-text.h"

struct _NbWhyField
{
  GtkBox parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *heading, *count;

  NbTask *task; /* NULL while the text is being set. */
  NbWorker *worker;
  NbInventDialog *dialog; /* Weak. It writes into the answer to this task. */
};

G_DEFINE_FINAL_TYPE (NbWhyField, nb_why_field, GTK_TYPE_BOX)

static void
on_changed (NbWhyField *self)
{
  guint length = gtk_text_buffer_get_char_count (self->buffer);
  g_autofree char *count =
      g_strdup_printf (NB_NGETTEXT ("%u of %u character", "%u of %u characters", NB_LONGEST_WHY),
                       length, NB_LONGEST_WHY);
  g_autofree char *text = NULL;

  gtk_label_set_text (self->count, count);
  nb_widget_set_css_class (self->count, "error", length == NB_LONGEST_WHY);
  nb_widget_set_accessible_description (self->view, count);
  g_object_get (self->buffer, "text", &text, NULL);
  if (self->task != NULL)
    nb_task_set_why (self->task, text);
}

/* Of text that is too long, as much goes in as fits. */
static void
on_insert (NbWhyField *self, GtkTextIter *at, const char *text, int size)
{
  glong room = NB_LONGEST_WHY - gtk_text_buffer_get_char_count (self->buffer);

  if (g_utf8_strlen (text, size) <= room)
    return;
  if (room > 0)
    gtk_text_buffer_insert (self->buffer, at, text,
                            (int) (g_utf8_offset_to_pointer (text, room) - text));
  gtk_widget_error_bell (GTK_WIDGET (self));
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
}

static void
on_invented (NbWhyField *self, NbPosition *game)
{
  g_autofree char *words = nb_task_dup_own_words (self->task);
  g_autofree char *notation = nb_position_to_string (game);
  g_autofree char *text = g_strconcat (words, notation, "\n", NULL);
  gboolean fits = g_utf8_strlen (text, -1) <= NB_LONGEST_WHY;

  if (fits)
    gtk_text_buffer_set_text (self->buffer, text, -1);
  nb_task_show_invention (self->task, game, fits);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
invent (NbWhyField *self)
{
  g_autofree char *game =
      nb_position_to_string (nb_task_get_state (self->task)->line->root->position);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  g_set_weak_pointer (&self->dialog, nb_invent_dialog_new (window, self->worker, "", game));
  nb_invent_dialog_ask_for_answer (self->dialog);
  nb_signal_listen (self->dialog, "answer", on_invented, self);
  gtk_window_present (GTK_WINDOW (self->dialog));
}

static void
close_dialog (NbWhyField *self)
{
  NbInventDialog *dialog = self->dialog;

  g_clear_weak_pointer (&self->dialog);
  if (dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (dialog));
}

void
nb_why_field_set_heading (NbWhyField *self, const char *heading)
{
  gtk_label_set_text (self->heading, heading);
  nb_widget_set_accessible_name (self->view, heading);
}

void
nb_why_field_set_task (NbWhyField *self, NbTask *task, NbWorker *worker)
{
  g_autofree char *text = nb_task_dup_why (task);

  close_dialog (self);
  /* Undo must not bring back what another pupil wrote. */
  self->task = NULL;
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  on_changed (self);
  self->task = task;
  self->worker = worker;
  /* A task comes back after its scratch table. */
  g_signal_handlers_disconnect_by_func (task, invent, self);
  nb_signal_listen (task, "invent", invent, self);
}

static void
nb_why_field_finalize (GObject *object)
{
  g_clear_weak_pointer (&NB_WHY_FIELD (object)->dialog);
  G_OBJECT_CLASS (nb_why_field_parent_class)->finalize (object);
}

static void
nb_why_field_class_init (NbWhyFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_why_field_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/why-field.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWhyField, view);
  gtk_widget_class_bind_template_child (widget_class, NbWhyField, heading);
  gtk_widget_class_bind_template_child (widget_class, NbWhyField, buffer);
  gtk_widget_class_bind_template_child (widget_class, NbWhyField, count);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_insert);
}

static void
nb_why_field_init (NbWhyField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
