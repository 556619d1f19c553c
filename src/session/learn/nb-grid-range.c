#include "session/learn/nb-grid-range.h"

static guint64
get_number (const NbTerm *term)
{
  return nb_term_get_counter (term)->get (term);
}

/* Whether @last has terms of the same games as @first, and is no smaller. */
static gboolean
is_alike (const NbPosition *first, const NbPosition *last)
{
  if (last == NULL || last->n_terms != first->n_terms || last->n_terms > NB_MOST_AXES)
    return FALSE;
  for (guint i = 0; i < last->n_terms; i++)
    if (nb_term_game (&last->terms[i]) != nb_term_game (&first->terms[i])
        || nb_term_find_parameter (&last->terms[i], NB_PARAMETER_SIZE) == NULL)
      return FALSE;
  return get_number (&last->terms[0]) >= get_number (&first->terms[0]);
}

static gboolean
count_cell (NbPosition *position, guint64 index, gpointer count)
{
  return index == (*(guint64 *) count)++;
}

static gboolean
has_no_gap (const NbRange *range)
{
  guint64 count = 0;

  return nb_range_visit (range, count_cell, &count) && count == range->length;
}

static guint64
get_least (const NbParameter *parameter, const NbTerm *term)
{
  return parameter->get_least != NULL ? parameter->get_least (term) : 0;
}

/* Returns how many there are. Their lengths are left at 0. */
static guint
list_axes (const NbPosition *last, NbAxis axes[NB_MOST_AXES])
{
  guint count = 0;

  for (; count < last->n_terms; count++)
    axes[count] = (NbAxis){ count, nb_term_get_counter (&last->terms[count]) };
  if (count == 1 && nb_term_find_axis (last->terms, 1) != NULL)
    axes[count++] = (NbAxis){ 0, nb_term_find_axis (last->terms, 1) };
  for (guint i = 0; i < count; i++)
    axes[i].first = get_least (axes[i].parameter, &last->terms[axes[i].term]);
  return count;
}

NbRange *
nb_grid_range_new (const NbPosition *first, const NbPosition *last, guint most)
{
  g_autoptr (NbPosition) base = NULL;
  g_autoptr (NbRange) range = NULL;
  NbAxis axes[NB_MOST_AXES];
  guint n_axes;

  if (!is_alike (first, last))
    return NULL;
  n_axes = list_axes (last, axes);
  for (NbAxis *axis = axes; axis < axes + n_axes; axis++)
    {
      guint64 start = axis->parameter->get (&first->terms[axis->term]);
      guint64 end = axis->parameter->get (&last->terms[axis->term]);

      axis->first = start <= end ? start : axis->first;
      axis->length = MIN (end - axis->first, most) + 1;
    }
  base = nb_position_new (last->terms, last->n_terms, first->misere, NULL);
  range = nb_range_new (base, axes, n_axes);
  return range->length <= most && has_no_gap (range) ? g_steal_pointer (&range) : NULL;
}

NbPosition *
nb_grid_find_first (const NbPosition *last)
{
  NbAxis axes[NB_MOST_AXES];
  guint n_axes = is_alike (last, last) ? list_axes (last, axes) : 0;

  /* Some games have no size 0. */
  for (guint raised = 0; n_axes > 0 && raised < 2; raised++)
    {
      g_autoptr (NbPosition) first =
          nb_position_new (last->terms, last->n_terms, last->misere, NULL);
      g_autoptr (NbRange) range = NULL;

      for (guint i = 0; i < n_axes; i++)
        axes[i].parameter->set (&first->terms[axes[i].term], axes[i].first + (i == 0 ? raised : 0),
                                NULL);
      range = nb_grid_range_new (first, last, NB_MOST_CELLS);
      if (range != NULL && range->axes[0].first <= axes[0].first + raised)
        return g_steal_pointer (&first);
    }
  return NULL;
}

/* A game with no axis grows fast, so it goes only a little further. */
static void
grow (NbTerm *term, const NbParameter *parameter, guint factor)
{
  guint64 number = parameter->get (term), wanted = factor * (number + 1) - 1;

  if (parameter->get_most == NULL)
    {
      parameter->set (term, number + factor, NULL);
      return;
    }
  /* A row holds a larger number only if it is longer. */
  for (guint i = 1; i < factor && !(parameter->uses & NB_PARAMETER_SIZE); i++)
    if (parameter->get_most (term) < wanted)
      nb_term_resize (term, nb_term_get_size (term) + 1, NULL);
  parameter->set (term, MIN (wanted, parameter->get_most (term)), NULL);
}

NbPosition *
nb_grid_find_search (const NbPosition *first, const NbPosition *last)
{
  NbAxis axes[NB_MOST_AXES];
  guint n_axes = list_axes (last, axes);

  for (guint factor = 4; factor > 1; factor--)
    {
      g_autoptr (NbPosition) search =
          nb_position_new (last->terms, last->n_terms, last->misere, NULL);
      g_autoptr (NbRange) range = NULL;

      for (guint i = 0; i < n_axes; i++)
        grow (&search->terms[axes[i].term], axes[i].parameter, factor);
      range = nb_grid_range_new (first, search, NB_MOST_SEARCHED);
      if (range != NULL)
        return g_steal_pointer (&search);
    }
  return nb_position_new (last->terms, last->n_terms, last->misere, NULL);
}
