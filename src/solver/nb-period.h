#pragma once

#include "core/nb-game.h"

/* From the size @start on, each nimber is that of the size @length further. A @length of 0 is for
 * none. */
typedef struct
{
  guint length;
  guint start;
} NbPeriod;

/* The least period and preperiod, if the first @count nimbers prove one by the game's theory. */
NbPeriod nb_period_find (const NbRules *rules, const guint32 *nimbers, guint count);

/* A guess: from @start on, each value is @saltus less than the one @length further. */
typedef struct
{
  guint length; /* 0 for none. */
  guint start;
  guint32 saltus;
} NbProgression;

/* The least length, and then the least start, that cover half of the values and three periods. */
NbProgression nb_progression_find (const guint32 *values, guint count);
