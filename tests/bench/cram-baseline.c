/* A baseline for solving Cram: cram-baseline ROWS COLUMNS prints the board's nimber.
 * It asks "is this region plus a heap of n lost?" for n = 0, 1, ..., and stops at the first lost
 * option. Regions are split, moved to the corner and turned to a standard form. One thread, boards
 * up to 8 x 8. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint64_t Cells;
#define NOT_LEFT 0xfefefefefefefefeULL
#define NOT_RIGHT 0x7f7f7f7f7f7f7f7fULL
#define SLOT_BITS 26

typedef struct __attribute__ ((packed))
{
  Cells region;
  uint16_t is_not;
  int8_t nimber;
} Entry;
static Entry *table;
static uint64_t entries;

static Cells
mirror (Cells b)
{
  b = (b >> 1 & 0x5555555555555555ULL) | (b & 0x5555555555555555ULL) << 1;
  b = (b >> 2 & 0x3333333333333333ULL) | (b & 0x3333333333333333ULL) << 2;
  return (b >> 4 & 0x0f0f0f0f0f0f0f0fULL) | (b & 0x0f0f0f0f0f0f0f0fULL) << 4;
}

static Cells
transpose (Cells b)
{
  Cells t = (b ^ b >> 7) & 0x00aa00aa00aa00aaULL;
  b ^= t ^ t << 7, t = (b ^ b >> 14) & 0x0000cccc0000ccccULL;
  b ^= t ^ t << 14, t = (b ^ b >> 28) & 0x00000000f0f0f0f0ULL;
  return b ^ t ^ t << 28;
}

static Cells
to_corner (Cells b)
{
  Cells columns = b | b >> 32;
  columns |= columns >> 16, columns |= columns >> 8;
  return b >> (__builtin_ctzll (b) & 56) >> __builtin_ctzll (columns & 255);
}

static Cells
standard (Cells b)
{
  Cells least = ~0ULL;
  for (int turn = 0; turn < 2; turn++, b = transpose (b))
    {
      Cells m = mirror (b), forms[] = { b, m, __builtin_bswap64 (b), __builtin_bswap64 (m) };
      for (int i = 0; i < 4; i++)
        if (to_corner (forms[i]) < least)
          least = to_corner (forms[i]);
    }
  return least;
}

static Cells
beside (Cells b)
{
  return b << 8 | b >> 8 | (b << 1 & NOT_LEFT) | (b >> 1 & NOT_RIGHT);
}
static uint64_t
slot_of (Cells region)
{
  return (region ^ region >> 29) * 0x9e3779b97f4a7c15ULL >> (64 - SLOT_BITS);
}

static Entry *
find (Cells region, int add)
{
  uint64_t i = slot_of (region);
  while (table[i].region && table[i].region != region)
    i = (i + 1) & ((1 << SLOT_BITS) - 1);
  if (table[i].region)
    return &table[i];
  if (!add)
    return NULL;
  if (++entries > 0.9 * (1 << SLOT_BITS))
    exit (3);
  table[i] = (Entry){ region, 0, -1 };
  return &table[i];
}

typedef struct
{
  Cells parts[10];
  int n, cost;
} Option; /* The largest part is first. */

static void
split (Cells b, Option *o)
{
  o->n = o->cost = 0;
  for (b &= beside (b); b;)
    {
      Cells part = b & -b, grown;
      while ((grown = (part | beside (part)) & b) != part)
        part = grown;
      b ^= part;
      int moves = __builtin_popcountll (part & part >> 8)
                  + __builtin_popcountll (part & part >> 1 & NOT_RIGHT);
      o->cost += moves * moves;
      o->parts[o->n++] = part = standard (part);
      __builtin_prefetch (&table[slot_of (part)]);
      if (__builtin_popcountll (part) > __builtin_popcountll (o->parts[0]))
        o->parts[o->n - 1] = o->parts[0], o->parts[0] = part;
    }
}

static int nimber (Cells region);
static int
by_cost (const void *a, const void *b)
{
  return ((const Option *) a)->cost - ((const Option *) b)->cost;
}

/* Whether the region's nimber is n, given that no smaller n is asked about first. */
static int
equals (Cells region, int n)
{
  Entry *e = find (region, 1);
  if (e->nimber >= 0)
    return e->nimber == n;
  if (e->is_not >> n & 1)
    return 0;

  Option options[112];
  int count = 0, open = 0;
  for (Cells m = region & region >> 8; m; m &= m - 1)
    split (region ^ (m & -m) * 257, &options[count++]);
  for (Cells m = region & region >> 1 & NOT_RIGHT; m; m &= m - 1)
    split (region ^ (m & -m) * 3, &options[count++]);
  for (int i = 0; i < count; i++)
    {
      Option *o = &options[i];
      int sum = 0, unknown = 0;
      Entry *last = NULL;
      for (int p = 0; p < o->n; p++)
        {
          Entry *part = find (o->parts[p], 0);
          if (part && part->nimber >= 0)
            sum ^= part->nimber;
          else
            unknown++, last = part;
        }
      if (!unknown)
        e->is_not |= 1 << sum;
      else if (unknown > 1 || !last || !(last->is_not >> (sum ^ n) & 1))
        options[open++] = *o;
    }
  if (e->is_not >> n & 1)
    return 0;
  qsort (options, open, sizeof *options, by_cost);
  for (int i = 0; i < open; i++)
    {
      int wanted = n;
      for (int p = 1; p < options[i].n; p++)
        wanted ^= nimber (options[i].parts[p]);
      if (equals (options[i].parts[0], wanted))
        return e->is_not |= 1 << n, 0;
    }
  for (int smaller = 0; smaller < n; smaller++)
    if (equals (region, smaller))
      return 0;
  e->nimber = (int8_t) n;
  return 1;
}

static int
nimber (Cells region)
{
  int n = 0;
  while (!equals (region, n))
    n++;
  return n;
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    return 2;
  Cells board = 0;
  for (int row = 0; row < strtol (argv[1], NULL, 10); row++)
    board |= ((1ULL << strtol (argv[2], NULL, 10)) - 1) << 8 * row;
  table = calloc (1 << SLOT_BITS, sizeof *table);
  printf ("%d\n", nimber (standard (board)));
  fprintf (stderr, "%lu regions\n", entries);
}
