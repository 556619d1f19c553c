#pragma once

#include "core/nb-position.h"
#include "draw/nb-canvas.h"

/* A small picture of the pieces alone, centred in @bounds, at most @largest_unit apart. */
void nb_thumbnail_paint (cairo_t *cr,
                         const NbTheme *theme,
                         const NbPosition *position,
                         NbRect bounds,
                         double largest_unit);
