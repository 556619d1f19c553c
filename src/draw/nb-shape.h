#pragma once

/* How one sort of piece looks and moves. Boxes are in the surface's own coordinates. */

#include "draw/nb-canvas.h"

/* What stands in a place: a kind that the shape numbers from 1, and any of the flags below. */
typedef guint8 NbPiece;

#define NB_NO_PIECE 0
#define NB_PIECE_KINDS 0x0F
#define NB_PIECE_COVERED 0x10 /* No move takes it for now. */
#define NB_PIECE_PARTED 0x20  /* It starts a group, and stands apart from the piece before it. */

static inline NbPiece
nb_piece_get_kind (NbPiece piece)
{
  return piece & NB_PIECE_KINDS;
}

typedef struct
{
  cairo_t *cr;
  const NbPalette *palette;
  NbColour colour;      /* The game's. */
  double unit;          /* The width of a disk. */
  const NbTheme *theme; /* For text on the ground. NULL in a picture without words. */
} NbBrush;

/* The boxes of the pieces of one move, in the order of their places. There is at least one. */
typedef struct
{
  const NbRect *boxes;
  guint length;
} NbRun;

/* A piece away from its place. It turns and shrinks about the middle of the foot of its box. */
typedef struct
{
  double dx, dy; /* In units. */
  double angle;
  double scale_x, scale_y;
  double alpha;
} NbPose;

#define NB_POSE_AT_REST ((NbPose){ .scale_x = 1, .scale_y = 1, .alpha = 1 })

/* No pose takes a piece further than this from its place, in units. */
#define NB_LONGEST_FLIGHT 2.2

typedef struct
{
  /* It may reach a tenth of a unit beyond the outline. */
  void (*paint) (const NbBrush *brush, NbPiece piece, NbRect box);
  void (*outline) (cairo_t *cr, NbRect box);
  /* Optional, where a piece is not hit just within its box. Later places are tried first. */
  gboolean (*contains) (NbRect box, NbPoint point);

  gboolean is_round;
  gboolean is_piled; /* Pieces lie one above the other, and their marks are beside the pile. */
  /* How far a piece rises, in units, to show that a move would take it. */
  double lift;
  /* How far it is drawn above its box, in units. */
  double top;
  /* Where a piece of a move is as @progress goes from 0 to 1. What is left of it at 1 stays
   * for the rest of the game. Only for pieces that can be taken. */
  NbPose (*leave) (NbRun run, guint index, double progress);
  /* Optional: what is thrown at the pieces of a move to make them leave. It comes from
   * just below them. Such a move takes longer. */
  void (*paint_missile) (const NbBrush *brush, NbRun run, double progress);
  /* Optional, in place of a dashed outline for each: pieces that are not there. */
  void (*paint_absent) (const NbBrush *brush, NbRun run);

  /* Adds the path of a bracket that holds all of @run, and returns a place on it for a badge.
   * Brackets that overlap have different lanes, from 0. */
  NbPoint (*bracket) (const NbBrush *brush, NbRun run, guint lane);
  guint n_lanes; /* With 0, brackets can be told apart however they overlap. */
} NbShape;

/* The shapes that games share. A stacked chip is seen from the side, and its box is its front. */
extern const NbShape nb_stacked_chip;
extern const NbShape nb_round_chip;
extern const NbShape nb_loose_chip; /* A round one that is taken by itself, and not in a line. */
extern const NbShape nb_disk;

/* In any game, a piece of this kind joins two others and has this shape. Cutting it parts them.
 * Links have the last places of a layout. */
#define NB_LINK NB_PIECE_KINDS
extern const NbShape nb_link;

static inline const NbShape *
nb_shape_for_piece (const NbShape *usual, NbPiece piece)
{
  return nb_piece_get_kind (piece) == NB_LINK ? &nb_link : usual;
}

/* How much of a piece in @box is seen above it. */
double nb_shape_get_top_face (const NbShape *self, NbRect box);

/* For NbShape.bracket (): a bracket to the right of the pile @all. */
NbPoint nb_shape_bracket_pile (const NbBrush *brush, NbRect all, guint lane);

/* These fit the members of NbShape: a ring around each round piece, and a leap upwards. */
NbPoint nb_shape_ring_each (const NbBrush *brush, NbRun run, guint lane);
NbPose nb_shape_leap (NbRun run, guint index, double progress);

enum
{
  NB_CHIP = 1,
  NB_TURNED_CHIP, /* Every other chip of a stack, so that they are easy to count. */
  NB_CHIP_BREAK,  /* It stands for the chips of a stack that are not drawn. */
};

enum
{
  NB_DISK_EMPTY = 1,
  NB_DISK_SOLID,
};

NbColour nb_disk_get_solid_colour (const NbPalette *palette);

/* The height of a stacked chip's top, for a width of 1. It lies above the box. */
#define NB_CHIP_TOP_HEIGHT 0.32

/* The colour of a piece and of its edge, and the width of that. They heed the palette. */
NbColour nb_brush_get_fill (const NbBrush *self, NbPiece piece);
NbColour nb_brush_get_edge (const NbBrush *self, NbPiece piece);
double nb_brush_get_line_width (const NbBrush *self);

/* Of the edge around a piece that is marked. */
double nb_brush_get_halo_width (const NbBrush *self);

/* Fills the path as a tray or a shadow on the table. */
void nb_brush_fill_ground (const NbBrush *self);

/* Writes the name of a place on the ground, if it fits in @width. Lengths are in units. */
void nb_brush_name_place (const NbBrush *self, NbPoint at, double width, const char *name);

/* Strokes the path as the outline of something that is not there. */
void nb_brush_stroke_absent (const NbBrush *self);

/* Sets the source to @colour as it is lit from the left across a round body in @box. */
void nb_brush_shade_across (const NbBrush *self, NbColour colour, NbRect box);

void nb_shape_paint_absent (const NbShape *self, const NbBrush *brush, NbRun run);
