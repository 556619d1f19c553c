#pragma once

/* Where on the table the subject of a cue is. */

#include "paint/table/nb-site.h"

typedef struct
{
  const NbSite *site;
  GArray *boxes;     /* Of NbRect: its pieces, or if it has none, where the first would be. */
  NbRect whole;      /* It has no width if the subject is outside the frame of its board. */
  gboolean is_stack; /* Its pieces are chips, one on the other. */
  GArray *lines;     /* Of NbLine: those of its pieces that are lines. Their boxes are small. */
} NbSpot;

NbSpot nb_spot_find (const NbTable *table, NbSubject subject);
void nb_spot_clear (NbSpot *self);

/* Whether some other piece is in the room just above it. */
gboolean nb_spot_is_covered (const NbSpot *self, double room);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbSpot, nb_spot_clear)
