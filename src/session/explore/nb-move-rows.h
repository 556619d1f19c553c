#pragma once

#include "session/game/nb-move-tree.h"

/* A move tree as it is read: game after game, each variation below the move that it replaces. */
typedef struct
{
  NbStep *step;
  guint depth; /* 0 on the main line of a game. */
} NbMoveRow;

/* An array of NbMoveRow. Of a run of edits, only the last is listed, and the current one. */
GArray *nb_move_tree_list_rows (const NbMoveTree *self);

/* The next or previous move from the same position, going round, or NULL if there is no other. */
NbStep *nb_step_get_variation (const NbStep *self, gboolean next);

/* "3. B: take 5", or the position that was set up. */
char *nb_step_describe (const NbStep *self);
