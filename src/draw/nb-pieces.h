#pragma once

#include "draw/nb-layout.h"

/* Of a token, in units. */
#define NB_TOKEN_RADIUS 0.45

/* Each of these draws around the point (@x, @y), for tokens that are @unit apart. */
void nb_token_paint (cairo_t *cr,
                     const NbPalette *palette,
                     NbLook look,
                     NbColour colour,
                     double x,
                     double y,
                     double unit);

/* A ring with a tick: this click wins. */
void nb_token_paint_win (cairo_t *cr, const NbPalette *palette, double x, double y, double unit);
void nb_token_paint_tick (cairo_t *cr, const NbPalette *palette, double x, double y, double unit);
void nb_token_paint_dashed_ring (cairo_t *cr, NbColour colour, double x, double y, double radius);

/* A colour that reads well on a token of this look. */
NbColour nb_token_get_ink (const NbPalette *palette, NbLook look);

/* Draws every token, with the layout's top left corner at (@x, @y). */
void nb_layout_paint (
    const NbLayout *self, cairo_t *cr, const NbPalette *palette, double x, double y, double unit);
