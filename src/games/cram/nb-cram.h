#pragma once

/* Cram. The state has a bit for each free square, row by row from the top left. */

#include "core/nb-term.h"
#include "draw/nb-drawing.h"
#include "solver/nb-method.h"

#define NB_CRAM_MOST_SQUARES 64
#define NB_CRAM_USUAL_SIDE 8

extern const NbGame nb_game_cram;
extern const NbArt nb_cram_art;
extern const NbMethod nb_cram_method;

typedef struct
{
  NbRules base;
  guint rows, columns;
  guint64 all, first_column, last_column;
} NbCramBoard;

static inline const NbCramBoard *
nb_cram_get_board (const NbTerm *term)
{
  return (const NbCramBoard *) term->rules;
}

/* A move is a slot for a domino, named by its upper or left square. */
static inline guint64
nb_cram_slot (guint square, gboolean is_upright)
{
  return 2 * (guint64) square + is_upright;
}

/* The two squares of @slot, which may be any number, or 0 if they are not on the board. */
guint64 nb_cram_get_squares (const NbCramBoard *board, guint64 slot);

static inline guint64
nb_cram_get_neighbours (const NbCramBoard *board, guint64 squares)
{
  guint64 above_and_below =
      board->rows > 1 ? squares << board->columns | squares >> board->columns : 0;

  return above_and_below | (squares & ~board->last_column) << 1
         | (squares & ~board->first_column) >> 1;
}

/* The squares of @free that a domino can still cover. */
static inline guint64
nb_cram_get_live (const NbCramBoard *board, guint64 free)
{
  return free & nb_cram_get_neighbours (board, free);
}

/* Takes the first region out of *@live. */
static inline guint64
nb_cram_take_region (const NbCramBoard *board, guint64 *live)
{
  guint64 region = 0, grown = *live & -*live;

  while (grown != region)
    {
      region = grown;
      grown |= nb_cram_get_neighbours (board, region) & *live;
    }
  *live ^= region;
  return region;
}

/* nb-cram-board.c */

/* An empty board. Fails past the limit. */
gboolean
nb_cram_make (NbTerm *term, const NbGame *game, guint64 rows, guint64 columns, GError **error);

/* Cuts the board down, or adds free squares below it and to its right. */
gboolean nb_cram_resize (NbTerm *term, guint64 rows, guint64 columns, GError **error);

/* The region with that index, or 0 past the last. */
guint64 nb_cram_get_region (const NbTerm *term, guint index);

/* "b2", as in chess, and "b2–c2". */
char *nb_cram_name_square (const NbCramBoard *board, guint square);
char *nb_cram_name_slot (const NbCramBoard *board, guint64 slot);

/* nb-cram-method.c */

/* As NbTheory.visit_parts (). Regions of one shape are equal terms, however they lie. */
gboolean nb_cram_visit_regions (const NbTerm *term, NbTermVisitor visit, gpointer data);

/* Whether a half turn maps @live onto itself, and each domino onto one that it does not overlap. */
gboolean nb_cram_can_be_copied (const NbCramBoard *board, guint64 live);

/* nb-cram-notation.c */

gboolean nb_cram_parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error);
void nb_cram_format (const NbTerm *term, GString *text);

/* nb-cram-reason.c. Its one scene shows the half turn. */

void nb_cram_prove (const NbTerm *terms, guint n_terms, gboolean misere, NbProof *proof);
gboolean nb_cram_explain (NbReason *reason, guint term, const GArray *wins);

/* nb-cram-ground.c. Squares are one unit wide, and the top left one is at the layout's origin. */

/* The rows that the layout has room for. Its columns are NbLayout.columns. */
guint nb_cram_count_laid_out_rows (const NbLayout *layout);
NbRect nb_cram_locate_square (const NbLayout *layout, guint square);
void nb_cram_paint_board (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush);
void nb_cram_paint_half_turn (const NbLayout *layout,
                              const NbRemains *remains,
                              const NbBrush *brush,
                              guint64 scene,
                              double progress);

/* nb-cram-pen.c, for NbDrawing. */

gboolean nb_cram_draw (const NbLayout *layout, NbStroke stroke, NbTerm *term, GError **error);
void nb_cram_paint_stroke (const NbLayout *layout, NbStroke stroke, const NbBrush *brush);
char *nb_cram_describe_spot (const NbLayout *layout, NbPoint point);

/* nb-domino.c. Its kinds differ in their pips. */

#define NB_N_DOMINOES 14
extern const NbShape nb_domino;
