#include "games/pyranim/tables/nb-wavefront.h"
#include "solver/nb-side-thread.h"

#include <pthread.h>

#define STACK_BYTES (256 * 1024)

typedef struct
{
  int next_column;
  gboolean busy;
} Row;

struct _NbWavefront
{
  guint n_rows;
  guint n_cells;
  NbCellFunc func;
  gpointer data;

  pthread_mutex_t lock; /* Guards the rest. */
  pthread_cond_t changed;
  Row *rows;
  guint n_done;
  gboolean stopped;
};

NbWavefront *
nb_wavefront_new (guint n_rows)
{
  NbWavefront *self = g_new0 (NbWavefront, 1);

  self->n_rows = n_rows;
  self->n_cells = n_rows * (n_rows + 3) / 2;
  self->rows = g_new (Row, n_rows);
  for (guint row = 0; row < n_rows; row++)
    self->rows[row] = (Row){ .next_column = -1 };
  pthread_mutex_init (&self->lock, NULL);
  pthread_cond_init (&self->changed, NULL);
  return self;
}

void
nb_wavefront_free (NbWavefront *self)
{
  pthread_cond_destroy (&self->changed);
  pthread_mutex_destroy (&self->lock);
  g_free (self->rows);
  g_free (self);
}

/* The topmost one, so that threads follow each other closely and share their cache. */
static int
find_ready_row (const NbWavefront *self)
{
  for (int row = 0; row < (int) self->n_rows; row++)
    {
      int column = self->rows[row].next_column;

      if (!self->rows[row].busy && column <= row
          && (column < 0 || column == row || self->rows[row - 1].next_column > column))
        return row;
    }
  return -1;
}

/* Runs one cell. Returns the share that is done, or -1 when there is nothing more to do. */
static double
run_next_cell (NbWavefront *self)
{
  double done = -1;
  int row = -1;

  pthread_mutex_lock (&self->lock);
  while (!self->stopped && self->n_done < self->n_cells && (row = find_ready_row (self)) < 0)
    pthread_cond_wait (&self->changed, &self->lock);

  if (row >= 0)
    {
      int column = self->rows[row].next_column;
      gboolean finished;

      self->rows[row].busy = TRUE;
      pthread_mutex_unlock (&self->lock);
      finished = self->func (row, column, self->data);
      pthread_mutex_lock (&self->lock);

      self->rows[row] = (Row){ .next_column = column + finished };
      self->n_done += finished;
      self->stopped |= !finished;
      done = (double) self->n_done / self->n_cells;
      pthread_cond_broadcast (&self->changed);
    }
  pthread_mutex_unlock (&self->lock);
  return done;
}

static void *
help (void *self)
{
  while (run_next_cell (self) >= 0)
    continue;
  return NULL;
}

gboolean
nb_wavefront_run (
    NbWavefront *self, NbCellFunc func, gpointer data, NbEffort *effort, double from, double to)
{
  guint most_helpers = MIN (nb_count_cores () - 1, self->n_rows / 2);
  g_autofree pthread_t *helpers = g_new (pthread_t, most_helpers + 1);
  guint n_helpers = 0;
  pthread_attr_t attributes;
  double done;

  self->func = func;
  self->data = data;
  self->stopped = FALSE;

  /* If the system refuses a thread, the others do its share. */
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_BYTES);
  while (n_helpers < most_helpers
         && pthread_create (&helpers[n_helpers], &attributes, help, self) == 0)
    n_helpers++;
  pthread_attr_destroy (&attributes);

  while ((done = run_next_cell (self)) >= 0)
    nb_effort_continue (effort, from + done * (to - from), NULL);
  while (n_helpers > 0)
    pthread_join (helpers[--n_helpers], NULL);
  return self->n_done == self->n_cells;
}
