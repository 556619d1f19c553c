#include "games/common/nb-heap.h"

static gboolean
refuse_leading_zero (const NbScanner *scanner, GError **error)
{
  g_autoptr (GString) digits = g_string_new (NULL);
  const char *heap;

  while (nb_scanner_is_digit (scanner, digits->len))
    g_string_append_c (digits, (char) nb_scanner_peek (scanner, digits->len));
  heap = digits->str + MIN (strspn (digits->str, "0"), digits->len - 1);

  if (strspn (digits->str, "01") < digits->len)
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
        _ ("“%s” starts with a zero. Write N%s for a heap, or J and only the digits 0 and 1 for a Jim row."),
        digits->str, heap);
  return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
                          _ ("“%s” could be a Jim row or a heap. Write J%s or N%s."), digits->str,
                          digits->str, heap);
}

static gboolean
parse (NbScanner *scanner, NbTerm *heap, GError **error)
{
  if (nb_scanner_peek (scanner, 0) == '0' && nb_scanner_is_digit (scanner, 1))
    return refuse_leading_zero (scanner, error);

  if (!nb_scanner_take_word (scanner, "nim"))
    nb_scanner_take_any (scanner, "n*");
  return nb_heap_read_size (scanner, 'N', &heap->state, error);
}

static void
format (const NbTerm *heap, GString *text)
{
  g_string_append_printf (text, "N%" PRIu64, heap->state);
}

static void
randomise (NbTerm *heap, guint size, GRand *rand)
{
  heap->state = g_rand_int_range (rand, size / 3 + 1, size + 1);
}

const NbGame nb_game_nim = {
  .id = "nim",
  .name = N_ ("Nim"),
  .rule = N_ ("Take as many chips as you like from one heap."),
  .piece = N_ ("Heap %u"),
  .example = "N4",
  .initials = "n*-0123456789",
  .parse = parse,
  .format = format,
  .visit_moves = nb_heap_visit_smaller,
  .check_move = nb_heap_check_smaller,
  .describe_move = nb_heap_describe_move,
  .longest_game = nb_heap_get_size,
  .randomise = randomise,
  .get_size = nb_heap_get_size,
  .resize = nb_heap_resize,
  .get_last_state = nb_heap_get_last_state,
  .is_nim_heap = TRUE,
  .is_tame = TRUE,
};
