#include "session/nb-move-tree.h"

static NbStep *
step_new (NbPosition *position)
{
  NbStep *step = g_new0 (NbStep, 1);

  step->position = nb_position_ref (position);
  step->set_up = step;
  return step;
}

/* Without recursion, since a line may be very long. */
static void
free_branch (NbStep *top)
{
  const NbStep *end = top->parent;

  for (NbStep *step = top; step != end;)
    {
      NbStep *child = step->first_child;
      NbStep *parent = step->parent;

      if (child != NULL)
        {
          step->first_child = child->next_sibling;
          step = child;
          continue;
        }
      nb_position_unref (step->position);
      g_free (step);
      step = parent;
    }
}

NbMoveTree *
nb_move_tree_new (NbPosition *position)
{
  NbMoveTree *self = g_new0 (NbMoveTree, 1);

  self->root = self->current = step_new (position);
  return self;
}

void
nb_move_tree_free (NbMoveTree *self)
{
  free_branch (self->root);
  g_free (self);
}

/* @move is NULL for a set-up. */
static void
enter (NbMoveTree *self, NbPosition *position, const NbMove *move)
{
  NbStep *parent = self->current;
  NbStep **link = &parent->first_child;

  while (
      *link != NULL
      && !(((*link)->ply > 0) == (move != NULL) && nb_position_equal ((*link)->position, position)))
    link = &(*link)->next_sibling;

  if (*link == NULL)
    {
      *link = step_new (position);
      (*link)->parent = parent;
      if (move != NULL)
        {
          (*link)->move = *move;
          (*link)->ply = parent->ply + 1;
          (*link)->set_up = parent->set_up;
        }
    }
  self->current = parent->last_visited = *link;
}

gboolean
nb_move_tree_play (NbMoveTree *self, NbMove move, GError **error)
{
  g_autoptr (NbPosition) after = nb_position_play (self->current->position, move, error);

  if (after != NULL)
    enter (self, after, &move);
  return after != NULL;
}

void
nb_move_tree_set_up (NbMoveTree *self, NbPosition *position)
{
  if (!nb_position_equal (self->current->position, position))
    enter (self, position, NULL);
}

void
nb_move_tree_go_to (NbMoveTree *self, NbStep *step)
{
  self->current = step;
  for (; step->parent != NULL; step = step->parent)
    step->parent->last_visited = step;
}

NbStep *
nb_step_walk (const NbStep *step, const NbStep *top)
{
  if (step->first_child != NULL)
    return step->first_child;
  while (step != top && step->next_sibling == NULL)
    step = step->parent;
  return step != top ? step->next_sibling : NULL;
}
