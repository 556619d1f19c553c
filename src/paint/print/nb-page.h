#pragma once

/* What the pages of a worksheet share: their margins and columns, a header and a footer. Lengths
 * are in points. */

#include "draw/nb-canvas.h"

#define NB_PAPER_A4 ((NbRect){ 0, 0, 595.28, 841.89 })
#define NB_PAPER_A5 ((NbRect){ 0, 0, 419.53, 595.28 })
#define NB_PAPER_LETTER ((NbRect){ 0, 0, 612, 792 })
#define NB_PAPER_LEGAL ((NbRect){ 0, 0, 612, 1008 })

/* The paper of the user's locale. */
NbRect nb_paper_get_default (void);

typedef struct
{
  NbTheme theme;
  double scale; /* Paper smaller than A5 gets a larger page, shrunk by this. */
  double margin;
  NbRect body; /* Between the header and the footer. */
  guint n_columns;
  char *title;
  double title_size, note_size;
  NbRect title_place;
} NbPage;

void nb_page_init (NbPage *self, NbRect paper, const char *title, gboolean is_compact);
void nb_page_clear (NbPage *self);

/* Columns are counted through all pages. */
NbRect nb_page_get_column (const NbPage *self, guint column);

/* The key says that it is one, where the pupils' pages ask for a name. */
void nb_page_paint_header (const NbPage *self, cairo_t *cr, gboolean is_key);
void nb_page_paint_footer (const NbPage *self, cairo_t *cr, const char *text);
