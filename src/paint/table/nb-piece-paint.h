#pragma once

/* The lower layer of a site: its ground, its pieces, and what the last move left. */

#include "paint/table/nb-site.h"

/* Pieces that are out of their places. Each array is of NbChange, or NULL. */
typedef struct
{
  const GArray *marked; /* What a move would change. They are lifted and edged. */
  gboolean is_picked;   /* Those have been picked, and show the side that the move leaves up. */
  const GArray *moving; /* What the move to this position changed. */
  double progress;      /* Of that, from 0 to 1. */
} NbMotion;

/* Draws only what the clip of @cr lets through. */
void nb_site_paint_pieces (const NbSite *self, cairo_t *cr, NbMotion motion);

/* All that those pieces can touch when they are marked, or on their way. */
NbRect
nb_site_get_reach (const NbSite *self, const NbChange *changes, guint n_changes, gboolean flying);
