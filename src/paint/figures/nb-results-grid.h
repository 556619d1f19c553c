#pragma once

/* A class's results in one chapter: a row for each pupil, and a column for each step. The names and
 * the headings stay in place while the rest scrolls. Only what shows is painted. */

#include "paint/figures/nb-figure.h"
#include "paint/table/nb-bubble.h"
#include "session/class/nb-register.h"

/* The row of the headings. */
#define NB_HEADING_ROW (-1)

typedef struct
{
  int row, column;
} NbGridCell;

#define NB_NO_CELL ((NbGridCell){ NB_HEADING_ROW, -1 })

typedef struct
{
  GPtrArray *rows; /* Of NbResultRow. */
  NbChapter *chapter;
  GPtrArray *ids; /* Of its steps. */

  NbTheme theme;
  NbRect area;
  NbRect body; /* The part that scrolls. */
  double cell_width, cell_height;
  gboolean slants; /* The columns are too narrow for level headings. */
  NbRect extent;   /* The size of all cells, and how far they are scrolled. */
} NbResultsGrid;

NbResultsGrid *nb_results_grid_new (GPtrArray *rows, NbChapter *chapter);
void nb_results_grid_free (NbResultsGrid *self);

void nb_results_grid_arrange (NbResultsGrid *self, NbTheme theme, double width, double height);
void nb_results_grid_paint (const NbResultsGrid *self, cairo_t *cr);

NbGridCell nb_results_grid_find (const NbResultsGrid *self, double x, double y);
NbRect nb_results_grid_locate (const NbResultsGrid *self, NbGridCell cell);
NbBubble nb_results_grid_describe (const NbResultsGrid *self, NbGridCell cell);
void nb_results_grid_paint_pointed (const NbResultsGrid *self, cairo_t *cr, NbGridCell cell);

/* What its signs mean. */
NbFigure *nb_results_legend_new (void);
