#include "games/pyranim/tables/nb-tile-private.h"

typedef struct
{
  _Alignas(LANES) guint8 bytes[NB_BLOCK][NB_BLOCK];
} Square;

/* For each half of @rows, against each half of block @column: the nimbers that its moves reach. */
static void
reach (const NbMatrix *matrix,
       const NbMatrix *below,
       const NbBlock *rows,
       const NbBlock *blocks,
       guint column,
       Square reached[PLANES])
{
  const NbBlock *columns = &blocks[column];
  const guint8 *strip = matrix->cells + nb_matrix_offset (matrix, 0, (gsize) column * NB_BLOCK);

  for (guint row = 0; row < NB_BLOCK; row++)
    for (guint lane = 0; lane < NB_BLOCK; lane += LANES)
      {
        const NbHalfMoves *moves = &rows->halves[row];
        Vector sets[PLANES] = { 0 };
        guint i = 0;

        for (; i < moves->n_inner; i++)
          add_to_sets (sets, load (strip + (gsize) (moves->links[i] >> 8) * NB_BLOCK + lane)
                                 ^ (guint8) moves->links[i]);

        for (; i < moves->n_links; i++)
          {
            Vector cells = load (columns->came_off + lane) ^ (guint8) moves->links[i];

            for (const NbSegment *segment = columns->segments;
                 segment < columns->segments + columns->n_segments; segment++)
              cells ^= load (below->cells + segment->offset
                             + (gsize) (moves->links[i] >> 8) * NB_BLOCK + lane)
                       & load (segment->mask + lane);
            add_to_sets (sets, cells);
          }

#pragma GCC unroll 4
        for (guint plane = 0; plane < PLANES; plane++)
          memcpy (&reached[plane].bytes[row][lane], &sets[plane], LANES);
      }
}

/* Asks for all the rows at once, so that they do not arrive from memory one after another. */
static inline __attribute__ ((always_inline)) void
prefetch (const NbMatrix *matrix, const NbBlock *rows, guint column)
{
  const guint8 *strip = matrix->cells + nb_matrix_offset (matrix, 0, (gsize) column * NB_BLOCK);

  for (const NbHalfMoves *moves = rows->halves; moves < rows->halves + NB_BLOCK; moves++)
    for (guint i = 0; i < moves->n_inner; i++)
      __builtin_prefetch (strip + (gsize) (moves->links[i] >> 8) * NB_BLOCK);
}

/* Four rounds of zipping transpose sixteen rows of sixteen bytes. */
static void
transpose (const guint8 *from, guint8 *to)
{
  for (guint top = 0; top < NB_BLOCK; top += 16)
    for (guint lane = 0; lane < NB_BLOCK; lane += LANES)
      {
        Vector rows[5][16];

#pragma GCC unroll 16
        for (guint i = 0; i < 16; i++)
          rows[0][i] = load (from + (top + i) * NB_BLOCK + lane);
#pragma GCC unroll 32
        for (guint step = 0; step < 32; step++)
          {
            guint round = step / 8, i = step % 8;

            rows[round + 1][2 * i] = ZIP (rows[round][i], rows[round][i + 8], 0);
            rows[round + 1][2 * i + 1] = ZIP (rows[round][i], rows[round][i + 8], 8);
          }
#pragma GCC unroll 32
        for (guint i = 0; i < LANES; i++)
          memcpy (to + (lane + i) * NB_BLOCK + top, (guint8 *) &rows[4][i % 16] + i / 16 * 16, 16);
      }
}

/* The least nimber that is missing from each set. Sets a lane of @overflow where none is. */
static Vector
find_mex (const Vector sets[PLANES], Vector *overflow)
{
  Vector first = sets[PLANES - 1];
  Vector cells = (Vector){ 0 } + nb_cell_encode (8 * (PLANES - 1));
  Vector bit;

#pragma GCC unroll 4
  for (int plane = PLANES - 2; plane >= 0; plane--)
    {
      Vector full = (Vector) (sets[plane] == 0xFF);

      first = (first & full) | (sets[plane] & ~full);
      cells = (cells & full) | (nb_cell_encode (8 * plane) & ~full);
    }

  bit = ~first & (first + 1);
  *overflow |= (Vector) (bit == 0);
  return cells | (~(Vector) ((bit & 0xAA) == 0) & 1) | (~(Vector) ((bit & 0xCC) == 0) & 2)
         | (~(Vector) ((bit & 0xF0) == 0) & 4);
}

gboolean
nb_tile_fill (
    const NbMatrix *matrix, const NbMatrix *below, const NbBlock *blocks, guint a, guint b)
{
  guint8 *tile =
      matrix->cells + nb_matrix_offset (matrix, (gsize) a * NB_BLOCK, (gsize) b * NB_BLOCK);
  Square left[PLANES], right[PLANES], turned[PLANES];
  Vector overflow = { 0 };

  prefetch (matrix, &blocks[a], b);
  prefetch (matrix, &blocks[b], a);
  reach (matrix, below, &blocks[a], blocks, b, left);
  reach (matrix, below, &blocks[b], blocks, a, right);
  for (guint plane = 0; plane < PLANES; plane++)
    transpose ((guint8 *) &right[plane], (guint8 *) &turned[plane]);

  for (guint at = 0; at < sizeof (Square); at += LANES)
    {
      Vector sets[PLANES], cells;

#pragma GCC unroll 4
      for (guint plane = 0; plane < PLANES; plane++)
        sets[plane] = load ((guint8 *) &left[plane] + at) | load ((guint8 *) &turned[plane] + at);
      cells = find_mex (sets, &overflow);
      memcpy (tile + at, &cells, LANES);
    }

  if (a != b)
    transpose (tile, matrix->cells
                         + nb_matrix_offset (matrix, (gsize) b * NB_BLOCK, (gsize) a * NB_BLOCK));
  return memcmp ((const guint8 *) &overflow, (const guint8[LANES]){ 0 }, LANES) == 0;
}
