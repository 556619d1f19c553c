#include "study/nb-range.h"

NbRange *
nb_range_new (NbPosition *base, const NbAxis *axes, guint n_axes)
{
  NbRange range = { 1, nb_position_ref (base), n_axes };

  g_assert (n_axes >= 1 && n_axes <= NB_MOST_AXES);
  for (guint i = 0; i < n_axes; i++)
    {
      range.axes[i] = axes[i];
      range.length *= axes[i].length;
    }
  return g_atomic_rc_box_dup (sizeof range, &range);
}

NbRange *
nb_range_new_around (NbPosition *base, const NbAxis *axes, guint n_axes, guint side)
{
  NbAxis placed[NB_MOST_AXES];

  for (guint i = 0; i < n_axes; i++)
    {
      const NbTerm *term = &base->terms[axes[i].term];
      const NbParameter *parameter = axes[i].parameter;
      guint64 least = parameter->get_least != NULL ? parameter->get_least (term) : 0;
      guint64 first = least + (parameter->get (term) - least) / side * side;

      placed[i] = (NbAxis){ axes[i].term, parameter, first,
                            MIN (parameter->get_most (term) - first, side - 1) + 1 };
    }
  return nb_range_new (base, placed, n_axes);
}

NbRange *
nb_range_new_list (GPtrArray *positions)
{
  NbRange range = { positions->len, .list = positions };

  return g_atomic_rc_box_dup (sizeof range, &range);
}

static gboolean
take_state (guint64 state, gpointer term)
{
  ((NbTerm *) term)->state = state;
  return FALSE;
}

NbRange *
nb_range_new_states (const NbRules *rules, NbStateLister list_states, guint size, guint64 count)
{
  NbRange range = { count, .list_states = list_states, .size = size };
  NbTerm first = { rules };

  list_states (size, take_state, &first);
  range.base = nb_position_new (&first, 1, FALSE, NULL);
  return g_atomic_rc_box_dup (sizeof range, &range);
}

NbRange *
nb_range_ref (NbRange *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbRange *self = data;

  g_clear_pointer (&self->base, nb_position_unref);
  g_clear_pointer (&self->list, g_ptr_array_unref);
}

void
nb_range_unref (NbRange *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint64
nb_range_get_number (const NbRange *self, guint64 index, guint axis)
{
  for (guint i = 0; i < axis; i++)
    index /= self->axes[i].length;
  return self->axes[axis].first + index % self->axes[axis].length;
}

guint64
nb_range_find_base (const NbRange *self)
{
  guint64 index = 0;

  for (const NbAxis *axis = self->axes + self->n_axes; axis-- > self->axes;)
    index =
        index * axis->length + axis->parameter->get (&self->base->terms[axis->term]) - axis->first;
  return index;
}

gboolean
nb_range_equal (const NbRange *a, const NbRange *b)
{
  g_autoptr (NbPosition) corner = nb_range_get_position (a, 0);
  g_autoptr (NbPosition) other_corner = nb_range_get_position (b, 0);

  for (guint i = 0; i < NB_MOST_AXES; i++)
    if (a->axes[i].term != b->axes[i].term || a->axes[i].parameter != b->axes[i].parameter
        || a->axes[i].length != b->axes[i].length)
      return FALSE;
  return corner != NULL && other_corner != NULL && nb_position_equal (corner, other_corner);
}

static NbPosition *
copy_base (const NbRange *self)
{
  return nb_position_new (self->base->terms, self->base->n_terms, self->base->misere, NULL);
}

/* Turns a copy of the base into the position at @index, if there is one. */
static gboolean
go_to (const NbRange *self, guint64 index, NbPosition *position)
{
  memcpy (position->terms, self->base->terms, position->n_terms * sizeof (NbTerm));
  for (guint i = 0; i < self->n_axes; i++)
    if (!self->axes[i].parameter->set (&position->terms[self->axes[i].term],
                                       nb_range_get_number (self, index, i), NULL))
      return FALSE;
  return TRUE;
}

NbPosition *
nb_range_get_position (const NbRange *self, guint64 index)
{
  g_autoptr (NbPosition) position = NULL;

  g_return_val_if_fail (index < self->length && self->list_states == NULL, NULL);

  if (self->list != NULL)
    return nb_position_ref (self->list->pdata[index]);
  position = copy_base (self);
  return go_to (self, index, position) ? g_steal_pointer (&position) : NULL;
}

typedef struct
{
  NbPosition *position;
  guint64 index;
  NbRangeVisitor visit;
  gpointer data;
} Walk;

static gboolean
visit_state (guint64 state, gpointer data)
{
  Walk *walk = data;

  walk->position->terms[0].state = state;
  return walk->visit (walk->position, walk->index++, walk->data);
}

gboolean
nb_range_visit (const NbRange *self, NbRangeVisitor visit, gpointer data)
{
  g_autoptr (NbPosition) position = self->list == NULL ? copy_base (self) : NULL;

  if (self->list_states != NULL)
    return self->list_states (self->size, visit_state, &(Walk){ position, 0, visit, data });
  for (guint64 index = 0; index < self->length; index++)
    if (self->list != NULL ? !visit (self->list->pdata[index], index, data)
                           : go_to (self, index, position) && !visit (position, index, data))
      return FALSE;
  return TRUE;
}
