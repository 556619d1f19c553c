#include "session/game/nb-move-tree.h"

/* A game that is set up starts afresh, wherever its position came from. */
static NbStep *
step_new (NbPosition *position, gboolean is_set_up)
{
  NbStep *step = g_new0 (NbStep, 1);

  step->position =
      is_set_up && position->start != position
          ? nb_position_new (position->terms, position->n_terms, position->misere, NULL)
          : nb_position_ref (position);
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
      g_free (step->note);
      g_free (step);
      step = parent;
    }
}

static NbMoveTree *
tree_new (NbStep *root)
{
  NbMoveTree *self = g_new0 (NbMoveTree, 1);

  self->root = self->current = root;
  return self;
}

NbMoveTree *
nb_move_tree_new (NbPosition *position)
{
  return tree_new (step_new (position, TRUE));
}

NbMoveTree *
nb_move_tree_new_midway (NbPosition *position)
{
  return tree_new (step_new (position, FALSE));
}

void
nb_move_tree_free (NbMoveTree *self)
{
  free_branch (self->root);
  g_free (self);
}

static void
adopt (NbStep *parent, NbStep *child)
{
  child->parent = parent;
  child->next_sibling = NULL;
  if (parent->last_child != NULL)
    parent->last_child->next_sibling = child;
  else
    parent->first_child = parent->last_visited = child;
  parent->last_child = child;
}

static void
detach (NbStep *step)
{
  NbStep *parent = step->parent;
  NbStep *visited = parent->last_visited;
  NbStep *next = parent->first_child;

  parent->first_child = parent->last_child = parent->last_visited = NULL;
  while (next != NULL)
    {
      NbStep *child = next;

      next = child->next_sibling;
      if (child != step)
        adopt (parent, child);
    }
  if (visited != step)
    parent->last_visited = visited;
}

NbStep *
nb_step_add_child (NbStep *parent, NbPosition *position, const NbMove *move)
{
  NbStep *child = step_new (position, move == NULL);

  if (move != NULL)
    {
      child->move = *move;
      child->ply = parent->ply + 1;
      child->set_up = parent->set_up;
    }
  adopt (parent, child);
  return child;
}

NbMoveTree *
nb_move_tree_copy (const NbMoveTree *self)
{
  NbMoveTree *copy = nb_move_tree_new (self->root->position);
  const NbStep *previous = self->root;
  NbStep *twin = copy->root;

  for (const NbStep *step = self->root; step != NULL; step = nb_step_walk (step, self->root))
    {
      if (step != self->root)
        {
          for (; previous != step->parent && twin->parent != NULL; previous = previous->parent)
            twin = twin->parent;
          twin = nb_step_add_child (twin, step->position, step->ply > 0 ? &step->move : NULL);
          if (step->parent->last_visited == step)
            twin->parent->last_visited = twin;
        }
      twin->note = g_strdup (step->note);
      twin->outcome = step->outcome;
      if (step == self->current)
        copy->current = twin;
      previous = step;
    }
  return copy;
}

/* @move is NULL for a set-up. */
static void
enter (NbMoveTree *self, NbPosition *position, const NbMove *move)
{
  NbStep *parent = self->current;
  NbStep *child = parent->first_child;

  while (child != NULL
         && !(move != NULL ? child->ply > 0 && nb_move_equal (child->move, *move)
                           : child->ply == 0 && nb_position_equal (child->position, position)))
    child = child->next_sibling;
  self->current = parent->last_visited =
      child != NULL ? child : nb_step_add_child (parent, position, move);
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

void
nb_move_tree_delete_current (NbMoveTree *self)
{
  NbStep *top = self->current;
  g_autoptr (GPtrArray) games = g_ptr_array_new ();

  g_return_if_fail (top->parent != NULL);

  for (NbStep *step = top->first_child; step != NULL; step = nb_step_walk (step, top))
    if (step->ply == 0 && step->parent->set_up == top->set_up)
      g_ptr_array_add (games, step);
  for (guint i = 0; i < games->len; i++)
    {
      detach (games->pdata[i]);
      adopt (top->parent, games->pdata[i]);
    }
  self->current = top->parent;
  detach (top);
  free_branch (top);
}

void
nb_step_set_note (NbStep *self, const char *note)
{
  g_free (self->note);
  self->note = *note != '\0' ? g_strdup (note) : NULL;
}

gboolean
nb_step_gave_away_win (const NbStep *self)
{
  return self->ply > 0 && self->parent->outcome == NB_OUTCOME_N && self->outcome == NB_OUTCOME_N;
}
