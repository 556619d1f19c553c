#pragma once

#include "draw/nb-art.h"

typedef enum
{
  NB_LOOK_SLOT, /* A place with nothing in it. */
  NB_LOOK_CHIP,
  NB_LOOK_COVERED_CHIP,
  NB_LOOK_SOLID_DISK,
  NB_LOOK_EMPTY_DISK,
  NB_LOOK_PILE, /* Too many chips to draw. */
} NbLook;

/* Of a piece, in units. */
#define NB_PIECE_RADIUS 0.45

/* Each of these draws around the point (@x, @y), for pieces that are @unit apart. */
void nb_piece_paint (cairo_t *cr,
                     const NbPalette *palette,
                     NbLook look,
                     NbColour colour,
                     double x,
                     double y,
                     double unit);

/* A ring with a tick: this click wins. */
void nb_piece_paint_win (cairo_t *cr, const NbPalette *palette, double x, double y, double unit);
void nb_piece_paint_tick (cairo_t *cr, const NbPalette *palette, double x, double y, double unit);
void nb_piece_paint_dashed_ring (cairo_t *cr, NbColour colour, double x, double y, double radius);

/* An NbArt.paint_piece () for games whose only piece is a chip in the art's colour. */
void nb_chip_paint (
    const NbLayout *layout, cairo_t *cr, const NbPalette *palette, NbPiece piece, NbRect box);

/* For NbArt.describe_effect (). */
char *nb_describe_taking_chips (guint64 count);
