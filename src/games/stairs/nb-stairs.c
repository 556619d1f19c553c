#include "games/stairs/nb-stairs.h"

#include "core/nb-base.h"

#include <glib/gi18n.h>

/* A short staircase has a byte for each step. A taller one is kept as tallies. */
#define MOST_SHORT_STEPS 8
#define MOST_CHIPS 255

typedef struct
{
  NbRules rules;
  guint64 n_steps;
} Rules;
static const char *const keywords[] = { "Stairs", "Staircase", "Staircase Nim", NULL };
static const char too_large[] = N_ (
    "A staircase of 1 to 8 steps holds at most 255 chips. On a taller one, the chips and steps total at most 60.");

static guint64
get_height (const NbTerm *stairs)
{
  return ((const Rules *) stairs->rules)->n_steps;
}

NbTallies
nb_stairs_get_steps (const NbTerm *stairs)
{
  NbTallies steps = { get_height (stairs) };

  if (steps.length > MOST_SHORT_STEPS)
    return nb_tallies_unpack (stairs->state);
  for (guint step = 0; step < steps.length; step++)
    steps.counts[step] = stairs->state >> 8 * step & 0xFF;
  return steps;
}

static gboolean
pack (const NbTallies *steps, guint64 *state)
{
  guint64 room = MOST_CHIPS, bytes = 0;

  if (steps->length > MOST_SHORT_STEPS)
    return steps->length <= NB_MOST_TALLIED && nb_tallies_pack (steps, state);
  for (guint step = 0; step < steps->length; room -= steps->counts[step++])
    {
      if (steps->counts[step] > room)
        return FALSE;
      bytes |= steps->counts[step] << 8 * step;
    }
  *state = bytes;
  return TRUE;
}

gboolean
nb_stairs_set_steps (NbTerm *stairs, const NbTallies *steps, GError **error)
{
  Rules rules = { { &nb_game_stairs }, steps->length };

  if (steps->length == 0 || !pack (steps, &stairs->state))
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_large));
  stairs->rules = nb_rules_intern (&rules.rules, sizeof rules);
  return TRUE;
}

static gboolean
parse (NbScanner *scanner, NbTerm *stairs, GError **error)
{
  guint start = scanner->at;
  NbTallies steps;

  nb_scanner_take_name (scanner, keywords);

  steps.length =
      nb_scanner_read_list (scanner, steps.counts, NB_MOST_TALLIED, _ (too_large), error);
  return steps.length > 0
         && (nb_stairs_set_steps (stairs, &steps, NULL)
             || nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s", _ (too_large)));
}

static void
format (const NbTerm *stairs, GString *text)
{
  NbTallies steps = nb_stairs_get_steps (stairs);
  g_autofree char *list = nb_tallies_join (&steps, ",");

  g_string_append_printf (text, "Stairs(%s)", list);
}

static NbOption
move_down (NbTallies steps, guint step, guint count)
{
  guint64 state = 0;

  steps.counts[step] -= count;
  if (step > 0)
    steps.counts[step - 1] += count;
  pack (&steps, &state);
  return nb_option_of (nb_stairs_move (step, count), state);
}

static gboolean
visit_moves (const NbTerm *stairs, NbOptionVisitor visit, gpointer data)
{
  NbTallies steps = nb_stairs_get_steps (stairs);

  for (guint step = 0; step < steps.length; step++)
    for (guint count = steps.counts[step]; count > 0; count--)
      {
        NbOption option = move_down (steps, step, count);

        if (!visit (&option, data))
          return FALSE;
      }
  return TRUE;
}

static gboolean
play (const NbTerm *stairs, guint64 move, NbOption *option, GError **error)
{
  NbTallies steps = nb_stairs_get_steps (stairs);
  guint step = move >> 32, count = (guint32) move;

  if (step >= steps.length || count == 0 || count > steps.counts[step])
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("Move at least one chip that is on that step."));
  *option = move_down (steps, step, count);
  return TRUE;
}

static char *
describe_move (const NbTerm *stairs, guint offset, guint64 move)
{
  return g_strdup_printf (_ ("move %u down from step %u"), (guint32) move,
                          (guint) (move >> 32) + 1);
}

/* Steps 1, 3, 5 and so on are Nim heaps. Chips that are moved onto one can be moved on at once. */
static guint64
get_nimber (const NbTerm *stairs)
{
  NbTallies steps = nb_stairs_get_steps (stairs);
  guint64 nimber = 0;

  for (guint step = 0; step < steps.length; step += 2)
    nimber ^= steps.counts[step];
  return nimber;
}

static guint64
longest_game (const NbTerm *stairs)
{
  NbTallies steps = nb_stairs_get_steps (stairs);
  guint64 length = 0;

  for (guint step = 0; step < steps.length; step++)
    length += (step + 1) * steps.counts[step];
  return length;
}

static gboolean
set_height (NbTerm *stairs, guint64 height, GError **error)
{
  NbTallies steps = nb_stairs_get_steps (stairs);

  steps.length = MIN (height, NB_MOST_TALLIED + 1);
  return nb_stairs_set_steps (stairs, &steps, error);
}

static guint64
get_lowest (const NbTerm *stairs)
{
  return nb_stairs_get_steps (stairs).counts[0];
}

static gboolean
set_lowest (NbTerm *stairs, guint64 count, GError **error)
{
  NbTallies steps = nb_stairs_get_steps (stairs);

  steps.counts[0] = count;
  return nb_stairs_set_steps (stairs, &steps, error);
}

static guint64
get_most_on_lowest (const NbTerm *stairs)
{
  NbTallies steps = nb_stairs_get_steps (stairs);
  guint64 room = steps.length > MOST_SHORT_STEPS ? NB_MOST_TALLIED - steps.length : MOST_CHIPS;

  for (guint step = 1; step < steps.length; step++)
    room -= steps.counts[step];
  return room;
}

static guint64
get_state (const NbTerm *stairs)
{
  return stairs->state;
}

static gboolean
set_state (NbTerm *stairs, guint64 state, GError **error)
{
  stairs->state = state;
  return TRUE;
}

static guint64
draw_height (const NbTerm *stairs, guint size, GRand *rand)
{
  return MIN (2 + size / 5, 7);
}

static guint64
draw_state (const NbTerm *stairs, guint size, GRand *rand)
{
  NbTallies steps = { get_height (stairs) };
  guint64 state = 0;

  steps.counts[steps.length - 1] = 1;
  for (guint chip = 0; chip < size / 2; chip++)
    steps.counts[g_rand_int_range (rand, 0, (int) steps.length)]++;
  pack (&steps, &state);
  return state;
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_height, set_height, draw_height },
  { NULL, NB_PARAMETER_AXIS, get_lowest, set_lowest, NULL, get_most_on_lowest },
  { NULL, 0, get_state, set_state, draw_state },
  { 0 },
};

const NbGame nb_game_stairs = {
  .id = "stairs",
  .name = N_ ("Staircase Nim"),
  .rule = N_ (
      "Move any number of chips from one step down to the next. From the lowest step they leave."),
  .noun = N_ ("Staircase %s"),
  .example = "Stairs(2,1,3)",
  .group = NB_GROUP_BOARDS,
  .keywords = keywords,
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = describe_move,
  .parameters = parameters,
  .theory.get_nimber = get_nimber,
  .theory.longest_game = longest_game,
  .art = &nb_stairs_art,
};
