#include "games/stairs/nb-stairs.h"

#include "core/nb-base.h"

#include <glib/gi18n.h>

/* Until its steps are set. */
static const NbRules blank_rules = { &nb_game_stairs };

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *stairs, GError **error)
{
  guint start = scanner->at;
  NbTallies steps;

  nb_game_take_keyword (game, scanner);
  stairs->rules = &blank_rules;
  steps.length =
      nb_scanner_read_list (scanner, steps.counts, NB_MOST_TALLIED, _ (nb_stairs_too_large), error);
  return steps.length > 0
         && (nb_stairs_set_steps (stairs, &steps, NULL)
             || nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s",
                                 _ (nb_stairs_too_large)));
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
  nb_stairs_pack (&steps, &state);
  return nb_option_of (nb_counted_move (step, count), state);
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
  return nb_term_search_move (stairs, move, option)
         || nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                     _ ("Move at least one chip that is on that step."));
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

static void
visit_heaps (const NbTerm *stairs, NbHeapVisitor visit, gpointer data)
{
  NbTallies steps = nb_stairs_get_steps (stairs);

  for (guint step = 0; step < steps.length; step += 2)
    visit (step, steps.counts[step], data);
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

static guint64
get_height (const NbTerm *stairs)
{
  return nb_stairs_get_steps (stairs).length;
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

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_height, set_height },
  { NULL, NB_PARAMETER_AXIS, get_lowest, set_lowest, nb_stairs_get_most_on_lowest,
    .noun = N_ ("the pile on step 1") },
  { 0 },
};

static void
randomise (NbTerm *stairs, guint size, GRand *rand)
{
  NbTallies steps = { MIN (2 + size / 5, 7) };

  steps.counts[steps.length - 1] = 1;
  for (guint chip = 0; chip < size / 2; chip++)
    steps.counts[g_rand_int_range (rand, 0, (int) steps.length)]++;
  nb_stairs_set_steps (stairs, &steps, NULL);
}

const NbGame nb_game_stairs = {
  .id = "stairs",
  .name = N_ ("Staircase Nim"),
  .rule = N_ (
      "Move any number of chips from one step down to the next. From the lowest step they leave."),
  .noun = N_ ("Staircase %s"),
  .examples = NB_EXAMPLES ("Stairs(2,1,3)"),
  .group = NB_GROUP_BOARDS,
  .names = NB_NAMES ({ "Stairs" }, { "Staircase" }, { "Staircase Nim" }),
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = describe_move,
  .parameters = parameters,
  .randomise = randomise,
  .theory.get_nimber = get_nimber,
  .theory.visit_heaps = visit_heaps,
  .theory.disguise = N_ (
      "On a staircase only steps 1, 3, 5 and so on count, and each is a Nim heap. Chips that the other player moves onto one of them can be passed on at once."),
  .theory.longest_game = longest_game,
  .art = &nb_stairs_art,
};
