#include "games/pyranim/tables/nb-stack-table.h"

#include "games/pyranim/tables/nb-halves.h"
#include "games/pyranim/tables/nb-wavefront.h"
#include "solver/nb-side-thread.h"

#include <stdatomic.h>

/* Blocks along the side of one thread's patch of tiles, whose rows then stay in its cache. */
#define PATCH 16
/* A smaller table is filled in a few milliseconds, which is not worth a side thread. */
#define LEAST_BYTES_FOR_A_THREAD (32 << 20)

/* Where each array lies in the table's one mapping. */
typedef struct
{
  gsize sizes[NB_MAX_HEIGHT + 1];
  double cells_at[NB_MAX_HEIGHT + 1];
  double list_at, blocks_at, cells_from, end;
} Map;

struct _NbStackTable
{
  guint tiers;
  NbBudget *budget;
  Map map;
  guint8 *memory;
  NbHalves halves;
  NbMatrix matrices[NB_MAX_HEIGHT + 1];
  gboolean is_whole;
  NbSideThread *filler; /* While there is one, it may be using the rest. */

  /* The level that is being built. The last has been filled once this passes the longest half. */
  guint height;
  NbWavefront *wavefront;
  NbHalf *list;
  NbBlock *blocks;
  NbTileKernel kernel;
  GCancellable *cancellable;
  atomic_bool overflowed;
};

NbTileKernel
nb_tile_choose_kernel (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && g_strcmp0 (g_getenv ("NIMBERS_PORTABLE"), "1") != 0)
    return nb_tile_fill_avx2;
#endif
  return nb_tile_fill_portable;
}

/* In doubles, since the tables that do not fit must be measured too. */
static Map
make_map (guint tiers)
{
  const gsize line = 64;
  Map map = { .list_at =
                  (double) MAX (nb_halves_count_indices (tiers + 1) * sizeof (guint32), line) };
  gsize most_blocks = 0;

  nb_halves_count (tiers + 1, map.sizes);
  for (guint height = 0; height <= NB_MAX_HEIGHT; height++)
    most_blocks = MAX (most_blocks, map.sizes[height] / NB_BLOCK);

  map.blocks_at = map.list_at + (double) most_blocks * NB_BLOCK * sizeof (NbHalf);
  most_blocks += line - most_blocks % line;
  map.end = map.cells_from = map.blocks_at + (double) most_blocks * sizeof (NbBlock);
  for (guint height = 0; height <= NB_MAX_HEIGHT; height++)
    {
      map.cells_at[height] = map.end;
      map.end += (double) map.sizes[height] * map.sizes[height];
    }
  map.end += line;
  return map;
}

double
nb_stack_table_count_bytes (guint tiers)
{
  return make_map (tiers).end;
}

NbStackTable *
nb_stack_table_new (const NbRules *rules, guint tiers, NbBudget *budget)
{
  NbStackTable *self = g_new0 (NbStackTable, 1);

  self->tiers = tiers;
  self->budget = budget;
  self->map = make_map (tiers);
  self->halves.length = tiers + 1;
  self->halves.small = nb_cache_new (&nb_method_search, rules, budget);
  self->height = 2 + self->halves.length % 2;
  self->kernel = nb_tile_choose_kernel ();
  return self;
}

void
nb_stack_table_free (NbStackTable *self)
{
  g_clear_pointer (&self->filler, nb_side_thread_free);
  if (self->memory != NULL)
    nb_budget_unmap (self->budget, self->memory, (guint64) self->map.end);
  g_clear_pointer (&self->wavefront, nb_wavefront_free);
  nb_cache_free (self->halves.small);
  g_free (self);
}

guint
nb_stack_table_get_tiers (const NbStackTable *self)
{
  return self->tiers;
}

static gboolean
allocate (NbStackTable *self, NbEffort *effort, GError **error)
{
  self->memory = nb_budget_map (self->budget, (guint64) self->map.end, effort, error);
  if (self->memory == NULL)
    return FALSE;

  self->halves.indices = (gpointer) self->memory;
  self->list = (gpointer) (self->memory + (gsize) self->map.list_at);
  self->blocks = (gpointer) (self->memory + (gsize) self->map.blocks_at);
  for (guint height = 0; height <= NB_MAX_HEIGHT; height++)
    self->matrices[height] =
        (NbMatrix){ self->memory + (gsize) self->map.cells_at[height], self->map.sizes[height] };
  return TRUE;
}

