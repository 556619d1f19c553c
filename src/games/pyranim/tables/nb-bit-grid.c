#include "games/pyranim/tables/nb-bit-grid.h"

/* Rows that are filled together: one for each bit of a word. */
#define BATCH 64
#define LINE_WORDS 8
#define LINE_CELLS (LINE_WORDS * 64)

/* A cache line of one row, with a bit set where the next player loses. A grid is stored as strips
 * that are one line wide. */
typedef struct
{
  guint64 words[LINE_WORDS];
} Line;

typedef struct
{
  const guint32 *rows;
  guint n_rows;
} Batch;

static gboolean
reserve (gpointer *block,
         guint64 *bytes,
         guint64 needed,
         NbBudget *budget,
         NbEffort *effort,
         GError **error)
{
  guint64 grown = needed + needed / 4 + 256;

  if (needed < *bytes)
    return TRUE;
  if (!nb_budget_grow (budget, block, *bytes, grown, effort, error))
    return FALSE;
  *bytes = grown;
  return TRUE;
}

gboolean
nb_links_add (NbLinks *self,
              const guint32 *links,
              guint n_links,
              NbBudget *budget,
              NbEffort *effort,
              GError **error)
{
  NbLinkNode node = { self->n_links, self->n_links + n_links, 0 };

  if (!reserve ((gpointer *) &self->nodes, &self->nodes_bytes, (self->n_nodes + 1) * sizeof node,
                budget, effort, error)
      || !reserve ((gpointer *) &self->links, &self->links_bytes, node.end * sizeof *links, budget,
                   effort, error))
    return FALSE;

  for (guint i = 0; i < n_links; i++)
    {
      self->links[self->n_links++] = links[i];
      if (links[i] < self->n_nodes)
        node.depth = MAX (node.depth, self->nodes[links[i]].depth + 1);
    }
  self->nodes[self->n_nodes++] = node;
  return TRUE;
}

void
nb_links_clear (NbLinks *self, NbBudget *budget)
{
  nb_budget_free (budget, self->nodes, self->nodes_bytes);
  nb_budget_free (budget, self->links, self->links_bytes);
  *self = (NbLinks){ 0 };
}

double
nb_links_count_bytes (double n_nodes, double links_per_node)
{
  return n_nodes * (sizeof (NbLinkNode) + links_per_node * sizeof (guint32)) * 1.25;
}

static gsize
count_strips (const NbBitGrid *self)
{
  return (self->columns->n_nodes + LINE_CELLS - 1) / LINE_CELLS;
}

static Line *
get_strip (const NbBitGrid *self, gsize strip)
{
  return (Line *) self->memory + strip * self->rows->n_nodes;
}

/* After the cells comes a word for each column, to work in, and then the order of the rows. Once
 * the grid is full, the one above it uses the words. */
static guint64 *
get_words (const NbBitGrid *self)
{
  return (guint64 *) get_strip (self, count_strips (self));
}

static guint32 *
get_order (const NbBitGrid *self)
{
  return (guint32 *) (get_words (self) + count_strips (self) * LINE_CELLS);
}

double
nb_bit_grid_count_bytes (double n_rows, double n_columns)
{
  return (n_columns + LINE_CELLS) * (n_rows / 8 + sizeof (guint64)) + n_rows * sizeof (guint32);
}

/* Exchanges the bits of @a that lie @shift above @mask with those of @b that lie in it. */
static inline void
exchange (Line *restrict a, Line *restrict b, guint shift, guint64 mask)
{
  for (guint i = 0; i < LINE_WORDS; i++)
    {
      guint64 difference = (a->words[i] >> shift ^ b->words[i]) & mask;

      a->words[i] ^= difference << shift;
      b->words[i] ^= difference;
    }
}

/* Transposes the squares of 64 by 64 bits that stand side by side in @lines. */
static void
transpose (Line lines[BATCH])
{
  guint64 mask = G_MAXUINT32;

  for (guint shift = BATCH / 2; shift > 0; shift /= 2, mask ^= mask << shift)
    for (guint top = 0; top < BATCH; top += 2 * shift)
      for (guint row = top; row < top + shift; row++)
        exchange (&lines[row], &lines[row + shift], shift, mask);
}

/* For each column of @source, a word that tells which rows of @batch link to a loss there. */
static void
gather (const NbBitGrid *source, const NbLinks *links, Batch batch, guint64 *words)
{
  for (gsize strip = 0; strip < count_strips (source); strip++, words += LINE_CELLS)
    {
      const Line *cells = get_strip (source, strip);
      Line lines[BATCH] = { 0 };

      for (guint row = 0; row < batch.n_rows; row++)
        {
          NbLinkNode node = links->nodes[batch.rows[row]];
          Line any = { 0 };

          for (guint32 link = node.first; link < node.end; link++)
#pragma GCC unroll 8
            for (guint i = 0; i < LINE_WORDS; i++)
              any.words[i] |= cells[links->links[link]].words[i];
          lines[row] = any;
        }

      transpose (lines);
      for (guint i = 0; i < LINE_WORDS; i++)
        for (guint bit = 0; bit < BATCH; bit++)
          words[i * BATCH + bit] = lines[bit].words[i];
    }
}

