#pragma once

/* What a game fills in to be drawn and played. A starting term is laid out once, as places. All
 * that follows from it is a matter of which piece stands in each place. Lengths are in units, the
 * width of a disk. */

#include "core/nb-position.h"
#include "draw/nb-canvas.h"

/* What stands in a place: a kind that the art numbers from 1, and perhaps NB_PIECE_COVERED. */
typedef guint8 NbPiece;

#define NB_NO_PIECE 0
#define NB_MOST_KINDS 4
/* The piece cannot be taken for now. It is the same piece as without this. */
#define NB_PIECE_COVERED NB_MOST_KINDS

static inline NbPiece
nb_piece_get_kind (NbPiece piece)
{
  return piece & ~NB_PIECE_COVERED;
}

typedef enum
{
  NB_GESTURE_CLICK, /* One place. */
  NB_GESTURE_SPAN,  /* The first and the last place of a drag, in ascending order. */
  NB_GESTURE_PICKS, /* Any places, picked one by one and then confirmed. */

} NbGesture;

typedef struct
{
  NbTerm start;
  gboolean editing; /* It should have empty places to grow into. */

  /* Set by lay_out (). */
  guint n_places;
  double width, height;
  guint columns; /* The art's own, for locate (). */
} NbLayout;

/* Returned text is translated and newly allocated. It says only what is drawn. */
struct _NbArt
{
  NbGesture gesture;
  NbColour colour;
  /* Terms are compared place by place, so they lie one above the other, lined up at the right. */
  gboolean lines_up;

  void (*lay_out) (NbLayout *layout);
  NbRect (*locate) (const NbLayout *layout, guint place);
  /* @pieces has an entry for each place, and starts empty. */
  void (*fill) (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces);
  /* @box is in the surface's own coordinates. */
  void (*paint_piece) (
      const NbLayout *layout, cairo_t *cr, const NbPalette *palette, NbPiece piece, NbRect box);

  /* The move that a gesture asks for, legal or not. Its term counts from the first of @remains. */
  NbMove (*read_gesture) (const NbRemains *remains, const guint *places, guint n_places);
  /* Optional: the same for a count that is typed, which is then also the code of its move. */
  NbMove (*read_count) (const NbRemains *remains, guint64 count);
  /* Optional: whether the term has more pieces than places, so that only a count can say a move. */
  gboolean (*overflows) (const NbTerm *term);
  /* Puts a piece in that place of a starting term, or takes it off. */
  void (*edit) (NbTerm *term, guint place);

  char *(*describe) (const NbRemains *remains);
  char *(*describe_place) (const NbLayout *layout, guint place, NbPiece piece);
  /* What a legal move would do: "Takes 3 chips". */
  char *(*describe_effect) (const NbTerm *term, guint64 move);

  /* Optional: a number to write under a place where nimbers are shown, or 0. */
  guint64 (*get_place_value) (const NbLayout *layout, guint place);
  /* Optional: the x of the middle of each part that NbTheory.visit_parts () gives. */
  double (*locate_part) (const NbLayout *layout, const NbTerm *term, guint part);
  /* Optional: where a path over the pieces is after @step steps. Returns FALSE past its end. */
  gboolean (*locate_path) (
      const NbLayout *layout, const NbTerm *term, guint step, double *x, double *y);
};
