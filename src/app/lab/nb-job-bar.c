#include "app/lab/nb-job-bar.h"

#include "app/widgets/nb-progress-row.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

struct _NbJobBar
{
  GtkBox parent_instance;
  NbProgressRow *progress;
  GtkWidget *resume_button;
  NbJob *job;
  gboolean wanted;

  NbWorker *worker;
};

G_DEFINE_FINAL_TYPE (NbJobBar, nb_job_bar, GTK_TYPE_BOX)

static void
halt (NbJobBar *self)
{
  g_clear_pointer (&self->job, nb_job_dismiss);
  nb_progress_row_end (self->progress);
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

static double
read_progress (gpointer job)
{
  return nb_job_get_progress (job);
}

void
nb_job_bar_submit (NbJobBar *self, const NbJobKind *kind, gpointer input, gpointer owner)
{
  self->job = nb_worker_submit (self->worker, kind, input, owner);
  nb_progress_row_begin (self->progress, read_progress, self->job);
}

static void
nb_job_bar_class_init (NbJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_PROGRESS_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/job-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbJobBar, progress);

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
