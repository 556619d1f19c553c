#pragma once

/* What a game fills in to be drawn and played. A starting term is laid out once, as numbered places
 * that each hold one piece or none. Moves change only which piece is in each place. Lengths are in
 * units: one unit is the width of a disk. */

#include "core/nb-position.h"
#include "draw/nb-lens.h"
#include "draw/nb-shape.h"

typedef struct _NbDrawing NbDrawing; /* draw/nb-drawing.h */

typedef enum
{
  NB_GESTURE_CLICK, /* One place. */
  NB_GESTURE_SPAN,  /* The first and the last place of a drag, in ascending order. */
  NB_GESTURE_PICKS, /* Any places, picked one by one and then confirmed. */
  NB_GESTURE_CARRY, /* One place, whose pieces may also be dragged to where they go. */
} NbGesture;

/* Whether a move can be given as a count of pieces, typed or chosen with a button. The move is that
 * number, or with NbArt.list_ways () the result of nb_counted_move (). */
typedef enum
{
  NB_COUNTS_NONE,
  NB_COUNTS_FIXED,
  NB_COUNTS_CHANGING, /* A later state may allow a count that the start does not. */
} NbCounts;

static inline guint64
nb_counted_move (guint way, guint64 count)
{
  return (guint64) way << 32 | MIN (count, G_MAXUINT32);
}

typedef struct
{
  NbTerm start;
  const NbArt *art;
  gboolean editing; /* It should have empty places to grow into. */
  /* The most places of any term on the table that has the same lay_out (). Such terms are compared
   * by eye, and so are drawn to one scale. It is 0 while that is being found out. */
  guint most_places;
  double most_width; /* A row that is longer should wind. */

  /* Set by lay_out (). */
  guint n_places;
  guint n_links;        /* Of those places. */
  double width, height; /* With room for pieces to lift. */
  gboolean winds;
  gboolean takes_more; /* A move may be to click an empty place. */
  gboolean is_fine;    /* Its pieces are too thin to be sure of hitting one. */
  guint columns;       /* The art's own, like the next two. */
  double pitch;
  NbPoint origin;
  NbLens lens; /* For a board. Its squares are far too many to list, so n_places is 0. */
} NbLayout;

/* What the rest of the position asks of one term. */
typedef struct
{
  gboolean misere;
  gboolean is_alone; /* The rest is ∗0, or in misère play has no move, and so changes nothing. */
  const NbMove *wins; /* Those that are known in this term. */
  guint n_wins;
} NbAim;

/* What some picks come to. */
typedef struct
{
  NbTerm drafted;  /* The term, as far as they say. */
  guint n_results; /* Of the moves that fit them: 0, 1, or 2 for more. With 1 the move is made at
                      once. */
} NbChoice;

/* A piece that comes, goes or turns. */
typedef struct
{
  NbPlace place;
  NbPiece from, to;
} NbChange;

/* Returned text is translated and newly allocated. It says only what is drawn. */
struct _NbArt
{
  const NbShape *shape;
  NbColour colour;
  NbGesture gesture;
  const NbDrawing *drawing; /* Optional. */

  /* Optional: the art that this game traditionally has in @start, all of whose terms are its own.
   * That must read gestures alike. It returns NULL if there is none. */
  const NbArt *(*find_traditional) (const NbPosition *start);

  void (*lay_out) (NbLayout *layout);
  NbRect (*locate) (const NbLayout *layout, NbPlace place);
  /* @pieces has an entry for each place, and starts empty. A board has no fill (): its one piece
   * stands in the column and the row that the game's two axes give. */
  void (*fill) (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces);
  /* What the pieces stand on. The layout's corner is at the origin. */
  void (*paint_ground) (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush);

  /* The move that a gesture asks for, legal or not. Its term counts from the first of @remains. */
  NbMove (*read_gesture) (const NbRemains *remains, const NbPlace *places, guint n_places);
  /* Optional, for picks that each narrow the moves down. Unless
   * @offered is NULL, it sets the entry of each place that could be picked next. */
  NbChoice (*choose) (const NbLayout *layout,
                      const NbRemains *remains,
                      const NbPlace *picks,
                      guint n_picks,
                      gboolean *offered);
  const char *invitation; /* Optional: how to move. Not yet translated. */
  NbCounts counts;
  GStrv (*list_ways) (const NbTerm *start); /* Optional: what a count can mean. */
  /* For NB_GESTURE_CARRY: whether the pieces from @place up can be dropped at @point. */
  gboolean (*can_drop) (const NbLayout *layout, NbPlace place, NbPoint point);
  /* Optional: where a piece goes when it is taken, if it is the one at @level of those that are. */
  NbRect (*locate_exit) (const NbLayout *layout, guint level);
  /* Optional, in place of the pieces when the last move of the whole game has been made: what the
   * loser is left with. It comes out as @progress goes from 0 to 1, and stays within the layout. */
  void (*paint_forfeit) (const NbLayout *layout, const NbBrush *brush, double progress);
  /* Puts a piece in that place of a starting term, or takes it off. */
  void (*edit) (NbTerm *term, NbPlace place);

  /* The caption: "8 chips". The second is optional, and tells a screen reader more. */
  char *(*describe) (const NbRemains *remains);
  char *(*describe_fully) (const NbRemains *remains);
  char *(*describe_place) (const NbLayout *layout, const NbRemains *remains, NbPlace place);
  /* What a legal move would do: "Takes 3 chips". */
  char *(*describe_effect) (const NbTerm *term, guint64 move);

  /* Optional: what a piece adds to the nimber, or 0. In a Nim heap that is the power of two that it
   * stands for, alone or with the neighbours that have the same. Elsewhere it is written under the
   * piece. */
  guint64 (*get_place_value) (const NbLayout *layout, const NbRemains *remains, NbPlace place);
  /* Optional: the foot of a part, as NbTheory.visit_parts () gives them, of a term of @remains. */
  NbPoint (*locate_part) (const NbLayout *layout, const NbRemains *remains, guint term, guint part);
  /* Optional: whether the piece in @place belongs to @subject. Without it a stretch runs over the
   * places in order, and a part is a whole term. */
  gboolean (*is_subject) (const NbLayout *layout,
                          const NbRemains *remains,
                          NbSubject subject,
                          NbPlace place);
  /* Optional: what the game's strategy sees in the pieces, as NbTheory.explain () words it. The
   * layout's corner is at the origin. */
  void (*paint_strategy) (const NbLayout *layout,
                          const NbRemains *remains,
                          const NbAim *aim,
                          const NbBrush *brush);
  const char *strategy_legend; /* With that, what its marks mean. Not yet translated. */
  /* Optional: where a path over the pieces is after @step steps. Returns FALSE past its end. */
  gboolean (*locate_path) (const NbLayout *layout, const NbTerm *term, guint step, NbPoint *point);
};
