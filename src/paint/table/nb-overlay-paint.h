#pragma once

/* What is drawn over a finished card, and changes from frame to frame. */

#include "paint/table/nb-card-text.h"

/* Picks out the tokens that ask for one of @options, an array of guint64, by fading the rest. */
void nb_card_paint_lit (const NbCard *self, cairo_t *cr, const GArray *options);

/* Shows a token faintly, to say that a click would add, take or turn it. */
void nb_card_paint_fading (const NbCard *self, cairo_t *cr, guint token);

/* The tokens of @before on their way to the present ones, with @progress from 0 to 1. */
void
nb_card_paint_change (const NbCard *self, cairo_t *cr, const NbLayout *before, double progress);

/* The keyboard's place. */
void nb_card_paint_cursor (const NbCard *self, cairo_t *cr, guint token);

/* Where a bubble about @anchor goes: within @space, and clear of @anchor if it can be. */
NbRect
nb_bubble_place (const NbTheme *theme, const NbPreview *preview, NbRect anchor, NbRect space);
void nb_bubble_paint (cairo_t *cr, const NbTheme *theme, const NbPreview *preview, NbRect bounds);
