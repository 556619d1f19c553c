#pragma once

/* Positions in a fixed order, for a sweep to value. A range never changes, so any thread may hold
 * it. */

#include "core/nb-position.h"

#define NB_MOST_AXES 3

/* A number of one term, and the values that it runs through. */
typedef struct
{
  guint term;
  const NbParameter *parameter;
  guint64 first;
  guint length;
} NbAxis;

/* What its numbers mean in @position, or NULL if that needs no saying. */
static inline const char *
nb_axis_explain (const NbAxis *self, const NbPosition *position)
{
  return self->parameter->explain != NULL ? self->parameter->explain (&position->terms[self->term])
                                          : NULL;
}

/* Visits the states of one size of a game, always in the same order. */
typedef gboolean (*NbStateLister) (guint size, NbStateVisitor visit, gpointer data);

/* It has axes, or a list, or states. */
typedef struct
{
  guint64 length;
  NbPosition *base; /* What the axes or the states vary. NULL for a list. */
  guint n_axes;
  NbAxis axes[NB_MOST_AXES]; /* Indexes count along the first, and then along the next. */
  GPtrArray *list;
  NbStateLister list_states;
  guint size;
} NbRange;

/* The axes must differ. */
NbRange *nb_range_new (NbPosition *base, const NbAxis *axes, guint n_axes);

/* The block of up to @side values each way that @base lies in. Of the axes it reads only the terms
 * and the parameters. */
NbRange *nb_range_new_around (NbPosition *base, const NbAxis *axes, guint n_axes, guint side);

/* Takes over @positions. */
NbRange *nb_range_new_list (GPtrArray *positions);

/* All @count states of a size, each as the only term of a position in normal play. They can be
 * visited, but not asked for by index. */
NbRange *
nb_range_new_states (const NbRules *rules, NbStateLister list_states, guint size, guint64 count);

NbRange *nb_range_ref (NbRange *self);
void nb_range_unref (NbRange *self);

/* Where @index lies on an axis. */
guint64 nb_range_get_number (const NbRange *self, guint64 index, guint axis);

/* The index of the base, in a range that is around it. */
guint64 nb_range_find_base (const NbRange *self);

/* Whether two ranges with axes have the same position at each index. */
gboolean nb_range_equal (const NbRange *a, const NbRange *b);

/* A new reference, or NULL where the numbers make no position. */
NbPosition *nb_range_get_position (const NbRange *self, guint64 index);

/* @position is changed in place for the next index, so it must not be kept. Return FALSE to stop.
 */
typedef gboolean (*NbRangeVisitor) (NbPosition *position, guint64 index, gpointer data);

/* Visits the positions in order, in memory that does not grow. Returns FALSE if it was stopped. */
gboolean nb_range_visit (const NbRange *self, NbRangeVisitor visit, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbRange, nb_range_unref)
