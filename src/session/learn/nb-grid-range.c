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
  if (last == NULL || last->n_terms != first->n_terms || last->n_terms > 2)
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

NbRange *
nb_grid_range_new (const NbPosition *first, const NbPosition *last, guint most)
{
  g_autoptr (NbPosition) base = NULL;
  g_autoptr (NbRange) range = NULL;
  guint top = first->n_terms - 1;
  const NbParameter *up;
  guint64 start;
  NbAxis axes[2];

  if (!is_alike (first, last))
    return NULL;
  start = get_number (first->terms);
  up = top > 0 ? nb_term_get_counter (&last->terms[top]) : nb_term_find_axis (last->terms, 1);
  axes[0] = (NbAxis){ 0, nb_term_get_counter (last->terms), start,
                      MIN (get_number (last->terms) - start, most) + 1 };
  if (up != NULL)
    axes[1] = (NbAxis){ top, up, 0, MIN (up->get (&last->terms[top]), most) + 1 };
  base = nb_position_new (last->terms, last->n_terms, first->misere, NULL);
  range = nb_range_new (base, axes, up != NULL ? 2 : 1);
  return range->length <= most && has_no_gap (range) ? g_steal_pointer (&range) : NULL;
}
