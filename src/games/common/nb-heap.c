#include "games/common/nb-heap.h"

static const char too_many_chips[] =
    N_ ("A heap holds at most 9223372036854775807 chips (2^63 − 1).");

gboolean
nb_heap_read_size (NbScanner *scanner, NbTerm *heap, GError **error)
{
  return nb_scanner_read_size (scanner, NB_MAX_HEAP, _ (too_many_chips), &heap->state, error);
}

gboolean
nb_heap_take (const NbTerm *heap, guint64 count, NbOption *option, GError **error)
{
  if (count == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Take at least one chip."));
  if (count > heap->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    NB_NGETTEXT ("This heap has only %" PRIu64 " chip.",
                                 "This heap has only %" PRIu64 " chips.", heap->state),
                    heap->state);
  *option = nb_option_of (count, heap->state - count);
  return TRUE;
}

char *
nb_heap_describe_move (const NbTerm *heap, guint offset, guint64 count)
{
  /* Translators: a move, which takes this many chips from a heap. */
  return g_strdup_printf (_ ("take %" PRIu64), count);
}

guint64
nb_heap_get_size (const NbTerm *heap)
{
  return heap->state;
}

gboolean
nb_heap_resize (NbTerm *heap, guint64 size, GError **error)
{
  if (size > NB_MAX_HEAP)
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_many_chips));
  heap->state = size;
  return TRUE;
}

guint64
nb_heap_get_most (const NbTerm *heap)
{
  return NB_MAX_HEAP;
}

static const char too_many_for_a_small_heap[] =
    N_ ("In this game a heap holds at most 10000 chips.");

void
nb_named_heap_format (const NbTerm *heap, GString *text)
{
  g_string_append_printf (text, "%s(%" PRIu64 ")", nb_term_game (heap)->names[0].word, heap->state);
}

char *
nb_named_heap_format_rules (const NbRules *rules)
{
  return g_strdup (rules->game->names[0].word);
}

gboolean
nb_small_heap_read_size (NbScanner *scanner, guint64 *size, GError **error)
{
  return nb_scanner_read_size (scanner, NB_MAX_SMALL_HEAP, _ (too_many_for_a_small_heap), size,
                               error);
}

gboolean
nb_small_heap_check_size (guint64 size, GError **error)
{
  return size <= NB_MAX_SMALL_HEAP
         || nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_many_for_a_small_heap));
}

gboolean
nb_small_heap_resize (NbTerm *heap, guint64 size, GError **error)
{
  return nb_small_heap_check_size (size, error) && nb_heap_resize (heap, size, error);
}

guint64
nb_small_heap_get_most (const NbTerm *heap)
{
  return NB_MAX_SMALL_HEAP;
}

void
nb_heap_randomise (NbTerm *heap, guint size, GRand *rand)
{
  nb_term_resize (heap, 2 + g_rand_int_range (rand, size / 2 + 1, size + 1), NULL);
}
