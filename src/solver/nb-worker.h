#pragma once

#include "solver/nb-solver.h"

/* The background thread. It owns the one solver that all views share, and runs their jobs in
 * order. Call these functions from the main thread; none but nb_worker_free () waits. */
typedef struct _NbWorker NbWorker;
typedef struct _NbJob NbJob;

typedef struct
{
  /* In the background. Returns the result, or NULL if it was cancelled. */
  gpointer (*work) (NbSolver *solver, gpointer input, NbEffort *effort);
  /* On the main thread, for each partial result and then the finished one, which it borrows. */
  void (*deliver) (gpointer owner, gpointer result, gboolean finished);
  /* Either may be NULL, and may be called on any thread. */
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} NbJobKind;

NbWorker *nb_worker_new (guint64 budget);

/* Cancels every job and ends the thread. */
void nb_worker_free (NbWorker *self);

/* Applies to the jobs that start from now on. */
void nb_worker_set_budget (NbWorker *self, guint64 budget);
guint64 nb_worker_get_budget (const NbWorker *self);

/* Takes over @input. Dismiss the job when it is no longer wanted, finished or not. Work that
 * needs no solver, such as reading a file, is given no worker: it runs at once on a thread of its
 * own, with a NULL solver. */
NbJob *nb_worker_submit (NbWorker *self, const NbJobKind *kind, gpointer input, gpointer owner);

/* Cancels the job and lets go of it. Nothing more is delivered, however far it had got. */
void nb_job_dismiss (NbJob *self);

/* A fraction, or -1 when the end is not in sight. */
double nb_job_get_progress (NbJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbWorker, nb_worker_free)
