#pragma once

/* A worksheet on paper, in black and white. Lengths are in points. */

#include "paint/print/nb-page.h"
#include "session/learn/nb-sheet.h"

typedef struct _NbWorksheet NbWorksheet;

/* The key starts a new sheet, even if the pages are printed on both sides and @pages_on_a_side at a
 * time. Blank pages before it see to that. */
NbWorksheet *nb_worksheet_new (NbSheet *sheet, NbRect paper, guint pages_on_a_side);

/* Finds the page of one more item. Returns the share that is done; the pages are known at 1. */
double nb_worksheet_paginate (NbWorksheet *self);
void nb_worksheet_free (NbWorksheet *self);
guint nb_worksheet_count_pages (const NbWorksheet *self);
void nb_worksheet_paint_page (const NbWorksheet *self, cairo_t *cr, guint page);
gboolean nb_worksheet_write_pdf (
    NbSheet *sheet, NbRect paper, const char *path, NbEffort *effort, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbWorksheet, nb_worksheet_free)
