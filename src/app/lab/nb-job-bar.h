#pragma once

#include <gtk/gtk.h>

#include "solver/nb-worker.h"

/* Runs one job at a time while it is on screen, with progress and a button to stop. It emits
 * "start" when the job should be submitted. */
#define NB_TYPE_JOB_BAR (nb_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbJobBar, nb_job_bar, NB, JOB_BAR, GtkBox)

/* Needed before it comes on screen. */
void nb_job_bar_set_worker (NbJobBar *self, NbWorker *worker);

/* Drops the work so far, and starts again now or when next on screen. */
void nb_job_bar_restart (NbJobBar *self);

/* For "start". The delivery must call nb_job_bar_finish(). */
void nb_job_bar_submit (NbJobBar *self, const NbJobKind *kind, gpointer input, gpointer owner);
void nb_job_bar_finish (NbJobBar *self);
