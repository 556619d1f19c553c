#include "games/wythoff/nb-wythoff.h"

#include "core/nb-base.h"

#include <glib/gi18n.h>

static const NbRules rules = { &nb_game_wythoff };
static const char too_far[] = N_ ("In Wythoff’s game each number is at most 1000000000.");

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *queen, GError **error)
{
  const char *usage = _ ("Wythoff’s game takes two numbers, as in Wythoff(3,5).");
  guint start = scanner->at, count;
  guint64 square[2];

  nb_game_take_keyword (game, scanner);
  if ((count = nb_scanner_read_list (scanner, square, 2, usage, error)) < 2)
    return count > 0 && nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE, "%s", usage);
  if (MAX (square[0], square[1]) > NB_WYTHOFF_MOST)
    return nb_scanner_fail (scanner, start, error, NB_ERROR_LIMIT, "%s", _ (too_far));
  *queen = (NbTerm){ &rules, nb_wythoff_pair (square[0], square[1]) };
  return TRUE;
}

static void
format (const NbTerm *queen, GString *text)
{
  g_string_append_printf (text, "Wythoff(%u,%u)", nb_wythoff_x (queen->state),
                          nb_wythoff_y (queen->state));
}

static guint64
get_x (const NbTerm *queen)
{
  return nb_wythoff_x (queen->state);
}

static guint64
get_y (const NbTerm *queen)
{
  return nb_wythoff_y (queen->state);
}

static guint64
get_room (const NbTerm *queen, NbWay way)
{
  return MIN (way != NB_WAY_DOWN ? get_x (queen) : G_MAXUINT64,
              way != NB_WAY_LEFT ? get_y (queen) : G_MAXUINT64);
}

static NbOption
go (const NbTerm *queen, NbWay way, guint64 count)
{
  return nb_option_of (
      nb_counted_move (way, count),
      queen->state
          - nb_wythoff_pair (way != NB_WAY_DOWN ? count : 0, way != NB_WAY_LEFT ? count : 0));
}

/* The longest first, so that a list that is cut short still ends a huge game. */
static gboolean
visit_moves (const NbTerm *queen, NbOptionVisitor visit, gpointer data)
{
  for (guint64 left = 0; left < MAX (get_x (queen), get_y (queen)); left++)
    for (NbWay way = NB_WAY_LEFT; way < NB_N_WAYS; way++)
      {
        NbOption option =
            go (queen, way, get_room (queen, way) - MIN (left, get_room (queen, way)));

        if (left < get_room (queen, way) && !visit (&option, data))
          return FALSE;
      }
  return TRUE;
}

static gboolean
play (const NbTerm *queen, guint64 move, NbOption *option, GError **error)
{
  guint64 way = move >> 32, count = (guint32) move;

  if (way >= NB_N_WAYS || count == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("The queen goes left, down or diagonally, by at least one square."));
  if (count > get_room (queen, way))
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("That is off the board."));
  *option = go (queen, way, count);
  return TRUE;
}

static guint64
find_move (const NbTerm *queen, guint64 state)
{
  guint32 left = get_x (queen) - nb_wythoff_x (state), down = get_y (queen) - nb_wythoff_y (state);

  return nb_counted_move (down == 0 ? NB_WAY_LEFT : (left == 0 ? NB_WAY_DOWN : NB_WAY_DIAGONAL),
                          MAX (left, down));
}

static char *
describe_move (const NbTerm *queen, guint offset, guint64 move)
{
  guint64 state = go (queen, move >> 32, (guint32) move).states[0];

  /* Translators: a move of a queen to a column and a row. */
  return g_strdup_printf (_ ("go to (%u, %u)"), nb_wythoff_x (state), nb_wythoff_y (state));
}

/* For a lone queen. She can move in three directions, and each holds at most one P-position. */
static void
prove (const NbTerm *queen, guint n_terms, gboolean misere, NbProof *proof)
{
  guint64 x = get_x (queen), y = get_y (queen), to_leave[NB_N_WAYS];

  if (n_terms > 1 || queen->state == 0)
    return;
  to_leave[NB_WAY_LEFT] = nb_wythoff_find_partner (y, misere);
  to_leave[NB_WAY_DOWN] = nb_wythoff_find_partner (x, misere);
  to_leave[NB_WAY_DIAGONAL] = nb_wythoff_find_on_diagonal (MAX (x, y) - MIN (x, y), misere);
  for (NbWay way = NB_WAY_LEFT; way < NB_N_WAYS; way++)
    if (to_leave[way] < get_room (queen, way))
      proof->wins[proof->n_wins++] =
          (NbMove){ 0, nb_counted_move (way, get_room (queen, way) - to_leave[way]) };
  proof->outcome = proof->n_wins > 0 ? NB_OUTCOME_N : NB_OUTCOME_P;
}

static guint64
longest_game (const NbTerm *queen)
{
  return get_x (queen) + get_y (queen);
}

static gboolean
place (NbTerm *queen, guint64 x, guint64 y, GError **error)
{
  if (MAX (x, y) > NB_WYTHOFF_MOST)
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (too_far));
  queen->state = nb_wythoff_pair (x, y);
  return TRUE;
}

static gboolean
set_x (NbTerm *queen, guint64 x, GError **error)
{
  return place (queen, x, get_y (queen), error);
}

static gboolean
set_y (NbTerm *queen, guint64 y, GError **error)
{
  return place (queen, get_x (queen), y, error);
}

static guint64
get_most (const NbTerm *queen)
{
  return NB_WYTHOFF_MOST;
}

static const NbParameter parameters[] = {
  { N_ ("Column"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_x, set_x, get_most,
    .noun = N_ ("the column") },
  { N_ ("Row"), NB_PARAMETER_AXIS, get_y, set_y, get_most, .noun = N_ ("the row") },
  { 0 },
};

static void
randomise (NbTerm *queen, guint size, GRand *rand)
{
  guint x = g_rand_int_range (rand, size / 3 + 1, size + 1);

  queen->state = nb_wythoff_pair (x, g_rand_int_range (rand, size / 3 + 1, size + 1));
}

const NbGame nb_game_wythoff = {
  .id = "wythoff",
  .name = N_ ("Wythoff"),
  .rule = N_ ("Move the queen left, down or diagonally towards the corner, as far as you like."),
  .noun = N_ ("Board %s"),
  .goal = N_ ("Corner wins"),
  .examples = NB_EXAMPLES ("Wythoff(7,5)"),
  .group = NB_GROUP_BOARDS,
  .names = NB_NAMES ({ "Wythoff" }, { "Wythoff’s Game" }, { "Wythoff’s Nim" }),
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = play,
  .find_move = find_move,
  .describe_move = describe_move,
  .parameters = parameters,
  .randomise = randomise,
  .theory.prove = prove,
  .theory.explain = nb_wythoff_explain,
  .theory.longest_game = longest_game,
  .theory.method = &nb_wythoff_method,
  .art = &nb_wythoff_art,
};
