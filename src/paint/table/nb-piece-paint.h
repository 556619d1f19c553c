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
  NbPoint drop; /* How far from their places those pieces were let go, if they were carried. */
  const GArray *held; /* Pieces that are in the hand. Only their outlines are drawn. */
  NbColour colour;    /* Of the edge around what is marked, or 0 for the accent colour. */
} NbMotion;

/* Draws only what the clip of @cr lets through. */
void nb_site_paint_pieces (const NbSite *self, cairo_t *cr, NbMotion motion);

/* The pieces that @held would take from their places, edged, and with nothing under them. */
void nb_site_paint_held (const NbSite *self, cairo_t *cr, const GArray *held);

/* All that those pieces can touch when they are marked or held. */
NbRect nb_site_get_reach (const NbSite *self, const NbChange *changes, guint n_changes);

/* All that looks different from the site at rest, at that moment of a move. */
NbRect nb_site_get_moving_reach (const NbSite *self, NbMotion motion);
