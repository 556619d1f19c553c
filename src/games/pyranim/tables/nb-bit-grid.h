#pragma once

/* Misère outcomes, one bit each, of positions that are a pair: a row and a column. A move changes
 * one of the two, or both if it leads to another grid. */

#include "solver/nb-budget.h"

#define NB_BIT_GRID_NANOSECONDS_PER_CELL 0.7

typedef struct
{
  guint32 first, end; /* Its stretch of the links. */
  guint32 depth;      /* The most links that can be followed from here, if they stay in the list. */
} NbLinkNode;

/* For each node, numbered from 0, the nodes that its moves lead to. Starts as zeroes. */
typedef struct
{
  NbLinkNode *nodes;
  guint32 *links;
  guint32 n_nodes, n_links;
  guint64 nodes_bytes, links_bytes;
} NbLinks;

/* Adds a node. Fails as nb_budget_grow () does. */
gboolean nb_links_add (NbLinks *self,
                       const guint32 *links,
                       guint n_links,
                       NbBudget *budget,
                       NbEffort *effort,
                       GError **error);
void nb_links_clear (NbLinks *self, NbBudget *budget);

/* About what so many nodes take, in a list and as rows or columns of a grid. */
double nb_links_count_bytes (double n_nodes, double links_per_node);

/* Set the first group of members and zero the rest. Rows and columns link only to earlier ones. */
typedef struct _NbBitGrid NbBitGrid;
struct _NbBitGrid
{
  const NbLinks *rows, *columns;
  /* Optional, if rows and columns are alike: a move to the grid @below follows a link of @turned in
   * one of the two, and a link of @lowered in the other. Without it, cell (0, 0) ends the game. */
  const NbBitGrid *below;
  const NbLinks *turned, *lowered;

  gpointer memory;
  guint64 bytes;
  gsize n_touched; /* Strips. */
  guint32 n_done;  /* Rows. */
};

double nb_bit_grid_count_bytes (double n_rows, double n_columns);

/* Goes on from where it was last cancelled, and reports progress from @from to @to. */
gboolean nb_bit_grid_fill (
    NbBitGrid *self, double from, double to, NbBudget *budget, NbEffort *effort, GError **error);
void nb_bit_grid_clear (NbBitGrid *self, NbBudget *budget);

gboolean nb_bit_grid_next_player_wins (const NbBitGrid *self, guint32 row, guint32 column);
