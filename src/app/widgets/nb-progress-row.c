#include "app/widgets/nb-progress-row.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

/* Also the wait before the row appears, so that quick answers do not flash it. */
#define POLL_MILLISECONDS 150

struct _NbProgressRow
{
  GtkBox parent_instance;
  GtkProgressBar *bar;

  NbProgressReader read;
  gpointer data;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (NbProgressRow, nb_progress_row, GTK_TYPE_BOX)

static gboolean
show_progress (gpointer data)
{
  NbProgressRow *self = data;

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  nb_progress_bar_show (self->bar, self->read (self->data));

  return G_SOURCE_CONTINUE;
}

void
nb_progress_row_begin (NbProgressRow *self, NbProgressReader read, gpointer data)
{
  if (self->timeout != 0)
    return;

  self->read = read;
  self->data = data;
  self->timeout = g_timeout_add (POLL_MILLISECONDS, show_progress, self);
}

void
nb_progress_row_end (NbProgressRow *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_stop (NbProgressRow *self)
{
  g_signal_emit_by_name (self, "stop");
}

static void
nb_progress_row_dispose (GObject *object)
{
  g_clear_handle_id (&NB_PROGRESS_ROW (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (nb_progress_row_parent_class)->dispose (object);
}

static void
nb_progress_row_class_init (NbProgressRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_progress_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("widgets/progress-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbProgressRow, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  nb_signal_new (klass, "stop", G_TYPE_NONE);
}

static void
nb_progress_row_init (NbProgressRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
