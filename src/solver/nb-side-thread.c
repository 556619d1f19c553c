#include "solver/nb-side-thread.h"

#include <pthread.h>
#include <sched.h>

#define NANOSECONDS_BETWEEN_POLLS 1000000
#define NANOSECONDS_PER_SECOND 1000000000

struct _NbSideThread
{
  NbSideThreadFunc func;
  gpointer data;
  GCancellable *cancellable;
  pthread_t thread;

  pthread_mutex_t lock; /* Guards the rest. */
  pthread_cond_t ended;
  gboolean has_ended;
  double fraction;
  gint64 time_to_collect, time_reported;
};

static _Thread_local gint64 time_on_the_side;

gint64
nb_get_working_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return time_on_the_side + now.tv_sec * G_TIME_SPAN_SECOND + now.tv_nsec / 1000;
}

static void
on_progress (double fraction, gpointer data)
{
  NbSideThread *self = data;
  gint64 now = nb_get_working_time ();

  pthread_mutex_lock (&self->lock);
  self->fraction = fraction;
  self->time_to_collect += now - self->time_reported;
  self->time_reported = now;
  pthread_mutex_unlock (&self->lock);
}

static void *
run (void *data)
{
  NbSideThread *self = data;

  self->func (self->data, &(NbEffort){ self->cancellable, on_progress, .data = self });
  pthread_mutex_lock (&self->lock);
  self->has_ended = TRUE;
  pthread_cond_signal (&self->ended);
  pthread_mutex_unlock (&self->lock);
  return NULL;
}

static void
destroy (NbSideThread *self)
{
  pthread_cond_destroy (&self->ended);
  pthread_mutex_destroy (&self->lock);
  g_clear_object (&self->cancellable);
  g_free (self);
}

NbSideThread *
nb_side_thread_start (NbSideThreadFunc func, gpointer data, GCancellable *cancellable)
{
  NbSideThread *self = g_new (NbSideThread, 1);
  pthread_condattr_t attributes;

  *self = (NbSideThread){ func, data, .fraction = 0 };
  g_set_object (&self->cancellable, cancellable);
  pthread_mutex_init (&self->lock, NULL);
  pthread_condattr_init (&attributes);
  pthread_condattr_setclock (&attributes, CLOCK_MONOTONIC);
  pthread_cond_init (&self->ended, &attributes);
  pthread_condattr_destroy (&attributes);
  if (pthread_create (&self->thread, NULL, run, self) == 0)
    return self;
  destroy (self);
  return NULL;
}

/* Returns whether the function has returned. */
static gboolean
wait_a_moment (NbSideThread *self, double *fraction)
{
  struct timespec until;
  gboolean has_ended;

  clock_gettime (CLOCK_MONOTONIC, &until);
  until.tv_nsec += NANOSECONDS_BETWEEN_POLLS;
  until.tv_sec += until.tv_nsec / NANOSECONDS_PER_SECOND;
  until.tv_nsec %= NANOSECONDS_PER_SECOND;

  pthread_mutex_lock (&self->lock);
  if (!self->has_ended)
    pthread_cond_timedwait (&self->ended, &self->lock, &until);
  has_ended = self->has_ended;
  *fraction = self->fraction;
  time_on_the_side += self->time_to_collect;
  self->time_to_collect = 0;
  pthread_mutex_unlock (&self->lock);
  return has_ended;
}

gboolean
nb_side_thread_wait (NbSideThread *self, NbEffort *effort, GError **error)
{
  double fraction;

  while (!wait_a_moment (self, &fraction))
    if (!nb_effort_continue (effort, fraction, error))
      return FALSE;
  return TRUE;
}

void
nb_side_thread_free (NbSideThread *self)
{
  pthread_join (self->thread, NULL);
  destroy (self);
}

guint
nb_count_cores (void)
{
#ifdef __linux__
  cpu_set_t allowed;

  if (sched_getaffinity (0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT (&allowed);
#endif
  return g_get_num_processors ();
}
