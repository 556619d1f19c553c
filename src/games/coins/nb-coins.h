#pragma once

/* Turning coins, by one of three rules. Bit i of the state is set if coin i + 1 from the left shows
 * heads. A move has a bit for each coin that it turns. */

#include "draw/nb-art.h"

typedef struct
{
  NbRules rules;
  guint32 turning; /* Which of the three. */
  guint32 length;
} NbCoinRules;

static inline guint
nb_coins_get_length (const NbTerm *row)
{
  return ((const NbCoinRules *) row->rules)->length;
}

/* In the first, coins are picked one by one. In the second, a drag turns neighbours. */
extern const NbArt nb_picked_coins_art, nb_neighbouring_coins_art;
