#pragma once

#include <gtk/gtk.h>

#include "session/learn/nb-chapter.h"
#include "solver/nb-worker.h"

/* Prints a worksheet of @set, or with NULL of the fourteen challenges, or asks where to save it. */
void nb_hand_out_worksheet (
    GtkWidget *widget, NbWorker *worker, NbChapter *set, gboolean has_key, gboolean prints);

/* Gives up one that is still being worked out. */
void nb_withdraw_worksheet (GtkWidget *widget);
