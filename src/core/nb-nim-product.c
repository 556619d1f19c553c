#include "core/nb-nim-product.h"

/* Each factor is split at F = 2^@half, where F ⊗ F = F ⊕ F/2, and F ⊗ x = F·x for a smaller x. */
static guint64
multiply (guint64 a, guint64 b, guint half)
{
  guint64 low_bits, lows, highs, sums;

  if (a < 2 || b < 2 || half == 0)
    return a * b;
  low_bits = ((guint64) 1 << half) - 1;
  lows = multiply (a & low_bits, b & low_bits, half / 2);
  if ((a | b) <= low_bits)
    return lows;
  highs = multiply (a >> half, b >> half, half / 2);
  sums = multiply ((a ^ a >> half) & low_bits, (b ^ b >> half) & low_bits, half / 2);
  return (sums ^ lows) << half ^ lows ^ multiply (highs, (guint64) 1 << (half - 1), half / 2);
}

guint64
nb_nim_product (guint64 a, guint64 b)
{
  return multiply (a, b, 32);
}
