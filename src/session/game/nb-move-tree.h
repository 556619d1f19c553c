#pragma once

#include "solver/nb-analysis.h"

/* One position in a move tree, reached by a move or else set up by hand. Read-only outside. */
typedef struct _NbStep NbStep;
struct _NbStep
{
  NbPosition *position;
  NbStep *parent;
  NbStep *first_child;
  NbStep *last_child;
  NbStep *next_sibling;
  NbStep *last_visited; /* The child that redo goes to. */
  NbStep *set_up;       /* Where this game began: the nearest step that is no move. */
  guint ply;            /* Moves since then; 0 for a set-up. */
  NbMove move;
  char *note;        /* NULL for none. */
  NbOutcome outcome; /* Filled in by whoever learns it, and never saved. */
};

/* All that has been tried, with a current step. Nothing is erased by going back. */
typedef struct
{
  NbStep *root;
  NbStep *current;
} NbMoveTree;

NbMoveTree *nb_move_tree_new (NbPosition *position);

/* Its pieces stay where they stood in the game that led to @position. */
NbMoveTree *nb_move_tree_new_midway (NbPosition *position);
NbMoveTree *nb_move_tree_copy (const NbMoveTree *self);
void nb_move_tree_free (NbMoveTree *self);

/* Each goes to a child of the current step, which it adds unless it is there already. */
gboolean nb_move_tree_play (NbMoveTree *self, NbMove move, GError **error);
void nb_move_tree_set_up (NbMoveTree *self, NbPosition *position);

/* Afterwards undo and redo both follow the line that leads to @step. */
void nb_move_tree_go_to (NbMoveTree *self, NbStep *step);

/* Removes the current step, which is not the root, with the moves that follow it, and goes back.
 * Games that were set up from there stay. */
void nb_move_tree_delete_current (NbMoveTree *self);

/* Adds a last child, reached by the legal @move, or set up if that is NULL. */
NbStep *nb_step_add_child (NbStep *parent, NbPosition *position, const NbMove *move);

/* An empty note is none. */
void nb_step_set_note (NbStep *self, const char *note);

/* Whether this move is known to have turned a win into a loss. */
gboolean nb_step_gave_away_win (const NbStep *self);

/* The step after @step in a walk of @top's branch that visits parents first, or NULL. */
NbStep *nb_step_walk (const NbStep *step, const NbStep *top);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbMoveTree, nb_move_tree_free)
