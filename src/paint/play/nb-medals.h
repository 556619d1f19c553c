#pragma once

/* Rows of medals and of stars. */

#include "draw/nb-canvas.h"
#include "session/play/nb-play-file.h"

/* One that was won alone has a ribbon and a star. One won with help is the bare metal. */
typedef struct
{
  NbMetal first; /* That of medals[0]. */
  guint count;
  NbMedal medals[NB_N_METALS];
} NbMedals;

void nb_medals_paint (gconstpointer medals, cairo_t *cr, const NbTheme *theme, NbRect bounds);

typedef struct
{
  guint count;
  double won; /* A fraction is a star that is still coming in. */
} NbStars;

void nb_stars_paint (gconstpointer stars, cairo_t *cr, const NbTheme *theme, NbRect bounds);
