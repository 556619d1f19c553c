#pragma once

/* Pages of slips to cut out, each with one pupil's name and code. Lengths are in points. */

#include "draw/nb-canvas.h"
#include "session/class/nb-register.h"

guint nb_code_slips_count_pages (guint n_pupils, NbRect paper);

/* @rows is of NbResultRow. */
void nb_code_slips_paint_page (
    const GPtrArray *rows, const char *class_name, NbRect paper, guint page, cairo_t *cr);
