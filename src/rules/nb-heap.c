#include "rules/nb-heap.h"

gboolean
nb_heap_read_size (NbScanner *scanner, char letter, guint64 *size, GError **error)
{
  return nb_scanner_read_size (scanner, letter, NB_MAX_HEAP,
                               _ ("A heap holds at most 9223372036854775807 chips (2^63 − 1)."),
                               size, error);
}

gboolean
nb_heap_visit_smaller (const NbComponent *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 option = 0; option < heap->state; option++)
    if (!visit (option, data))
      return FALSE;
  return TRUE;
}

gboolean
nb_heap_check_smaller (const NbComponent *heap, guint64 option, GError **error)
{
  if (option == heap->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Take at least one chip."));
  if (option > heap->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    NB_NGETTEXT ("This heap has only %" PRIu64 " chip.",
                                 "This heap has only %" PRIu64 " chips.", heap->state),
                    heap->state);
  return TRUE;
}

char *
nb_heap_describe_move (const NbComponent *heap, guint64 option)
{
  /* Translators: a move, which takes this many chips from a heap. */
  return g_strdup_printf (_ ("Take %" PRIu64), heap->state - option);
}

guint64
nb_heap_get_size (const NbComponent *heap)
{
  return heap->state;
}
