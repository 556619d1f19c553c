#include "solver/reason/nb-heaps.h"

#include "core/nb-words.h"
#include "solver/reason/nb-explain-private.h"

typedef struct
{
  GArray *heaps;
  guint term;
} Listing;

static void
add_heap (guint64 place, guint64 chips, gpointer data)
{
  Listing *listing = data;
  NbHeap heap = { nb_stretch (listing->term, place, place), chips, place };

  g_array_append_val (listing->heaps, heap);
}

GArray *
nb_heaps_list (NbSolver *solver, const NbPosition *position)
{
  g_autoptr (GArray) heaps = g_array_new (FALSE, FALSE, sizeof (NbHeap));

  for (guint term = 0; term < position->n_terms; term++)
    {
      const NbTheory *theory = nb_term_theory (&position->terms[term]);
      g_autoptr (GArray) parts = nb_term_list_parts (&position->terms[term]);

      if (theory->visit_heaps != NULL)
        theory->visit_heaps (&position->terms[term], add_heap, &(Listing){ heaps, term });
      for (guint i = 0; theory->visit_heaps == NULL && i < parts->len; i++)
        {
          const NbTerm *part = &g_array_index (parts, NbTerm, i);
          NbHeap heap = { { term, i }, nb_recall_nimber (solver, part), part->state };

          if (heap.chips == NB_UNKNOWN)
            return NULL;
          g_array_append_vals (heaps, &heap, nb_term_can_move (part));
        }
    }
  return g_steal_pointer (&heaps);
}

guint64
nb_heaps_add (const GArray *heaps)
{
  guint64 sum = 0;

  for (guint i = 0; i < heaps->len; i++)
    sum ^= nb_heaps_get (heaps, i).chips;
  return sum;
}

guint64
nb_heaps_get_largest (const GArray *heaps)
{
  guint64 largest = 0;

  for (guint i = 0; i < heaps->len; i++)
    largest = MAX (largest, nb_heaps_get (heaps, i).chips);
  return largest;
}

GArray *
nb_heaps_list_sizes (const GArray *heaps)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < heaps->len; i++)
    if (nb_heaps_get (heaps, i).chips > 0)
      nb_append_state (nb_heaps_get (heaps, i).chips, sizes);
  g_array_sort (sizes, nb_compare_states);
  return sizes;
}

gboolean
nb_heaps_are_twins (const GArray *heaps)
{
  g_autoptr (GArray) sizes = nb_heaps_list_sizes (heaps);

  for (guint i = 0; i + 1 < sizes->len; i += 2)
    if (g_array_index (sizes, guint64, i) != g_array_index (sizes, guint64, i + 1))
      return FALSE;
  return sizes->len % 2 == 0;
}

/* A part keeps its rank in its term while those before it are untouched. A stretch keeps its
 * place. */
static gboolean
has_survived (NbHeap heap, const GArray *after)
{
  for (guint i = 0; i < after->len; i++)
    {
      NbHeap other = nb_heaps_get (after, i);

      if (other.subject.term == heap.subject.term && other.subject.part == heap.subject.part
          && other.identity == heap.identity && other.chips == heap.chips)
        return TRUE;
    }
  return FALSE;
}

/* That is the first part to differ. But turning coins may change several heads, and counts as a
 * move in the last. */
NbHeap
nb_heaps_find_changed (const NbPosition *position,
                       NbMove move,
                       const GArray *before,
                       const GArray *after)
{
  const NbTerm *term = &position->terms[move.term];
  guint (*find_part) (const NbTerm *, guint64) = nb_term_theory (term)->find_part;
  NbHeap changed = { { move.term } };

  for (guint i = 0; i < before->len; i++)
    {
      NbHeap heap = nb_heaps_get (before, i);

      if (heap.subject.term != move.term
          || (find_part != NULL ? heap.subject.part != find_part (term, move.code)
                                : has_survived (heap, after)))
        continue;
      changed = heap;
      if (!heap.subject.is_stretch)
        break;
    }
  return changed;
}

char *
nb_heaps_name (const GArray *heaps)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < heaps->len; i++)
    nb_append_state (nb_heaps_get (heaps, i).chips, sizes);
  return heaps->len > 0 && heaps->len <= NB_MOST_HEAPS_LISTED ? nb_words_for_numbers (sizes) : NULL;
}

void
nb_heaps_show (NbReason *reason, const GArray *heaps, NbCueKind kind)
{
  for (guint i = 0; i < heaps->len && heaps->len <= NB_MOST_HEAPS_SHOWN; i++)
    nb_reason_cue (reason, (NbCue){ kind, nb_heaps_get (heaps, i).subject,
                                    .number = nb_heaps_get (heaps, i).chips,
                                    .stressed = kind == NB_CUE_GROUPS ? nb_heaps_add (heaps) : 0 });
}
