#pragma once

#include "session/learn/nb-chapter.h"
#include "solver/nb-worker.h"

#include <gtk/gtk.h>

/* Each makes a worksheet of @set, or with NULL of the challenges, in the background. */

/* Prints it, or asks for a file and writes it as a PDF. */
void nb_hand_out_worksheet (
    GtkWidget *widget, NbWorker *worker, NbChapter *set, gboolean has_key, gboolean prints);
void nb_write_worksheet (
    GtkWidget *widget, NbWorker *worker, NbChapter *set, gboolean has_key, const char *path);
