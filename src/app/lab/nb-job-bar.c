#include "app/lab/nb-job-bar.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

/* Also the wait before the bar appears, so that quick answers do not flash it. */
#define PROGRESS_MILLISECONDS 150

struct _NbJobBar
{
  GtkBox parent_instance;
  GtkWidget *progress_box;
  GtkProgressBar *progress_bar;
  GtkWidget *resume_button;
  NbJob *job;
  gboolean wanted;
  guint timeout;
  NbWorker *worker;
};

G_DEFINE_FINAL_TYPE (NbJobBar, nb_job_bar, GTK_TYPE_BOX)

static void
halt (NbJobBar *self)
{
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (self->progress_box, FALSE);
}

static void
follow_visibility (NbJobBar *self)
{
  halt (self);
  if (self->wanted && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "start");
}

void
nb_job_bar_set_worker (NbJobBar *self, NbWorker *worker)
{
  self->worker = worker;
}

void
nb_job_bar_restart (NbJobBar *self)
{
  self->wanted = TRUE;
  gtk_widget_set_visible (self->resume_button, FALSE);
  follow_visibility (self);
}

void
nb_job_bar_finish (NbJobBar *self)
{
  self->wanted = FALSE;
  gtk_widget_set_visible (self->resume_button, FALSE);
  halt (self);
}

static void
on_stop (NbJobBar *self)
{
  nb_job_bar_finish (self);
  gtk_widget_set_visible (self->resume_button, TRUE);
  gtk_widget_grab_focus (self->resume_button);
}

static gboolean
show_progress (gpointer data)
{
  NbJobBar *self = data;

  gtk_widget_set_visible (self->progress_box, TRUE);
  nb_progress_bar_show (self->progress_bar, nb_job_get_progress (self->job));
  return G_SOURCE_CONTINUE;
}

void
nb_job_bar_submit (NbJobBar *self, const NbJobKind *kind, gpointer input, gpointer owner)
{
  self->job = nb_worker_submit (self->worker, kind, input, owner);
  self->timeout = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
}

static void
nb_job_bar_class_init (NbJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/job-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbJobBar, progress_box);
  gtk_widget_class_bind_template_child (widget_class, NbJobBar, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, NbJobBar, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, nb_job_bar_restart);
  nb_signal_new (klass, "start", G_TYPE_NONE);
}

static void
nb_job_bar_init (NbJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_widget_watch_mapped (self, G_CALLBACK (follow_visibility));
}
