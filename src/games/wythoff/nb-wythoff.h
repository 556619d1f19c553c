#pragma once

/* Wythoff's game: a queen goes left, down or diagonally, towards the square (0, 0). */

#include "draw/nb-art.h"
#include "solver/nb-method.h"

#define NB_WYTHOFF_MOST 1000000000

typedef enum
{
  NB_WAY_LEFT,
  NB_WAY_DOWN,
  NB_WAY_DIAGONAL,
  NB_N_WAYS,
} NbWay;

extern const NbGame nb_game_wythoff;
extern const NbArt nb_wythoff_art;

/* A table of nimbers, for squares up to 1000 each way. */
extern const NbMethod nb_wythoff_method;

/* A state is the column and the row. A move counts squares in one of the ways. */
static inline guint64
nb_wythoff_pair (guint64 x, guint64 y)
{
  return x << 32 | y;
}

static inline guint32
nb_wythoff_x (guint64 state)
{
  return state >> 32;
}

static inline guint32
nb_wythoff_y (guint64 state)
{
  return (guint32) state;
}

/* The one P-position in a column has this row, and by symmetry the other way round. */
guint64 nb_wythoff_find_partner (guint64 column, gboolean misere);

/* The smaller number of the one P-position whose numbers have that difference. */
guint64 nb_wythoff_find_on_diagonal (guint64 difference, gboolean misere);

/* For NbTheory. */
gboolean nb_wythoff_explain (NbReason *reason, guint term, const GArray *wins);
