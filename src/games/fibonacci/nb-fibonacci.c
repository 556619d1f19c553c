/* Fibonacci Nim: take at most twice what was last taken. The low half of the state is the heap. The
 * high half is 1 more than the most that may be taken, or 0 for all but one chip, as at the
 * opening. So the state of an opening is its size. */

#include "core/nb-base.h"
#include "games/common/nb-heap-art.h"
#include "games/common/nb-heap.h"
#include "games/fibonacci/nb-fibonacci-reason.h"
#include "solver/nb-method.h"

#include <glib/gi18n.h>

#define HEAPS_BETWEEN_POLLS 16

extern const NbGame nb_game_fibonacci;
static const NbRules rules = { &nb_game_fibonacci };

static guint
size_of (guint64 state)
{
  return (guint32) state;
}

static guint
limit_of (guint64 state)
{
  return (state >> 32 != 0 ? state >> 32 : MAX (state, 1)) - 1;
}

static guint64
make_state (guint64 size, guint64 limit)
{
  limit = MIN (limit, size);
  return limit + 1 == MAX (size, 1) ? size : (limit + 1) << 32 | size;
}

static guint64
get_size (const NbTerm *heap)
{
  return size_of (heap->state);
}

static guint64
get_limit (const NbTerm *heap)
{
  return limit_of (heap->state);
}

/* Without brackets, a second number could be a limit or another heap. */
static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *heap, GError **error)
{
  const char *usage = _ (
      "Write Fibonacci(20) for an opening, or Fibonacci(17,6) for a heap and the most that may be taken.");
  guint start = scanner->at, count;
  g_autoptr (GError) too_large = NULL;
  guint64 numbers[2];

  nb_game_take_keyword (game, scanner);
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

static gboolean
explain (NbReason *reason, guint term, const GArray *wins)
{
  if (nb_position_count_live_terms (reason->position, NULL) > 1)
    return FALSE;
  nb_fibonacci_explain (reason, term, get_limit (&reason->position->terms[term]));
  return TRUE;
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

/* A higher limit only adds options, so it never lowers a heap's nimber. Each heap therefore needs
 * just the limits at which its nimber rises, and there are few of those. */
typedef struct
{
  NbCache cache;
  NbBuffer
      rises; /* Of guint32: for each heap in turn, the least limit for nimber 1, 2 and so on. */
  NbBuffer starts; /* Of guint32: where each heap's stretch of those starts, and then their end. */
  guint n_rises, n_heaps;
} Table;

static guint
find_nimber (const Table *self, guint size, guint limit)
{
  const guint32 *starts = self->starts.items, *rises = self->rises.items;
  guint end = starts[size + 1];

  while (end > starts[size] && rises[end - 1] > limit)
    end--;
  return end - starts[size];
}

static void
add_heap (Table *self)
{
  guint32 *starts = self->starts.items, *rises = self->rises.items;
  guint size = self->n_heaps++, mex = 0;
  g_autofree guint8 *seen = g_new0 (guint8, size + 2);

  starts[size] = self->n_rises;
  for (guint32 take = 1; take <= size; take++)
    for (seen[find_nimber (self, size - take, 2 * take)] = TRUE; seen[mex]; mex++)
      rises[self->n_rises++] = take;
  starts[size + 1] = self->n_rises;
}

/* For one more heap, whose nimber is at most its size. */
static gboolean
make_room (Table *self, NbEffort *effort, GError **error)
{
  return nb_cache_reserve (&self->cache, &self->starts, (self->n_heaps + 2) * sizeof (guint32),
                           effort, error)
         && nb_cache_reserve (&self->cache, &self->rises,
                              (self->n_rises + self->n_heaps) * sizeof (guint32), effort, error);
}

static gboolean
solve (gpointer table, guint64 state, NbEffort *effort, GError **error)
{
  Table *self = table;

  for (guint size = self->n_heaps; size <= size_of (state); size++)
    {
      double share = size / (size_of (state) + 1.0);

      if ((size % HEAPS_BETWEEN_POLLS == 0 && !nb_effort_continue (effort, share * share, error))
          || !make_room (self, effort, error))
        return FALSE;
      add_heap (self);
    }
  return TRUE;
}

static gboolean
lookup (gpointer table, guint64 state, guint64 *nimber)
{
  const Table *self = table;

  if (size_of (state) >= self->n_heaps)
    return FALSE;
  *nimber = find_nimber (self, size_of (state), limit_of (state));
  return TRUE;
}

static NbCost
estimate (gpointer table, guint64 state)
{
  return (NbCost){ .work = 2.0 * size_of (state) * size_of (state) };
}

static const NbMethod method = {
  .cache_size = sizeof (Table),
  .lookup = lookup,
  .estimate = estimate,
  .solve = solve,
};

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_size, set_size,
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
                           .describe = describe, .counts = NB_COUNTS_CHANGING };

const NbGame nb_game_fibonacci = {
  .id = "fibonacci",
  .name = N_ ("Fibonacci Nim"),
  .rule = N_ (
      "Take at most twice as many chips as were last taken from that heap. The first move cannot take them all."),
  .noun = N_ ("Heap %s"),
  .examples = NB_EXAMPLES ("Fibonacci(10,9)"),
  .group = NB_GROUP_HEAPS,
  .names = NB_NAMES ({ "Fibonacci" }, { "Fibonacci Nim" }),
  .parse = parse,
  .format = format,
  .format_rules = nb_named_heap_format_rules,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = nb_heap_describe_move,
  .parameters = parameters,
  .randomise = nb_heap_randomise,
  .theory.longest_game = longest_game,
  .theory.explain = explain,
  .theory.method = &method,
  .art = &art,
};
