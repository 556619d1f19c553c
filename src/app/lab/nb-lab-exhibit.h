#pragma once

#include <gtk/gtk.h>

#include "app/widgets/nb-figure-view.h"
#include "paint/figures/nb-figure.h"
#include "study/nb-findings.h"

/* A figure under a "title" and a caption, with a menu that exports it. A click on a state opens it
 * in Explore. It is hidden while it has nothing to show. */
#define NB_TYPE_LAB_EXHIBIT (nb_lab_exhibit_get_type ())
G_DECLARE_FINAL_TYPE (NbLabExhibit, nb_lab_exhibit, NB, LAB_EXHIBIT, GtkBox)

/* Takes over @figure. Either may be NULL. */
void nb_lab_exhibit_show (NbLabExhibit *self, NbFigure *figure, const char *caption);

/* A plot goes under its own summary. Its @data, for export, may be NULL. */
void nb_lab_exhibit_show_plot (NbLabExhibit *self, NbFigure *plot, NbDataTable *data);
void nb_lab_exhibit_show_table (NbLabExhibit *self, NbDataTable *table, const char *caption);

void nb_lab_exhibit_set_title (NbLabExhibit *self, const char *title);

/* Takes over @question, with which the tables of the page's exhibits are exported. */
void nb_lab_page_set_question (gpointer page, char *question);

void nb_open_in_explore (gpointer widget, NbPosition *position);

/* A handler for a figure view's "choose". */
void nb_open_spot_in_explore (NbFigureView *view, int spot);
