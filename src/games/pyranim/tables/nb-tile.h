#pragma once

/* The inner loop of the Pyranim tables. docs/development/solver.md explains it with a picture. */

#include <glib.h>

/* A tile pairs one block of this many halves with another. */
#define NB_BLOCK 32
#define NB_MAX_LINKS 31

/* A cell holds a nimber below 32, with the bit of 16 moved to the top. XOR still adds nimbers, and
 * a byte shuffle, which zeroes where the top bit is set, tells the low ones from the high. */
static inline guint8
nb_cell_encode (guint nimber)
{
  return (nimber & 15) | (nimber & 16) << 3;
}

static inline guint
nb_cell_decode (guint8 cell)
{
  return (cell & 15) | cell >> 7 << 4;
}

/* What a move makes of one half: the index of the half that is left, shifted by 8, and the cell
 * of the stacks that came off it. */
typedef guint32 NbLink;

typedef struct
{
  guint8 n_inner; /* Moves within the half come first, */
  guint8 n_links; /* then its share of each move across the cut. */
  NbLink links[NB_MAX_LINKS];
} NbHalfMoves;

/* Lanes of a block whose halves lie side by side in the level below, after a move across the cut.
 */
typedef struct
{
  gssize offset;
  guint8 mask[NB_BLOCK];
} NbSegment;

typedef struct
{
  NbHalfMoves halves[NB_BLOCK];
  /* The other half's share of any move across the cut. */
  guint8 came_off[NB_BLOCK];
  guint n_segments;
  NbSegment segments[NB_BLOCK];
} NbBlock;

/* The symmetric matrix for one height of the cut, stored as strips that are one block wide.
 * NB_BLOCK bytes on either side of the cells must be readable. */
typedef struct
{
  guint8 *cells;
  gsize size; /* Halves, a multiple of NB_BLOCK. */
} NbMatrix;

static inline gsize
nb_matrix_offset (const NbMatrix *self, gsize row, gsize column)
{
  return (column / NB_BLOCK * self->size + row) * NB_BLOCK + column % NB_BLOCK;
}

/* Fills the tile of blocks @a and @b and its mirror image. Returns FALSE if a nimber is too large
 * for a cell. Both kernels are the same source, with different vector operations. */
typedef gboolean (*NbTileKernel) (
    const NbMatrix *matrix, const NbMatrix *below, const NbBlock *blocks, guint a, guint b);

gboolean nb_tile_fill_portable (
    const NbMatrix *matrix, const NbMatrix *below, const NbBlock *blocks, guint a, guint b);
gboolean nb_tile_fill_avx2 (
    const NbMatrix *matrix, const NbMatrix *below, const NbBlock *blocks, guint a, guint b);

/* The fastest kernel that this processor runs. NIMBERS_PORTABLE=1 asks for the portable one. */
NbTileKernel nb_tile_choose_kernel (void);
