#include "games/nim/nb-nim.h"

#include "core/nb-nim-product.h"
#include "games/common/nb-heap.h"
#include "games/nim/nb-nim-art.h"

static const NbRules rules = { &nb_game_nim };

static gboolean
refuse_leading_zero (const NbScanner *scanner, GError **error)
{
  g_autofree char *digits = nb_scanner_get_text (scanner, 0, nb_scanner_count_digits (scanner, 0));
  const char *heap = digits + MIN (strspn (digits, "0"), strlen (digits) - 1);

  if (strspn (digits, "01") < strlen (digits))
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
        _ ("“%s” starts with a zero. Write N%s for a heap, or J and only the digits 0 and 1 for a Jim row."),
        digits, heap);
  return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
                          _ ("“%s” could be a Jim row or a heap. Write J%s or N%s."), digits,
                          digits, heap);
}

/* "*" is ∗1 and "*3" is ∗3. "2 * 3" is refused, since it could mean a product. */
static gboolean
parse_star (NbScanner *scanner, NbTerm *heap, GError **error)
{
  guint gap = nb_scanner_count_spaces (scanner, 1);
  gboolean follows_number = scanner->at >= 2 && nb_scanner_peek_typed (scanner, -1) == ' '
                            && g_unichar_isdigit (nb_scanner_peek_typed (scanner, -2));
  gboolean has_size =
      nb_scanner_is_digit (scanner, 1 + gap) || nb_scanner_peek (scanner, 1 + gap) == '_'
      || nb_scanner_peek (scanner, 1 + gap) == '{' || nb_scanner_peek (scanner, 1 + gap) == '-';

  if (follows_number && gap > 0 && has_size)
    return nb_scanner_fail (
        scanner, scanner->at, error, NB_ERROR_AMBIGUOUS,
        _ ("This star could multiply, or stand for a heap. Put “+” between the terms of a sum."));
  scanner->at++;
  heap->state = 1;
  return !has_size || nb_heap_read_size (scanner, heap, error);
}

/* As in "(101)₂". */
static gboolean
is_bracketed_number (const NbScanner *scanner)
{
  return nb_scanner_peek (scanner, 0) == '(' && nb_scanner_is_number (scanner);
}

static gboolean
parse_factor (NbScanner *scanner, NbTerm *heap, GError **error)
{
  heap->rules = &rules;
  if (nb_scanner_peek (scanner, 0) == '*')
    return parse_star (scanner, heap, error);
  if (nb_scanner_peek (scanner, 0) == '0' && nb_scanner_is_digit (scanner, 1)
      && !nb_scanner_has_base (scanner))
    return refuse_leading_zero (scanner, error);
  nb_scanner_take (scanner, 'n');
  return nb_heap_read_size (scanner, heap, error);
}

static gboolean
take_product_sign (NbScanner *scanner)
{
  guint gap = nb_scanner_count_spaces (scanner, 0);

  if (nb_scanner_peek (scanner, gap) != NB_CIRCLED_TIMES)
    return FALSE;
  scanner->at += gap + 1 + nb_scanner_count_spaces (scanner, gap + 1);
  return TRUE;
}

static gboolean
starts_factor (const NbScanner *scanner)
{
  return nb_scanner_is_number (scanner) || nb_scanner_peek (scanner, 0) == '*'
         || (nb_scanner_peek (scanner, 0) == 'n' && !nb_scanner_is_letter (scanner, 1));
}

/* One heap, or the nim product of several. */
static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *heap, GError **error)
{
  guint start = scanner->at;

  if (!parse_factor (scanner, heap, error))
    return FALSE;
  while (take_product_sign (scanner))
    {
      NbTerm factor = { 0 };

      if (!starts_factor (scanner))
        return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                                _ ("A nim product has a Nim heap on each side, as in *6 ⊗ *21."));
      if (!parse_factor (scanner, &factor, error))
        return FALSE;
      heap->state = nb_nim_product (heap->state, factor.state);
    }
  return heap->state <= NB_MAX_HEAP
         || nb_scanner_fail (
             scanner, start, error, NB_ERROR_LIMIT,
             _ ("This nim product is larger than the largest heap, which has 2^63 − 1 chips."));
}

static void
format (const NbTerm *heap, GString *text)
{
  g_string_append_printf (text, "N%" PRIu64, heap->state);
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 left = 0; left < heap->state; left++)
    if (!visit (&(NbOption){ heap->state - left, 1, { left } }, data))
      return FALSE;
  return TRUE;
}

static guint64
find_move (const NbTerm *heap, guint64 left)
{
  return heap->state - left;
}

NbTerm
nb_nim_heap (guint64 chips)
{
  return (NbTerm){ &rules, chips };
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, nb_heap_get_size, nb_heap_resize,
    nb_heap_get_most },
  { 0 },
};

static void
randomise (NbTerm *heap, guint size, GRand *rand)
{
  heap->state = g_rand_int_range (rand, size / 3 + 1, size + 1);
}

const NbGame nb_game_nim = {
  .id = "nim",
  .name = N_ ("Nim"),
  .rule = N_ ("Take as many as you like from one heap, but at least one."),
  .noun = N_ ("Heap %s"),
  .examples = NB_EXAMPLES ("N4"),
  .names = NB_NAMES ({ "Nim", nb_heap_read_size, "N0" },
                     { "n" },
                     { "*" },
                     { "-" },
                     { "0" },
                     { "1" },
                     { "2" },
                     { "3" },
                     { "4" },
                     { "5" },
                     { "6" },
                     { "7" },
                     { "8" },
                     { "9" }),
  .recognises = is_bracketed_number,
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = nb_heap_take,
  .find_move = find_move,
  .describe_move = nb_heap_describe_move,
  .parameters = parameters,
  .randomise = randomise,
  .theory.get_nimber = nb_heap_get_size,
  .theory.likeness = NB_LIKE_NIM_MOVE_FOR_MOVE,
  .theory.longest_game = nb_heap_get_size,
  .art = &nb_nim_art,
};
