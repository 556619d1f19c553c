#include "solver/nb-worker.h"

#include <pthread.h>
#include <stdatomic.h>

#define PROGRESS_STEPS 10000

struct _NbJob
{
  atomic_int references;
  atomic_int progress;
  NbWorker *worker; /* Or NULL. */
  const NbJobKind *kind;
  gpointer input;
  gpointer owner;
  guint64 budget;
  GCancellable *cancellable;
};

typedef struct
{
  NbJob *job;
  gpointer result;
  gboolean finished;
} Delivery;

/* The locks are pthread ones because ThreadSanitizer cannot see GLib's. */
struct _NbWorker
{
  GThread *thread;

  guint64 budget;

  pthread_mutex_t lock; /* Guards the rest. */
  pthread_cond_t woken;
  GQueue jobs; /* The head is the one that is running. */
  gboolean closing;
};

/* Results on their way to the main thread, from every job. */
static struct
{
  pthread_mutex_t lock;
  GQueue deliveries;
  guint idle; /* Set while there are deliveries. */
} mail = { PTHREAD_MUTEX_INITIALIZER };

static NbJob *
job_ref (NbJob *job)
{
  atomic_fetch_add (&job->references, 1);
  return job;
}

static void
job_unref (NbJob *job)
{
  if (atomic_fetch_sub (&job->references, 1) > 1)
    return;
  if (job->kind->free_input != NULL)
    job->kind->free_input (job->input);
  g_object_unref (job->cancellable);
  g_free (job);
}

static void
free_delivery (gpointer data)
{
  Delivery *delivery = data;

  if (delivery->job->kind->free_result != NULL)
    delivery->job->kind->free_result (delivery->result);
  job_unref (delivery->job);
  g_free (delivery);
}

static gboolean
deliver_next (gpointer data)
{
  Delivery *delivery;
  gboolean more;

  pthread_mutex_lock (&mail.lock);
  delivery = g_queue_pop_head (&mail.deliveries);
  more = !g_queue_is_empty (&mail.deliveries);
  if (!more)
    mail.idle = 0;
  pthread_mutex_unlock (&mail.lock);

  /* Jobs are dismissed on this thread, so a stale result cannot slip past this test. */
  if (!g_cancellable_is_cancelled (delivery->job->cancellable))
    delivery->job->kind->deliver (delivery->job->owner, delivery->result, delivery->finished);
  free_delivery (delivery);
  return more;
}

static void
drop_deliveries_of (const NbWorker *worker)
{
  pthread_mutex_lock (&mail.lock);
  for (guint n_left = mail.deliveries.length; n_left > 0; n_left--)
    {
      Delivery *delivery = g_queue_pop_head (&mail.deliveries);

      if (delivery->job->worker == worker)
        free_delivery (delivery);
      else
        g_queue_push_tail (&mail.deliveries, delivery);
    }
  if (g_queue_is_empty (&mail.deliveries))
    g_clear_handle_id (&mail.idle, g_source_remove);
  pthread_mutex_unlock (&mail.lock);
}

static void
post (NbJob *job, gpointer result, gboolean finished)
{
  Delivery *delivery = g_new (Delivery, 1);

  *delivery = (Delivery){ job_ref (job), result, finished };
  pthread_mutex_lock (&mail.lock);
  g_queue_push_tail (&mail.deliveries, delivery);
  if (mail.idle == 0)
    mail.idle = g_idle_add_full (G_PRIORITY_DEFAULT, deliver_next, NULL, NULL);
  pthread_mutex_unlock (&mail.lock);
}

static void
on_progress (double fraction, gpointer job)
{
  atomic_store (&((NbJob *) job)->progress, fraction < 0 ? -1 : (int) (fraction * PROGRESS_STEPS));
}

static void
on_partial (gpointer result, gpointer job)
{
  post (job, result, FALSE);
}

static void
run_job (NbJob *job, NbSolver *solver)
{
  NbEffort effort = { job->cancellable, on_progress, on_partial, job, 0 };
  gpointer result;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;
  if (solver != NULL)
    {
      nb_solver_set_budget (solver, job->budget);
      nb_solver_use_theorems (solver, TRUE);
    }
  result = job->kind->work (solver, job->input, &effort);
  if (result != NULL)
    post (job, result, TRUE);
}

static gpointer
run_alone (gpointer job)
{
  run_job (job, NULL);
  job_unref (job);
  return NULL;
}

static gpointer
run_jobs (gpointer data)
{
  NbWorker *self = data;
  g_autoptr (NbSolver) solver = nb_solver_new (0);

#ifdef __linux__
  /* On Linux this applies to this thread and those that it starts. They get a full share of the
   * processor, but do not interrupt the window when they wake. */
  pthread_setschedparam (pthread_self (), SCHED_BATCH, &(struct sched_param){ 0 });
#endif

  pthread_mutex_lock (&self->lock);
  while (!self->closing || !g_queue_is_empty (&self->jobs))
    {
      NbJob *job = g_queue_peek_head (&self->jobs);

      if (job == NULL)
        {
          pthread_cond_wait (&self->woken, &self->lock);
          continue;
        }
      pthread_mutex_unlock (&self->lock);
      run_job (job, solver);
      pthread_mutex_lock (&self->lock);
      job_unref (g_queue_pop_head (&self->jobs));
    }
  pthread_mutex_unlock (&self->lock);
  return NULL;
}

NbWorker *
nb_worker_new (guint64 budget)
{
  NbWorker *self = g_new0 (NbWorker, 1);

  self->budget = budget;
  pthread_mutex_init (&self->lock, NULL);
  pthread_cond_init (&self->woken, NULL);
  self->thread = g_thread_new ("solver", run_jobs, self);
  return self;
}

void
nb_worker_free (NbWorker *self)
{
  pthread_mutex_lock (&self->lock);
  self->closing = TRUE;
  for (GList *link = self->jobs.head; link != NULL; link = link->next)
    g_cancellable_cancel (((NbJob *) link->data)->cancellable);
  pthread_cond_signal (&self->woken);
  pthread_mutex_unlock (&self->lock);
  g_thread_join (self->thread);

  drop_deliveries_of (self);
  pthread_cond_destroy (&self->woken);
  pthread_mutex_destroy (&self->lock);
  g_free (self);
}

void
nb_worker_set_budget (NbWorker *self, guint64 budget)
{
  self->budget = budget;
}

guint64
nb_worker_get_budget (const NbWorker *self)
{
  return self->budget;
}

NbJob *
nb_worker_submit (NbWorker *self, const NbJobKind *kind, gpointer input, gpointer owner)
{
  NbJob *job = g_new (NbJob, 1);

  *job = (NbJob){ .references = 1,
                  .progress = -1,
                  .worker = self,
                  .kind = kind,
                  .input = input,
                  .owner = owner,
                  .cancellable = g_cancellable_new () };
  if (self == NULL)
    {
      g_thread_unref (g_thread_new ("job", run_alone, job_ref (job)));
      return job;
    }
  job->budget = self->budget;
  pthread_mutex_lock (&self->lock);
  g_queue_push_tail (&self->jobs, job_ref (job));
  pthread_cond_signal (&self->woken);
  pthread_mutex_unlock (&self->lock);
  return job;
}

void
nb_job_dismiss (NbJob *self)
{
  g_cancellable_cancel (self->cancellable);
  job_unref (self);
}

double
nb_job_get_progress (NbJob *self)
{
  int progress = atomic_load (&self->progress);

  return progress < 0 ? -1 : (double) progress / PROGRESS_STEPS;
}
