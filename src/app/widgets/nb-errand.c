#include "app/widgets/nb-errand.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-base.h"

#include <stdatomic.h>

/* Also the wait before the bar appears, so that quick work does not flash it. */
#define PROGRESS_MILLISECONDS 200
#define PROGRESS_STEPS 10000

/* All that the working thread touches. */
typedef struct
{
  const NbErrandKind *kind;
  gpointer data;
  char *path;
  GError *error;
  atomic_int progress;
} Work;

typedef struct
{
  Work *work;
  GtkWidget *widget;
  GtkWindow *window;
  GApplication *held;
  GCancellable *cancellable;
  NbJob *job;
  GtkWidget *row;
  GtkProgressBar *bar;
  guint timeout;
} Errand;

static void
clear_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->data, work->kind->free);
  g_clear_error (&work->error);
  g_free (work->path);
}

static void
release_work (gpointer work)
{
  g_atomic_rc_box_release_full (work, clear_work);
}

static void
end (Errand *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->window, self);
  if (self->row != NULL)
    nb_notices_remove (self->row);
  g_clear_pointer (&self->held, g_application_release);
  g_object_unref (self->cancellable);
  g_object_unref (self->widget);
  g_object_unref (self->window);
  release_work (self->work);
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
  nb_progress_bar_show (self->bar, (double) atomic_load (&self->work->progress) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
on_progress (double fraction, gpointer work)
{
  atomic_store (&((Work *) work)->progress, (int) (fraction * PROGRESS_STEPS));
}

static gpointer
run (NbSolver *solver, gpointer data, NbEffort *effort)
{
  Work *work = data;

  work->kind->work (work->data, work->path, solver,
                    &(NbEffort){ effort->cancellable, on_progress, .data = work }, &work->error);
  return g_atomic_rc_box_acquire (work);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer work, GCancellable *cancellable)
{
  release_work (run (NULL, work, &(NbEffort){ cancellable }));
  g_task_return_boolean (task, TRUE);
}

/* An errand that was cancelled is gone by now. */
static void
on_returned (GObject *source, GAsyncResult *result, gpointer errand)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    finish (errand, NULL, TRUE);
}

void
nb_errand_run (
    gpointer widget, const NbErrandKind *kind, gpointer data, const char *path, NbWorker *worker)
{
  static const NbJobKind job = { run, finish, release_work, release_work };
  Work *work = g_atomic_rc_box_new (Work);
  Errand *self = g_new (Errand, 1);
  g_autoptr (GTask) task = NULL;

  *work = (Work){ kind, data, g_strdup (path), .progress = -1 };
  *self = (Errand){ work, g_object_ref (widget),
                    g_object_ref (GTK_WINDOW (gtk_widget_get_root (widget))),
                    .cancellable = g_cancellable_new () };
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
  if (worker != NULL)
    {
      self->job = nb_worker_submit (worker, &job, g_atomic_rc_box_acquire (work), self);
      return;
    }
  task = g_task_new (NULL, self->cancellable, on_returned, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (work), release_work);
  g_task_run_in_thread (task, run_in_thread);
}
