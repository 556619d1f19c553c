#pragma once

/* The variant of a Jim row is its length. Its state has a bit for each disk, set for a solid one,
 * with the leftmost disk highest. */

#include "core/nb-game.h"

#define NB_MAX_DISKS 63

/* The row as disks: "○●●○". */
char *nb_jim_to_disks (const NbTerm *row);

/* The shortest row that plays like a Nim heap of that size. */
NbTerm nb_jim_from_nimber (guint64 nimber);
