#pragma once

/* A few words beside what is pointed at. */

#include "draw/nb-canvas.h"

typedef struct
{
  gboolean legal;
  char *effect;      /* "Takes 3 chips", or why that is no move. */
  char *consequence; /* "This move wins", or NULL. */
} NbBubble;

void nb_bubble_clear (NbBubble *self);

/* Where it goes: within @space, near @anchor, and if it can be clear of that and of @obstacles, an
 * array of NbRect or NULL. */
NbRect nb_bubble_place (const NbBubble *self,
                        const NbTheme *theme,
                        NbRect anchor,
                        NbRect space,
                        const GArray *obstacles);
void nb_bubble_paint (const NbBubble *self, cairo_t *cr, const NbTheme *theme, NbRect bounds);

/* A line from a complaint at @bounds to the piece at @anchor. Paint it before the bubble. */
void nb_bubble_paint_leader (cairo_t *cr, const NbTheme *theme, NbRect bounds, NbRect anchor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbBubble, nb_bubble_clear)
