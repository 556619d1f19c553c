#include "games/fibonacci/nb-fibonacci.h"

#include "core/nb-base.h"
#include "games/common/nb-heap-art.h"
#include "games/common/nb-heap.h"

#include <glib/gi18n.h>

static const NbRules rules = { &nb_game_fibonacci };
static const char *const keywords[] = { "Fibonacci", "Fibonacci Nim", NULL };

static guint64
make_state (guint64 size, guint64 limit)
{
  limit = MIN (limit, size);
  return limit + 1 == MAX (size, 1) ? size : (limit + 1) << 32 | size;
}

static guint64
get_size (const NbTerm *heap)
{
  return nb_fibonacci_get_size (heap->state);
}

static guint64
get_limit (const NbTerm *heap)
{
  return nb_fibonacci_get_limit (heap->state);
}

/* Without brackets, a second number could be a limit or another heap. */
static gboolean
parse (NbScanner *scanner, NbTerm *heap, GError **error)
{
  const char *usage = _ (
      "Write Fibonacci(20) for an opening, or Fibonacci(17,6) for a heap and the most that may be taken.");
  guint start = scanner->at, count;
  g_autoptr (GError) too_large = NULL;
  guint64 numbers[2];

  nb_scanner_take_name (scanner, keywords);
  if ((count = nb_scanner_read_list (scanner, numbers, nb_scanner_is_digit (scanner, 0) ? 1 : 2,
                                     usage, error))
      == 0)
    return FALSE;
  if (!nb_small_heap_check_size (numbers[0], &too_large))
    return nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s", too_large->message);
  *heap = (NbTerm){ &rules, count == 2 ? make_state (numbers[0], numbers[1]) : numbers[0] };
  return TRUE;
}

static void
format (const NbTerm *heap, GString *text)
{
  g_string_append_printf (text, "Fibonacci(%" PRIu64 ",%" PRIu64 ")", get_size (heap),
                          get_limit (heap));
}

static char *
format_rules (const NbRules *unused)
{
  return g_strdup (keywords[0]);
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 take = 1; take <= get_limit (heap); take++)
    if (!visit (&(NbOption){ take, 1, { make_state (get_size (heap) - take, 2 * take) } }, data))
      return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *heap, guint64 take, NbOption *option, GError **error)
{
  if (!nb_heap_take (&(NbTerm){ &rules, get_size (heap) }, take, option, error))
    return FALSE;
  if (take > get_limit (heap))
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    NB_NGETTEXT ("You may take at most %" PRIu64 " chip now.",
                                 "You may take at most %" PRIu64 " chips now.", get_limit (heap)),
                    get_limit (heap));
  option->states[0] = make_state (get_size (heap) - take, 2 * take);
  return TRUE;
}

static guint64
longest_game (const NbTerm *heap)
{
  return get_limit (heap) > 0 ? get_size (heap) : 0;
}

/* A heap that nobody has moved in yet stays that way. */
static gboolean
set_size (NbTerm *heap, guint64 size, GError **error)
{
  if (!nb_small_heap_check_size (size, error))
    return FALSE;
  heap->state = heap->state == get_size (heap) ? size : make_state (size, get_limit (heap));
  return TRUE;
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_size, set_size, nb_small_heap_draw_size,
    nb_small_heap_get_most },
  { 0 },
};

static char *
describe (const NbRemains *remains)
{
  guint size = get_size (remains->terms);

  return g_strdup_printf (NB_NGETTEXT ("%u chip, limit %u", "%u chips, limit %u", size), size,
                          (guint) get_limit (remains->terms));
}

static const NbArt art = { NB_HEAP_ART (0xF08A3C), .fill = nb_heap_art_fill_by_moves,
                           .describe = describe, .has_changing_counts = TRUE };

const NbGame nb_game_fibonacci = {
  .id = "fibonacci",
  .name = N_ ("Fibonacci Nim"),
  .rule = N_ (
      "Take at most twice as many chips as were last taken from that heap. The first move cannot take them all."),
  .noun = N_ ("Heap %s"),
  .example = "Fibonacci(10,9)",
  .group = NB_GROUP_HEAPS,
  .keywords = keywords,
  .parse = parse,
  .format = format,
  .format_rules = format_rules,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = nb_heap_describe_move,
  .parameters = parameters,
  .theory.longest_game = longest_game,
  .theory.method = &nb_fibonacci_method,
  .art = &art,
};
