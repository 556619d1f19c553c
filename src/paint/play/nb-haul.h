#pragma once

/* What one player has taken from the table so far. */

#include "draw/nb-layout.h"
#include "session/game/nb-move-tree.h"

#define NB_MOST_PIECES_IN_HAUL 15

typedef struct
{
  guint64 n_taken, n_turned;
  guint n_moves;
  guint n_shown;
  struct
  {
    const NbArt *art;
    double aspect;                 /* Height for a width of 1. */
  } shown[NB_MOST_PIECES_IN_HAUL]; /* The latest first. */
} NbHaul;

/* In the moves up to @last. Sides are 0 for the first player and 1 for the second. */
NbHaul nb_haul_count (const NbStep *last, guint side);

/* "5 taken", translated. */
char *nb_haul_describe (const NbHaul *self);
void nb_haul_paint (gconstpointer haul, cairo_t *cr, const NbTheme *theme, NbRect bounds);
