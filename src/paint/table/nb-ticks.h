#pragma once

/* The marks of moves on a site. A mark is also a target: acting on it plays its move, so what is
 * painted and what is hit come from this one list. */

#include "paint/table/nb-site.h"

typedef enum
{
  NB_BADGE_NONE,
  NB_BADGE_TICK,
  NB_BADGE_CROSS,
} NbBadge;

typedef struct
{
  NbMove move;
  NbBadge badge;
  NbRect box;     /* Of the badge. It meets no other, and hides no piece that plays another. */
  NbPoint anchor; /* Where the badge is tied to its bracket. */
  cairo_path_t *bracket;

  NbPlace first, last; /* Of the pieces that it marks. */
  guint lane;
  /* How many chips it takes, if it ends among those that a tall stack does not show. Else 0. */
  guint64 hidden_count;
} NbTick;

typedef struct
{
  GArray *ticks;    /* Of NbTick. */
  guint n_left_out; /* Moves on this site that are out of sight, or found no room. */
} NbTicks;

/* What the table shows of its analysis. */
NbTicks *nb_ticks_new (const NbSite *site);

/* Brackets without badges, for an array of legal NbMove. */
NbTicks *nb_ticks_new_for_moves (const NbSite *site, const GArray *moves);
void nb_ticks_free (NbTicks *self);

static inline const NbTick *
nb_ticks_get (const NbTicks *self, guint index)
{
  return &g_array_index (self->ticks, NbTick, index);
}

/* The mark whose badge is at @point, or whose square is near it and too small to hit. */
const NbTick *nb_ticks_find_at (const NbTicks *self, const NbSite *site, NbPoint point);

/* The mark that a click on @place stands for, where the place hides several moves. */
const NbTick *nb_ticks_find_hidden_in (const NbTicks *self, NbPlace place);

void nb_ticks_paint (const NbTicks *self, const NbSite *site, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbTicks, nb_ticks_free)
