#pragma once

#include "core/nb-base.h"

#include <gio/gio.h>

/* Passed to a long computation, so that its caller can cancel it and get its progress and partial
 * results. Every field may be zero. */
typedef struct
{
  GCancellable *cancellable;
  /* Called on the working thread, with a fraction, or -1 when the end is not in sight. */
  void (*on_progress) (double fraction, gpointer data);
  /* Called on the working thread with a result so far, which it takes over. */
  void (*on_partial) (gpointer result, gpointer data);
  gpointer data;
  /* Set with NB_ERROR_UNSOLVED: the budget worth trying, in bytes, or 0 if none would help. */
  guint64 needed;
} NbEffort;

/* Reports progress. Returns FALSE with G_IO_ERROR_CANCELLED when the work should stop. */
static inline gboolean
nb_effort_continue (NbEffort *self, double fraction, GError **error)
{
  if (self->on_progress != NULL)
    self->on_progress (MIN (fraction, 1), self->data);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
