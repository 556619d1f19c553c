#pragma once

#include "solver/nb-effort.h"

/* Work that cannot always stop at once. It runs on a thread of its own, so that whoever waits for
 * it can leave when cancelled, while the work comes to its next stop. */
typedef struct _NbSideThread NbSideThread;

/* Its effort takes progress, and has the cancellable that the thread was started with. */
typedef void (*NbSideThreadFunc) (gpointer data, NbEffort *effort);

/* Returns NULL if the system refuses a thread. */
NbSideThread *
nb_side_thread_start (NbSideThreadFunc func, gpointer data, GCancellable *cancellable);

/* Passes on the progress until the function has returned. Fails with G_IO_ERROR_CANCELLED, and the
 * function may then still be running. */
gboolean nb_side_thread_wait (NbSideThread *self, NbEffort *effort, GError **error);

/* Waits until the function has returned. */
void nb_side_thread_free (NbSideThread *self);

/* The processor time of this thread, and of side threads while it waited for them, in microseconds.
 * A deadline by this clock gives the same answers on a busy machine. */
gint64 nb_get_working_time (void);

/* Unlike g_get_num_processors (), this respects a limit set with taskset. */
guint nb_count_cores (void);
