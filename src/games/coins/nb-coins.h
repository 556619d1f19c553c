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

extern const NbArt nb_turtles_art, nb_mock_turtles_art, nb_ruler_art;

/* Two of the games are played with turtles. An upright one is heads, and one on its back tails. */
extern const NbShape nb_coin, nb_turtle, nb_mock_turtle;

enum
{
  NB_HEADS = 1,
  NB_TAILS,
};

/* The bracket that those shapes share, and its lanes above the row. */
NbPoint nb_coins_bracket (const NbBrush *brush, NbRun run, guint lane);
#define NB_COIN_LANES 3
#define NB_COIN_LANE_PITCH 0.36
