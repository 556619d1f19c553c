#pragma once

#include "solver/nb-effort.h"

/* Runs the cells (row, column) of a triangle, column <= row, on all cores. A cell starts after the
 * one to its left and the one above it. Each row begins with a column -1 that waits for nothing. */
typedef struct _NbWavefront NbWavefront;

/* Returns FALSE to stop all work. The cell then counts as not done. */
typedef gboolean (*NbCellFunc) (guint row, int column, gpointer data);

NbWavefront *nb_wavefront_new (guint n_rows);
void nb_wavefront_free (NbWavefront *self);

/* Goes on from where it last stopped, and returns whether every cell is done. It reports progress
 * from @from to @to. All its threads have ended when it returns. */
gboolean nb_wavefront_run (
    NbWavefront *self, NbCellFunc func, gpointer data, NbEffort *effort, double from, double to);
