#pragma once

/* A worksheet on paper, in black and white. Lengths are in points. */

#include "draw/nb-canvas.h"
#include "session/learn/nb-sheet.h"

typedef struct _NbWorksheet NbWorksheet;

#define NB_PAPER_A4 ((NbRect){ 0, 0, 595.28, 841.89 })
#define NB_PAPER_LETTER ((NbRect){ 0, 0, 612, 792 })

/* The paper of the user's locale. */
NbRect nb_paper_get_default (void);

NbWorksheet *nb_worksheet_new (NbSheet *sheet, NbRect paper);

/* Finds the page of one more item. Returns the share that is done; the pages are known at 1. */
double nb_worksheet_paginate (NbWorksheet *self);
void nb_worksheet_free (NbWorksheet *self);
guint nb_worksheet_count_pages (const NbWorksheet *self);
void nb_worksheet_paint_page (const NbWorksheet *self, cairo_t *cr, guint page);
gboolean nb_worksheet_write_pdf (
    NbSheet *sheet, NbRect paper, const char *path, NbEffort *effort, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbWorksheet, nb_worksheet_free)
