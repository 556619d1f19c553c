#pragma once

/* The Nim heaps that a position plays like. */

#include "core/nb-reason.h"
#include "solver/nb-solver.h"

#define NB_MOST_HEAPS_LISTED 8
#define NB_MOST_HEAPS_SHOWN 24

typedef struct
{
  NbSubject subject;
  guint64 chips;
  guint64 identity; /* What tells it from the other heaps of its term, before and after a move. */
} NbHeap;

/* An array of NbHeap, or NULL if some nimber is out of reach. */
GArray *nb_heaps_list (NbSolver *solver, const NbPosition *position);

static inline NbHeap
nb_heaps_get (const GArray *heaps, guint index)
{
  return g_array_index (heaps, NbHeap, index);
}

/* Their nim-sum. */
guint64 nb_heaps_add (const GArray *heaps);

guint64 nb_heaps_get_largest (const GArray *heaps);

/* The sizes of those that are not empty, from the smallest, as an array of guint64. */
GArray *nb_heaps_list_sizes (const GArray *heaps);

/* Whether those that are not empty pair off into equal ones. */
gboolean nb_heaps_are_twins (const GArray *heaps);

/* The heap of @before that a move in @term was made in. The move must change the nim-sum. */
NbHeap nb_heaps_find_changed (const NbPosition *position,
                              NbMove move,
                              const GArray *before,
                              const GArray *after);

/* "3, 5 and 8", or NULL if there are none, or too many to read. */
char *nb_heaps_name (const GArray *heaps);

/* Gives the last sentence a cue of that kind for each. */
void nb_heaps_show (NbReason *reason, const GArray *heaps, NbCueKind kind);
