#pragma once

/* What follows from any game's art. */

#include "draw/nb-art.h"

/* A piece that comes, goes or turns. */
typedef struct
{
  guint place;
  NbPiece from, to;
} NbChange;

NbLayout nb_layout_make (const NbTerm *start, gboolean editing);

static inline const NbArt *
nb_layout_get_art (const NbLayout *self)
{
  return nb_term_game (&self->start)->art;
}

/* A new array with the piece in each place of that site. */
NbPiece *nb_layout_list_pieces (const NbLayout *self, const NbPosition *position, guint site);

/* How that site differs between two positions, as an array of NbChange in the order of places. */
GArray *nb_layout_list_changes (const NbLayout *self,
                                const NbPosition *before,
                                const NbPosition *after,
                                guint site);

/* That place when the layout's corner is at (@x, @y), and a unit has that length. */
NbRect nb_layout_locate (const NbLayout *self, guint place, double x, double y, double unit);

void nb_layout_paint (const NbLayout *self,
                      const NbPiece *pieces,
                      cairo_t *cr,
                      const NbPalette *palette,
                      double x,
                      double y,
                      double unit);
