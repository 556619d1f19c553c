#pragma once

#include "paint/table/nb-card.h"

/* Draws all of the card that does not follow the pointer, with its corner at the origin. */
void nb_card_paint (const NbCard *self, cairo_t *cr);
