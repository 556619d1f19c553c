/* The P-positions have a formula. The nimbers have none, and come from a table. */

#include "core/nb-base.h"
#include "games/wythoff/nb-wythoff.h"

#include <glib/gi18n.h>
#include <math.h>

#define GOLDEN_RATIO 1.6180339887498949
#define SMALL_SIDE 128
#define LARGEST_SIDE 1001
#define NANOSECONDS_PER_SQUARE 40

/* ⌊kφ⌋ in whole numbers, since a double is not exact enough near a thousand million. */
static guint64
times_golden_ratio (guint64 k)
{
  guint64 square = 5 * k * k, root = (guint64) sqrt ((double) square) + 1;

  while (root * root > square)
    root--;
  return (k + root) / 2;
}

/* In misère play (0, 1) and (2, 2) take the places of (0, 0) and (1, 2). */
guint64
nb_wythoff_find_on_diagonal (guint64 difference, gboolean misere)
{
  return misere && difference <= 1 ? 2 - 2 * difference : times_golden_ratio (difference);
}

guint64
nb_wythoff_find_partner (guint64 column, gboolean misere)
{
  guint64 near = (guint64) ((double) column / GOLDEN_RATIO);

  if (misere && column <= 2)
    return column == 2 ? 2 : 1 - column;
  for (guint64 k = MAX (near, 1) - 1; k <= near + 2; k++)
    if (times_golden_ratio (k) == column)
      return column + k;
  /* Or else it is the larger of a pair, whose difference is k. */
  near = (guint64) ((double) column / GOLDEN_RATIO / GOLDEN_RATIO);
  for (guint64 k = MAX (near, 1) - 1;; k++)
    if (times_golden_ratio (k) + k >= column)
      return column - k;
}

typedef struct
{
  NbCache cache;
  guint side;       /* Of the squares that are known. */
  NbBuffer nimbers; /* Of guint16. */
} Table;

static guint
get_side (guint64 state)
{
  guint most = MAX (nb_wythoff_x (state), nb_wythoff_y (state));

  return most < SMALL_SIDE ? SMALL_SIDE : MAX (most + 1, LARGEST_SIDE);
}

static gsize
count_bytes (guint side)
{
  return (gsize) side * side * sizeof (guint16);
}

/* Each row, column and diagonal has a set of the nimbers that are in it so far. */
static gboolean
fill (guint16 *nimbers, guint side, NbEffort *effort, GError **error)
{
  gsize words = 3 * side / 64 + 1;
  g_autofree guint64 *sets = g_new0 (guint64, words * 4 * side);

  for (gsize y = 0; y < side; y++)
    {
      if (!nb_effort_continue (effort, (double) y / side, error))
        return FALSE;
      for (gsize x = 0; x < side; x++)
        {
          guint64 *lines[] = { sets + words * y, sets + words * (side + x),
                               sets + words * (3 * (gsize) side + x - y) };
          guint word = 0, bit;

          while (~(lines[0][word] | lines[1][word] | lines[2][word]) == 0)
            word++;
          bit = __builtin_ctzll (~(lines[0][word] | lines[1][word] | lines[2][word]));
          for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
            lines[i][word] |= (guint64) 1 << bit;
          nimbers[y * side + x] = 64 * word + bit;
        }
    }
  return TRUE;
}

static gboolean
solve (gpointer cache, guint64 state, NbEffort *effort, GError **error)
{
  Table *self = cache;
  guint side = get_side (state);

  if (side > LARGEST_SIDE)
    {
      effort->needed = 0;
      return nb_fail (error, NB_ERROR_UNSOLVED,
                      _ ("Nimbers of Wythoff’s game are found only up to 1000 each way."));
    }
  self->side = 0;
  nb_budget_release (self->cache.budget, &self->nimbers);
  if (!nb_cache_reserve (&self->cache, &self->nimbers, count_bytes (side), effort, error)
      || !fill (self->nimbers.items, side, effort, error))
    return FALSE;
  self->side = side;
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 state, guint64 *nimber)
{
  const Table *self = cache;

  if (MAX (nb_wythoff_x (state), nb_wythoff_y (state)) >= self->side)
    return FALSE;
  *nimber = ((const guint16 *)
                 self->nimbers.items)[nb_wythoff_y (state) * self->side + nb_wythoff_x (state)];
  return TRUE;
}

/* A size beyond the table is refused at once. */
static NbCost
estimate (gpointer cache, guint64 state)
{
  guint side = get_side (state) <= LARGEST_SIDE ? get_side (state) : 0;

  return (NbCost){ (double) side * side * NANOSECONDS_PER_SQUARE, (double) count_bytes (side) };
}

const NbMethod nb_wythoff_method = {
  .cache_size = sizeof (Table),
  .lookup = lookup,
  .estimate = estimate,
  .solve = solve,
};
