#pragma once

/* A board without a toolkit: a card for each site, and what may be shown on them. */

#include "paint/table/nb-card.h"

NbScene *nb_scene_new (NbTheme theme, NbReveal reveal);
void nb_scene_free (NbScene *self);

/* Shows the position of @analysis. A card lasts as long as there is a site of its number. */
void nb_scene_set_analysis (NbScene *self, NbAnalysis *analysis);
void nb_scene_set_mode (NbScene *self, NbMode mode);

static inline NbCard *
nb_scene_get_card (const NbScene *self, guint site)
{
  return self->cards->pdata[site];
}

/* The space that the cards need at the smallest legible size. */
double nb_scene_get_least_width (const NbScene *self);
double nb_scene_get_least_height (const NbScene *self, double width);

/* Places the cards, with the largest pieces that fit. */
void nb_scene_arrange (NbScene *self, double width, double height);

void nb_scene_paint (const NbScene *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbScene, nb_scene_free)
