#pragma once

#include "solver/nb-analysis.h"

/* A line or grid of positions, made by varying one or two parameters of a given position, such as
 * the sizes of two heaps. Each cell records who wins there. */

#define NB_MAP_LINE_LENGTH 50
#define NB_MAP_GRID_SIDE 16

typedef struct
{
  guint term;
  const NbParameter *parameter;
  guint64 first; /* The value at its start. */
  guint length;
} NbAxis;

/* Cells count along the first axis, and then along the second. */
typedef struct
{
  guint n_axes;
  NbAxis axes[2];
  guint n_cells;
  guint current; /* The cell of the given position. */
  NbOutcome outcomes[NB_MAP_GRID_SIDE * NB_MAP_GRID_SIDE];
} NbMap;

/* Of the axes, which must differ, it reads only the terms and the parameters. All outcomes start
 * unknown. */
void nb_map_init (NbMap *self, const NbPosition *position, const NbAxis *axes, guint n_axes);

guint64 nb_map_get_value (const NbMap *self, guint cell, guint axis);
NbPosition *nb_map_get_position (const NbMap *self, const NbPosition *position, guint cell);
GPtrArray *nb_map_list_positions (const NbMap *self, const NbPosition *position);
