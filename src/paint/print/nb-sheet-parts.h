#pragma once

/* The things that a worksheet is made of. Each function draws one at the top of @place, and returns
 * its height. With a NULL @cr it only measures. */

#include "paint/print/nb-page.h"
#include "session/learn/nb-sheet.h"

#define NB_SHEET_GAP 16
#define NB_MOST_CASES_IN_A_ROW 3

typedef struct
{
  const NbPage *page;
  gboolean is_compact;
  cairo_t *cr;
  NbRect place;
} NbPrinter;

double nb_print_label (NbPrinter printer, NbLabel label);
double nb_print_lines (NbPrinter printer, guint count);

/* Whether there is room for lines to write on beside the only case of @item. */
gboolean nb_page_fits_lines_beside (const NbPage *page, const NbSheetItem *item);

/* A row of its cases, from @first on. */
double nb_print_cases (NbPrinter printer, const NbSheetItem *item, guint first, gboolean has_lines);

/* The grid, graph or plot of a case, or nothing if it has none. */
double
nb_print_figure (NbPrinter printer, const NbSheetItem *item, guint index, gboolean is_solved);

/* A picture with its words, or with a @second one two of them side by side. */
gboolean nb_page_fits_scenes_abreast (const NbPage *page,
                                      const NbSheetScene *one,
                                      const NbSheetScene *other);
double nb_print_scenes (NbPrinter printer, const NbSheetScene *scene, const NbSheetScene *second);

/* Long words must be printed apart, since they may not fit on one page. */
gboolean nb_scene_has_short_words (const NbSheetScene *scene);
