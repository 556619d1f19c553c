#pragma once

#include "solver/nb-worker.h"

#include <gtk/gtk.h>

/* A job that works on a file for a window. Once it takes a while, a bar shows its progress and
 * offers to cancel it. Closing the window cancels it too. */

typedef struct
{
  /* On another thread. @solver is NULL unless the errand was given a worker. */
  gboolean (*work) (
      gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error);
  /* Unless it was cancelled. @error is NULL after success. By default it says how saving went. */
  void (*done) (gpointer widget, gpointer data, const char *path, const GError *error);
  GDestroyNotify free; /* On any thread. */
  gboolean is_vital;   /* It cannot be cancelled, and the app waits for it before it ends. */
} NbErrandKind;

/* Takes over @data. @path and @worker may be NULL. */
void nb_errand_run (
    gpointer widget, const NbErrandKind *kind, gpointer data, const char *path, NbWorker *worker);
