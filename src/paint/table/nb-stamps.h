#pragma once

/* Paints each kind of piece once, and then copies it. On a surface that is not made of pixels it
 * draws every piece in full. */

#include "draw/nb-shape.h"

typedef struct _NbStamps NbStamps;

/* With a piece: paint only a broad line along its outline, in the brush's colour, for the piece
 * itself to stand on. */
#define NB_PIECE_HALO 0x80

NbStamps *nb_stamps_new (void);
void nb_stamps_free (NbStamps *self);

void nb_stamps_paint (NbStamps *self,
                      const NbBrush *brush,
                      const NbShape *shape,
                      NbPiece piece,
                      NbRect box,
                      NbPose pose);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbStamps, nb_stamps_free)
