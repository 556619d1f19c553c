/* An outline is cut in the middle. Its left half is a row, and the mirror image of its right half a
 * column, of the grid for the height of the cut. Unlike those of nb-halves.h, these halves keep
 * every stack, since outcomes do not add. */

#include "games/pyranim/tables/nb-frame-table.h"

#include "games/pyranim/nb-dyck.h"
#include "games/pyranim/tables/nb-bit-grid.h"

#define MAX_LENGTH (NB_MAX_TIERS + 1)
#define NANOSECONDS_PER_HALF 1000

/* A move across the cut lowers a slope that passes through it. The half with the foot of the slope
 * has one of its final Us turned into a D, and the half with the peak is lowered at its last U. */
typedef struct
{
  NbLinks inner, turned, lowered;
  NbBitGrid grid;
} Level;

struct _NbFrameTable
{
  guint length; /* Of a half. */
  NbBudget *budget;
  guint32 *indices; /* By half: its number among those that end at the same height. */
  Level levels[MAX_LENGTH + 1];
  guint height; /* The level that is being built. The table is whole once this passes the length. */
};

typedef struct
{
  const NbFrameTable *table;
  guint32 links[MAX_LENGTH];
  guint n_links;
} Listing;

/* How many halves end at each height. */
static void
count_halves (guint length, double counts[MAX_LENGTH + 2])
{
  memset (counts, 0, (MAX_LENGTH + 2) * sizeof *counts);
  counts[0] = 1;
  for (guint x = 1; x <= length; x++)
    for (guint height = x % 2; height <= x; height += 2)
      counts[height] = (height > 0 ? counts[height - 1] : 0) + counts[height + 1];
}

static guint64
count_index_bytes (guint length)
{
  return (guint64) sizeof (guint32) << length;
}

NbCost
nb_frame_table_estimate (guint tiers)
{
  guint length = tiers + 1;
  NbCost cost = { 0, (double) count_index_bytes (length) };
  double counts[MAX_LENGTH + 2];

  count_halves (length, counts);
  for (guint height = length % 2; height <= length; height += 2)
    {
      double count = counts[height];

      cost.work += count * (NANOSECONDS_PER_HALF + count * NB_BIT_GRID_NANOSECONDS_PER_CELL);
      cost.bytes +=
          nb_bit_grid_count_bytes (count, count) + nb_links_count_bytes (3 * count, length / 4.0);
    }
  return cost;
}

NbFrameTable *
nb_frame_table_new (guint tiers, NbBudget *budget)
{
  NbFrameTable *self = g_new0 (NbFrameTable, 1);

  self->length = tiers + 1;
  self->budget = budget;
  self->height = self->length % 2;
  return self;
}

void
nb_frame_table_free (NbFrameTable *self)
{
  for (Level *level = self->levels; level <= self->levels + self->length; level++)
    {
      nb_bit_grid_clear (&level->grid, self->budget);
      nb_links_clear (&level->inner, self->budget);
      nb_links_clear (&level->turned, self->budget);
      nb_links_clear (&level->lowered, self->budget);
    }
  if (self->indices != NULL)
    nb_budget_unmap (self->budget, self->indices, count_index_bytes (self->length));
  g_free (self);
}

guint
nb_frame_table_get_tiers (const NbFrameTable *self)
{
  return self->length - 1;
}

/* A move that puts a U past the cut is no inner one, and is left out. */
static gboolean
add_link (guint64 half, gpointer data)
{
  Listing *listing = data;

  if (half >> listing->table->length == 0)
    listing->links[listing->n_links++] = listing->table->indices[half];
  return TRUE;
}

static gboolean
add_half (NbFrameTable *self, guint64 half, NbEffort *effort, GError **error)
{
  Level *level = &self->levels[self->height];
  Listing inner = { self }, turned = { self }, lowered = { self };

  self->indices[half] = level->inner.n_nodes;
  nb_dyck_visit_options (half, add_link, &inner);
  for (guint x = self->length; nb_dyck_height (half, x) >= 2 && (half >> (x - 1) & 1); x--)
    add_link (half ^ (guint64) 1 << (x - 1), &turned);
  if (self->height >= 2)
    add_link (half & nb_low_bits (g_bit_storage (half) - 1), &lowered);

  return nb_links_add (&level->inner, inner.links, inner.n_links, self->budget, effort, error)
         && nb_links_add (&level->turned, turned.links, turned.n_links, self->budget, effort, error)
         && nb_links_add (&level->lowered, lowered.links, lowered.n_links, self->budget, effort,
                          error);
}

/* Adds the halves that have @height after @x letters and then go on as @ending does. A move shifts
 * a U towards the cut, so trying U first numbers each half after its options. */
static gboolean
add_halves (
    NbFrameTable *self, guint64 ending, guint x, guint height, NbEffort *effort, GError **error)
{
  if (height > x)
    return TRUE;
  if (x == 0)
    return add_half (self, ending, effort, error);
  return (height == 0 || add_halves (self, ending << 1 | 1, x - 1, height - 1, effort, error))
         && add_halves (self, ending << 1, x - 1, height + 1, effort, error);
}

/* The share of all cells that are in the levels under @height. */
static double
get_share_under (const NbFrameTable *self, guint height)
{
  double counts[MAX_LENGTH + 2];
  double under = 0, all = 0;

  count_halves (self->length, counts);
  for (guint other = self->length % 2; other <= self->length; other += 2)
    {
      all += counts[other] * counts[other];
      if (other < height)
        under = all;
    }
  return under / all;
}

gboolean
nb_frame_table_build (NbFrameTable *self, NbEffort *effort, GError **error)
{
  if (self->indices == NULL)
    self->indices = nb_budget_map (self->budget, count_index_bytes (self->length), effort, error);
  if (self->indices == NULL)
    return FALSE;

  for (; self->height <= self->length; self->height += 2)
    {
      Level *level = &self->levels[self->height];

      if (level->grid.rows == NULL)
        {
          if (!add_halves (self, 0, self->length, self->height, effort, error))
            return FALSE;
          level->grid =
              (NbBitGrid){ &level->inner, &level->inner, self->height >= 2 ? &level[-2].grid : NULL,
                           &level->turned, &level->lowered };
        }
      if (!nb_bit_grid_fill (&level->grid, get_share_under (self, self->height),
                             get_share_under (self, self->height + 2), self->budget, effort, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nb_frame_table_lookup (const NbFrameTable *self, guint64 word, gboolean *next_player_wins)
{
  guint64 half = nb_low_bits (self->length);

  if (self->height <= self->length || nb_dyck_tiers (word) >= self->length)
    return FALSE;
  word = nb_dyck_reframe (word, self->length - 1);
  *next_player_wins = nb_bit_grid_next_player_wins (
      &self->levels[nb_dyck_height (word, self->length)].grid, self->indices[word & half],
      self->indices[nb_dyck_mirror (word) & half]);
  return TRUE;
}
