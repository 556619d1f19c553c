#pragma once

#include <gtk/gtk.h>

/* A progress bar beside a button that emits "stop". It shows only while work goes on. */
#define NB_TYPE_PROGRESS_ROW (nb_progress_row_get_type ())
G_DECLARE_FINAL_TYPE (NbProgressRow, nb_progress_row, NB, PROGRESS_ROW, GtkBox)

/* From 0 to 1, or -1 when the end is not in sight. */
typedef double (*NbProgressReader) (gpointer data);

/* Calls @read again and again, until the row is told to end. If it has begun, this does nothing. */
void nb_progress_row_begin (NbProgressRow *self, NbProgressReader read, gpointer data);
void nb_progress_row_end (NbProgressRow *self);
