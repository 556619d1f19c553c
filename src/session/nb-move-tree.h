#pragma once

#include "solver/nb-analysis.h"

/* One position in a move tree, reached by a move or else set up by hand. Read-only outside. */
typedef struct _NbStep NbStep;
struct _NbStep
{
  NbPosition *position;
  NbStep *parent;
  NbStep *first_child;
  NbStep *next_sibling;
  NbStep *last_visited; /* The child that redo goes to. */
  NbStep *set_up;       /* Where this game began: the nearest step that is no move. */
  guint ply;            /* Moves since then; 0 for a set-up. */
  NbMove move;
};

/* All that has been tried, with a current step. Nothing is erased by going back. */
typedef struct
{
  NbStep *root;
  NbStep *current;
} NbMoveTree;

NbMoveTree *nb_move_tree_new (NbPosition *position);
void nb_move_tree_free (NbMoveTree *self);

/* Each goes to a child of the current step, which it adds unless it is there already. */
gboolean nb_move_tree_play (NbMoveTree *self, NbMove move, GError **error);
void nb_move_tree_set_up (NbMoveTree *self, NbPosition *position);

/* Afterwards undo and redo both follow the line that leads to @step. */
void nb_move_tree_go_to (NbMoveTree *self, NbStep *step);

/* The step after @step in a walk of @top's branch that visits parents first, or NULL. */
NbStep *nb_step_walk (const NbStep *step, const NbStep *top);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbMoveTree, nb_move_tree_free)
