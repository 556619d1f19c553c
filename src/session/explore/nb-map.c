#include "session/explore/nb-map.h"

void
nb_map_init (NbMap *self, const NbPosition *position, const NbAxis *axes, guint n_axes)
{
  guint side = n_axes == 1 ? NB_MAP_LINE_LENGTH : NB_MAP_GRID_SIDE;

  *self = (NbMap){ .n_axes = n_axes, .n_cells = 1 };
  for (guint i = 0; i < n_axes; i++)
    {
      const NbTerm *term = &position->terms[axes[i].term];
      const NbParameter *parameter = axes[i].parameter;
      guint64 value = parameter->get (term), first = value - value % side;

      self->axes[i] = (NbAxis){ axes[i].term, parameter, first,
                                MIN (parameter->get_most (term) - first + 1, side) };
      self->current += (value - first) * self->n_cells;
      self->n_cells *= self->axes[i].length;
    }
}

guint64
nb_map_get_value (const NbMap *self, guint cell, guint axis)
{
  return self->axes[axis].first
         + (axis == 0 ? cell % self->axes[0].length : cell / self->axes[0].length);
}

NbPosition *
nb_map_get_position (const NbMap *self, const NbPosition *position, guint cell)
{
  NbPosition *result = nb_position_new (position->terms, position->n_terms, position->misere, NULL);

  for (guint axis = 0; axis < self->n_axes; axis++)
    self->axes[axis].parameter->set (&result->terms[self->axes[axis].term],
                                     nb_map_get_value (self, cell, axis), NULL);
  return result;
}

GPtrArray *
nb_map_list_positions (const NbMap *self, const NbPosition *position)
{
  GPtrArray *positions = nb_position_array_new ();

  for (guint cell = 0; cell < self->n_cells; cell++)
    g_ptr_array_add (positions, nb_map_get_position (self, position, cell));
  return positions;
}