static gboolean
fill_patch (guint row, int column, gpointer data)
{
  NbStackTable *self = data;
  const NbMatrix *matrix = &self->matrices[self->height];
  const NbMatrix *below = self->height >= 4 ? matrix - 2 : NULL;

  for (guint a = row * PATCH; a < MIN ((row + 1) * PATCH, matrix->size / NB_BLOCK); a++)
    {
      if (column < 0)
        nb_halves_list_moves (&self->halves, self->list + (gsize) a * NB_BLOCK, below,
                              &self->blocks[a]);

      /* Polled for every tile, since the first touch of a huge page can take milliseconds. */
      for (int b = MAX (column, 0) * PATCH; b < (column + 1) * PATCH && b <= (int) a; b++)
        {
          if (!self->kernel (matrix, below, self->blocks, a, b))
            self->overflowed = TRUE;
          if (self->overflowed || g_cancellable_is_cancelled (self->cancellable))
            return FALSE;
        }
    }
  return !g_cancellable_is_cancelled (self->cancellable);
}

static gboolean
build_level (NbStackTable *self, NbEffort *effort)
{
  gsize size = self->matrices[self->height].size;
  double all_cells = self->map.end - self->map.cells_from;
  double from = (self->map.cells_at[self->height] - self->map.cells_from) / all_cells;

  if (self->wavefront == NULL)
    {
      memset (self->list, 0, size * sizeof (NbHalf));
      nb_halves_number (&self->halves, self->height, self->list);
      self->wavefront = nb_wavefront_new ((size / NB_BLOCK + PATCH - 1) / PATCH);
    }

  self->cancellable = effort->cancellable;
  if (!nb_wavefront_run (self->wavefront, fill_patch, self, effort, from,
                         from + (double) size * size / all_cells))
    return FALSE;
  g_clear_pointer (&self->wavefront, nb_wavefront_free);
  return TRUE;
}

static void
build_levels (gpointer data, NbEffort *effort)
{
  NbStackTable *self = data;

  while (self->height <= self->halves.length && build_level (self, effort))
    self->height += 2;
}

static gboolean
await_filler (NbStackTable *self, NbEffort *effort, GError **error)
{
  if (self->filler != NULL && !nb_side_thread_wait (self->filler, effort, error))
    return FALSE;
  g_clear_pointer (&self->filler, nb_side_thread_free);
  return TRUE;
}

/* The first touch of a huge page cannot be interrupted. In a virtual machine it takes 10 ms or so,
 * and several may follow each other. So a cancellation does not wait for the threads that fill a
 * large table. */
static gboolean
fill (NbStackTable *self, NbEffort *effort, GError **error)
{
  if (self->map.end >= LEAST_BYTES_FOR_A_THREAD)
    self->filler = nb_side_thread_start (build_levels, self, effort->cancellable);
  if (self->filler == NULL)
    build_levels (self, effort);
  return await_filler (self, effort, error);
}

static guint
get_small_base (const NbStackTable *self)
{
  return MAX (self->tiers / 2, 2);
}

gboolean
nb_stack_table_build (NbStackTable *self, NbEffort *effort, GError **error)
{
  NbEffort quiet = { .cancellable = effort->cancellable };

  if (!await_filler (self, effort, error)
      || (self->memory == NULL && !allocate (self, effort, error)))
    return FALSE;
  if (!nb_method_search.solve (self->halves.small, nb_dyck_pyramid (get_small_base (self)), &quiet,
                               error))
    {
      effort->needed = quiet.needed;
      return FALSE;
    }

  if (!fill (self, effort, error))
    return FALSE;
  self->is_whole = self->height > self->halves.length;
  if (self->is_whole)
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (effort->cancellable, error))
    return FALSE;

  g_assert (self->overflowed);
  effort->needed = 0;
  return nb_fail (error, NB_ERROR_UNSOLVED,
                  _ ("A stack of this size has a nimber above 31, which the tables cannot hold."));
}

gboolean
nb_stack_table_lookup (const NbStackTable *self, guint64 stack, guint64 *nimber)
{
  guint base = nb_dyck_tiers (stack);
  guint cut = base + 1 + (self->tiers - base) % 2;
  const NbMatrix *matrix;

  if (base > self->tiers || !self->is_whole)
    return FALSE;
  if (base <= get_small_base (self))
    return nb_method_search.lookup (self->halves.small, stack, nimber);

  matrix = &self->matrices[nb_dyck_height (stack, cut)];
  *nimber = nb_cell_decode (matrix->cells[nb_matrix_offset (
      matrix, nb_halves_link (&self->halves, stack, cut) >> 8,
      nb_halves_link (&self->halves, nb_dyck_mirror (stack), 2 * base + 2 - cut) >> 8)]);
  return TRUE;
}
