#pragma once

/* What is drawn over a finished card, and changes from frame to frame. */

#include "paint/table/nb-card-text.h"

/* Picks out the pieces that @moves, an array of NbMove, would change, by fading the rest. */
void nb_card_paint_lit (const NbCard *self, cairo_t *cr, const GArray *moves);

/* Shows a piece faintly, to say that a click would add, take or turn it. */
void nb_card_paint_fading (const NbCard *self, cairo_t *cr, NbChange change);

/* Shows the piece that a pick leaves, ringed because the move is not made yet. */
void nb_card_paint_picked (const NbCard *self, cairo_t *cr, NbChange change);

/* An array of NbChange that has just happened, with @progress from 0 to 1. */
void
nb_card_paint_changes (const NbCard *self, cairo_t *cr, const GArray *changes, double progress);

/* The keyboard's place. */
void nb_card_paint_cursor (const NbCard *self, cairo_t *cr, guint place);

/* Where a bubble about @anchor goes: within @space, and clear of @anchor if it can be. */
NbRect
nb_bubble_place (const NbTheme *theme, const NbPreview *preview, NbRect anchor, NbRect space);
void nb_bubble_paint (cairo_t *cr, const NbTheme *theme, const NbPreview *preview, NbRect bounds);
