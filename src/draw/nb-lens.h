#pragma once

/* A board of squares, and the part of it that its frame shows. However large the board is, one
 * square drawn is one square of the game. Lengths are in units. */

#include "draw/nb-canvas.h"

/* Where a piece can stand. Its meaning is the art's own, but on a board it is a square. */
typedef guint64 NbPlace;

#define NB_NO_PLACE G_MAXUINT64

/* Columns and rows count from 0 at the lower left. */
static inline NbPlace
nb_square (guint64 column, guint64 row)
{
  return column << 32 | row;
}

static inline guint32
nb_square_get_column (NbPlace square)
{
  return square >> 32;
}

static inline guint32
nb_square_get_row (NbPlace square)
{
  return (guint32) square;
}

typedef struct
{
  guint32 columns, rows;
  NbRect frame;
  double close_pitch; /* The side of a square after zooming in, or 0 to show the whole board. */
  NbPoint middle;     /* After zooming in, what is in the middle of the frame, in squares. */
} NbLens;

/* A block of squares. The ends are just past it. */
typedef struct
{
  guint32 first_column, end_column, first_row, end_row;
} NbSquares;

/* The side of a square. */
double nb_lens_get_pitch (const NbLens *self);

/* The box of a square, which may be far outside the frame. */
NbRect nb_lens_locate (const NbLens *self, NbPlace square);

/* As much of the board as is within the frame. */
NbRect nb_lens_get_sight (const NbLens *self);

/* Whether the middle of that square is within the frame. */
gboolean nb_lens_shows (const NbLens *self, NbPlace square);

/* The squares that can be seen within @area. */
NbSquares nb_lens_list_squares (const NbLens *self, NbRect area);

/* NB_NO_PLACE if no square can be seen there. */
NbPlace nb_lens_find_square (const NbLens *self, NbPoint point);

/* The square under @fixed stays there. That may bring an edge of the board into the frame. */
void nb_lens_zoom (NbLens *self, double factor, NbPoint fixed);
gboolean nb_lens_can_zoom_in (const NbLens *self);

/* Slides the board until it fills the frame, or lies in its middle. */
void nb_lens_settle (NbLens *self);

/* Slides the board by that much. Some of it stays in the frame. */
void nb_lens_pan (NbLens *self, double dx, double dy);

/* Slides the board as little as will show that square and its neighbours. */
void nb_lens_bring (NbLens *self, NbPlace square);
