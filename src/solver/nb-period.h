#pragma once

#include "core/nb-game.h"

/* From the size @start on, each nimber is that of the size @length further. A @length of 0 is for
 * none. */
typedef struct
{
  guint length;
  guint start;
} NbPeriod;

/* The least period and preperiod of a take-away or octal game, if its first @count nimbers prove
 * one. */
NbPeriod nb_period_find (const NbTerm *kind, const guint32 *nimbers, guint count);
