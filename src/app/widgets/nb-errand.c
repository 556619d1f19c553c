#include "app/widgets/nb-errand.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-base.h"

/* Also the wait before the bar appears, so that quick work does not flash it. */
#define PROGRESS_MILLISECONDS 200

/* All that the working thread touches. */
typedef struct
{
  const NbErrandKind *kind;
  gpointer data;
  char *path;
  GError *error;
} Work;

typedef struct
{
  const Work *work; /* The job owns it. */
  GtkWidget *widget;
  GtkWindow *window;
  GApplication *held;
  NbJob *job;
  GtkWidget *row;
  GtkProgressBar *bar;
  guint timeout;
} Errand;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->data, work->kind->free);
  g_clear_error (&work->error);
  g_free (work->path);
  g_free (work);
}

static void
end (Errand *self)
{
  nb_job_dismiss (self->job);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->window, self);
  if (self->row != NULL)
    nb_notices_remove (self->row);
  g_clear_pointer (&self->held, g_application_release);
  g_object_unref (self->widget);
  g_object_unref (self->window);
  g_free (self);
}

static void
finish (gpointer errand, gpointer result, gboolean finished)
{
  Errand *self = errand;
  const Work *work = self->work;

  if (nb_widget_is_in_open_window (self->widget) && work->kind->done != NULL)
    work->kind->done (self->widget, work->data, work->path, work->error);
  else if (nb_widget_is_in_open_window (self->widget))
    nb_report_saving (self->widget, work->path, work->error);
  end (self);
}

static gboolean
show_progress (gpointer data)
{
  Errand *self = data;
  g_autofree char *name =
      self->work->path != NULL ? g_filename_display_basename (self->work->path) : NULL;
  g_autofree char *title =
      name != NULL ? g_strdup_printf (_ ("Working on “%s”…"), name) : g_strdup (_ ("Working…"));

  if (self->row == NULL)
    {
      self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, NULL);
      self->row = nb_notices_add_progress (self->widget, title, self->bar, G_CALLBACK (end), self);
    }
  nb_progress_bar_show (self->bar, nb_job_get_progress (self->job));
  return G_SOURCE_CONTINUE;
}

static gpointer
run (NbSolver *solver, gpointer data, NbEffort *effort)
{
  Work *work = data;

  /* An errand has no use for the partial results of what it calls. */
  effort->on_partial = NULL;
  work->kind->work (work->data, work->path, solver, effort, &work->error);
  return work;
}

void
nb_errand_run (
    gpointer widget, const NbErrandKind *kind, gpointer data, const char *path, NbWorker *worker)
{
  static const NbJobKind job = { run, finish, free_work };
  Work *work = g_new (Work, 1);
  Errand *self = g_new (Errand, 1);

  *work = (Work){ kind, data, g_strdup (path) };
  *self = (Errand){ work, g_object_ref (widget),
                    g_object_ref (GTK_WINDOW (gtk_widget_get_root (widget))) };
  if (kind->is_vital)
    {
      self->held = G_APPLICATION (gtk_window_get_application (self->window));
      g_application_hold (self->held);
    }
  else
    {
      self->timeout = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
      g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (end), self);
    }
  self->job = nb_worker_submit (worker, &job, work, self);
}
