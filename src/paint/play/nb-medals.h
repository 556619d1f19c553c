#pragma once

/* Bronze, silver and gold medals in a row. One won alone has a star, and one won with help only its
 * outline. */

#include "draw/nb-canvas.h"
#include "session/play/nb-play-file.h"

typedef struct
{
  NbOpponent first; /* The level of medals[0]. */
  guint count;
  NbMedal medals[NB_N_OPPONENTS];
} NbMedals;

void nb_medals_paint (gconstpointer medals, cairo_t *cr, const NbTheme *theme, NbRect bounds);
