#pragma once

/* All that differs between the two builds of nb-tile.c. A set of nimbers is four bytes, one in
 * each of four vectors (planes), so that a vector holds as many sets as it has bytes. */

#include "games/pyranim/tables/nb-tile.h"

#define PLANES 4

#ifdef NB_TILE_AVX2

#include <immintrin.h>

#define nb_tile_fill nb_tile_fill_avx2
#define LANES 32
#define EACH_16(f, from) f (from), f ((from) + 16)

#else

#define nb_tile_fill nb_tile_fill_portable
#define LANES 16
#define EACH_16(f, from) f (from)

#endif

typedef guint8 Vector __attribute__ ((vector_size (LANES)));

#define ZIP_2(i) (i), (i) + LANES, (i) + 1, (i) + 1 + LANES
#define ZIP_8(i) ZIP_2 (i), ZIP_2 ((i) + 2), ZIP_2 ((i) + 4), ZIP_2 ((i) + 6)

/* Alternates the bytes of @a and @b from byte @from of each 16. */
#if defined(__clang__) || __GNUC__ >= 12
#define ZIP(a, b, from) __builtin_shufflevector (a, b, EACH_16 (ZIP_8, from))
#else
#define ZIP(a, b, from) __builtin_shuffle (a, b, (Vector){ EACH_16 (ZIP_8, from) })
#endif

static inline Vector
load (const guint8 *bytes)
{
  Vector vector;

  memcpy (&vector, bytes, sizeof vector);
  return vector;
}

#ifdef NB_TILE_AVX2

static inline Vector
look_up (Vector table, Vector index)
{
  return (Vector) _mm256_shuffle_epi8 ((__m256i) table, (__m256i) index);
}

static inline void
add_to_sets (Vector sets[PLANES], Vector cells)
{
  const Vector low_bits =
      (Vector) _mm256_setr_epi64x ((gint64) 0x8040201008040201, 0, (gint64) 0x8040201008040201, 0);
  const Vector high_bits =
      (Vector) _mm256_setr_epi64x (0, (gint64) 0x8040201008040201, 0, (gint64) 0x8040201008040201);

  sets[0] |= look_up (low_bits, cells);
  sets[1] |= look_up (high_bits, cells);
  sets[2] |= look_up (low_bits, cells ^ 0x80);
  sets[3] |= look_up (high_bits, cells ^ 0x80);
}

#else

static inline void
add_to_sets (Vector sets[PLANES], Vector cells)
{
  Vector bit = (cells & 1) + 1;
  Vector plane = cells & 0x88;

  bit ^= (bit ^ bit << 2) & (Vector) ((cells & 2) != 0);
  bit ^= (bit ^ bit << 4) & (Vector) ((cells & 4) != 0);
  sets[0] |= bit & (Vector) (plane == 0x00);
  sets[1] |= bit & (Vector) (plane == 0x08);
  sets[2] |= bit & (Vector) (plane == 0x80);
  sets[3] |= bit & (Vector) (plane == 0x88);
}

#endif
