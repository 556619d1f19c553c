#pragma once

/* Where the pieces of a move are while it is made. */

#include "paint/table/nb-site.h"

typedef struct
{
  NbPlace place;
  NbPiece piece;
  NbRect box;
  NbPose pose;
} NbFlyer;

/* An array of NbFlyer for an array of NbChange, as @progress goes from 0 to 1. Pieces that were
 * carried start at @drop from their places. */
GArray *nb_flight_list (const NbSite *site, const GArray *changes, double progress, NbPoint drop);

/* A box that holds the flyer in its pose. */
NbRect nb_flyer_get_bounds (const NbFlyer *self, const NbSite *site);