/* The way back, from a word for each column to the rows of @batch. */
static void
scatter (NbBitGrid *self, Batch batch, const guint64 *words)
{
  for (gsize strip = 0; strip < count_strips (self); strip++, words += LINE_CELLS)
    {
      Line *cells = get_strip (self, strip);
      Line lines[BATCH];

      for (guint i = 0; i < LINE_WORDS; i++)
        for (guint bit = 0; bit < BATCH; bit++)
          lines[bit].words[i] = words[i * BATCH + bit];
      transpose (lines);
      for (guint row = 0; row < batch.n_rows; row++)
        cells[batch.rows[row]] = lines[row];
    }
}

static inline guint64
unite (const NbLinks *links, guint32 column, const guint64 *words)
{
  guint64 any = 0;

  for (guint32 link = links->nodes[column].first; link < links->nodes[column].end; link++)
    any |= words[links->links[link]];
  return any;
}

static void
add_moves_below (const NbBitGrid *self,
                 Batch batch,
                 const NbLinks *in_row,
                 const NbLinks *in_column,
                 guint64 *wins)
{
  guint64 *reached = get_words (self->below);

  gather (self->below, in_row, batch, reached);
  for (guint32 column = 0; column < in_column->n_nodes; column++)
    wins[column] |= unite (in_column, column, reached);
}

/* A word first holds the wins that are known in its column, and in the end the losses. */
static void
fill_batch (NbBitGrid *self, Batch batch)
{
  guint64 *words = get_words (self);

  gather (self, self->rows, batch, words);
  if (self->below != NULL)
    {
      add_moves_below (self, batch, self->turned, self->lowered, words);
      add_moves_below (self, batch, self->lowered, self->turned, words);
    }
  else if (batch.rows[0] == 0)
    words[0] |= 1; /* In misère play, a player who cannot move has won. */

  for (guint32 column = 0; column < self->columns->n_nodes; column++)
    words[column] = ~(words[column] | unite (self->columns, column, words));
  scatter (self, batch, words);
}

/* Sorts the rows by depth. No move joins two rows of one depth, so they can share a batch. */
static void
order_rows (NbBitGrid *self)
{
  const NbLinks *rows = self->rows;
  guint32 *order = get_order (self);
  g_autofree guint32 *starts = NULL;
  guint32 deepest = 0;

  for (guint32 row = 0; row < rows->n_nodes; row++)
    deepest = MAX (deepest, rows->nodes[row].depth);
  starts = g_new0 (guint32, (gsize) deepest + 2);
  for (guint32 row = 0; row < rows->n_nodes; row++)
    starts[rows->nodes[row].depth + 1]++;
  for (guint32 depth = 0; depth < deepest; depth++)
    starts[depth + 1] += starts[depth];
  for (guint32 row = 0; row < rows->n_nodes; row++)
    order[starts[rows->nodes[row].depth]++] = row;
}

gboolean
nb_bit_grid_fill (
    NbBitGrid *self, double from, double to, NbBudget *budget, NbEffort *effort, GError **error)
{
  const NbLinkNode *nodes = self->rows->nodes;
  guint32 n_rows = self->rows->n_nodes;

  if (self->memory == NULL)
    {
      self->bytes = (guint64) nb_bit_grid_count_bytes (n_rows, self->columns->n_nodes);
      self->memory = nb_budget_map (budget, self->bytes, effort, error);
      if (self->memory == NULL)
        return FALSE;
      order_rows (self);
    }

  /* The first touch of a huge page can take milliseconds, and one batch would touch them all. */
  for (; self->n_touched < count_strips (self); self->n_touched++)
    {
      if (!nb_effort_continue (effort, from, error))
        return FALSE;
      memset (get_strip (self, self->n_touched), 0, n_rows * sizeof (Line));
    }

  while (self->n_done < n_rows)
    {
      Batch batch = { get_order (self) + self->n_done, 1 };

      if (!nb_effort_continue (effort, from + (to - from) * self->n_done / n_rows, error))
        return FALSE;
      while (batch.n_rows < MIN (BATCH, n_rows - self->n_done)
             && nodes[batch.rows[batch.n_rows]].depth == nodes[batch.rows[0]].depth)
        batch.n_rows++;
      fill_batch (self, batch);
      self->n_done += batch.n_rows;
    }
  return TRUE;
}

void
nb_bit_grid_clear (NbBitGrid *self, NbBudget *budget)
{
  if (self->memory != NULL)
    nb_budget_unmap (budget, self->memory, self->bytes);
  *self = (NbBitGrid){ 0 };
}

gboolean
nb_bit_grid_next_player_wins (const NbBitGrid *self, guint32 row, guint32 column)
{
  const Line *line = &get_strip (self, column / LINE_CELLS)[row];

  return (line->words[column % LINE_CELLS / 64] >> column % 64 & 1) == 0;
}
