#pragma once

/* What the games of turning coins share. Bit i of the state is set if coin i + 1 from the left
 * shows heads. A move has a bit for each coin that it turns. */

#include "draw/nb-art.h"

typedef struct
{
  NbRules rules;
  guint32 turning; /* Which rule, in a game that has a list of them. */
  guint32 length;
} NbCoinRules;

static inline guint
nb_coins_get_length (const NbTerm *row)
{
  return ((const NbCoinRules *) row->rules)->length;
}

/* These fit the members of NbArt, for any game whose rules start with NbCoinRules. */
void nb_coins_lay_out (NbLayout *layout);
NbRect nb_coins_locate (const NbLayout *layout, NbPlace place);
void nb_coins_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces);
NbMove nb_coins_read_picks (const NbRemains *remains, const NbPlace *places, guint n_places);
void nb_coins_edit (NbTerm *row, NbPlace place);
char *nb_coins_describe (const NbRemains *remains);
char *nb_coins_describe_fully (const NbRemains *remains);
char *nb_coins_describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place);
char *nb_coins_describe_effect (const NbTerm *row, guint64 move);
guint64 nb_coins_get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place);
void nb_coins_paint_strategy (const NbLayout *layout,
                              const NbRemains *remains,
                              const NbAim *aim,
                              const NbBrush *brush);
void nb_coins_paint_tray (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush);

/* For a ground or a description of a game's own. */
void nb_coins_paint_tinted_tray (const NbLayout *layout, const NbBrush *brush, NbColour tint);
void nb_coins_name_places (const NbLayout *layout, const NbBrush *brush);
char *nb_coins_list_sides (const NbTerm *row, const char *heads, const char *tails);

extern const NbShape nb_coin;

/* The same coin where rows lie too close together for brackets above them. */
extern const NbShape nb_grid_coin;

enum
{
  NB_HEADS = 1,
  NB_TAILS,
};

/* The bracket of the shapes that lie in a row, and its lanes above the row. */
NbPoint nb_coins_bracket (const NbBrush *brush, NbRun run, guint lane);
#define NB_COIN_LANES 3
#define NB_COIN_LANE_PITCH 0.36

#define NB_COIN_PITCH 1.06
#define NB_COIN_LINE_PITCH (2.5 + NB_COIN_LANES * NB_COIN_LANE_PITCH)
