#pragma once

/* The paper and the printer, which are kept in the settings from one worksheet to the next. */

#include "draw/nb-canvas.h"
#include <gtk/gtk.h>

/* Upright, in points. */
NbRect nb_print_setup_get_paper (GSettings *settings);

/* Lists the usual papers and the one that is kept, and keeps the one that is chosen. */
void nb_print_setup_offer_papers (GSettings *settings, GtkDropDown *drop_down);

/* Starts @operation with what is kept, and keeps what is chosen in its dialog. */
void nb_print_setup_attach (GSettings *settings, GtkPrintOperation *operation);
