#pragma once

/* Worksheets in the window: the dialog, the making of one, and its paper. */

#include "draw/nb-canvas.h"
#include "paint/print/nb-worksheet.h"
#include "session/learn/nb-chapter.h"
#include "solver/nb-worker.h"

#include <adwaita.h>

/* Asks what goes on a worksheet, and then hands it out. */
#define NB_TYPE_WORKSHEET_DIALOG (nb_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbWorksheetDialog, nb_worksheet_dialog, NB, WORKSHEET_DIALOG, AdwWindow)

/* Offers the steps of @set, or with NULL every step of the built-in lessons that asks a question.
 * @owner is a widget of the main window. */
void nb_worksheet_dialog_show (
    GtkWidget *owner, NbWorker *worker, GSettings *settings, NbChapter *set, gboolean has_key);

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

/* The paper and the printer, which are kept in the settings from one worksheet to the next. */

/* Upright, in points. */
NbRect nb_print_setup_get_paper (GSettings *settings);

/* Lists the usual papers and the one that is kept, and keeps the one that is chosen. */
void nb_print_setup_offer_papers (GSettings *settings, GtkDropDown *drop_down);

/* It starts with what is kept, and keeps what is chosen in its dialog. Its unit is the point. */
GtkPrintOperation *nb_print_operation_new (GSettings *settings, const char *name);

/* Shows the dialog over the window of @widget, and any error in a toast. */
void nb_print_operation_run (GtkPrintOperation *operation, GtkWidget *widget);

NbRect nb_print_context_get_paper (GtkPrintContext *context);
