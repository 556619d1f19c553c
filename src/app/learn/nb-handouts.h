#pragma once

#include "solver/nb-worker.h"

#include "paint/print/nb-worksheet.h"
#include <gtk/gtk.h>

/* Each makes a worksheet of an array of NbExercise, in the background. */

/* Prints it, or asks for a file and writes it as a PDF. @settings has the paper and the printer. */
void nb_hand_out_worksheet (GtkWidget *widget,
                            NbWorker *worker,
                            GSettings *settings,
                            GArray *exercises,
                            NbSheetStyle style,
                            gboolean prints);
void nb_write_worksheet (GtkWidget *widget,
                         NbWorker *worker,
                         GArray *exercises,
                         NbSheetStyle style,
                         NbRect paper,
                         const char *path);
