#pragma once

#include "session/learn/nb-chapter.h"
#include "solver/nb-worker.h"
#include <adwaita.h>

/* Asks what goes on a worksheet, and then hands it out. */
#define NB_TYPE_WORKSHEET_DIALOG (nb_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbWorksheetDialog, nb_worksheet_dialog, NB, WORKSHEET_DIALOG, AdwWindow)

/* Offers the steps of @set, or with NULL every step of the built-in lessons that asks a question.
 * @owner is a widget of the main window. */
void
nb_worksheet_dialog_show (GtkWidget *owner, NbWorker *worker, GSettings *settings, NbChapter *set);
