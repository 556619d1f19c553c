#include "games/cram/nb-cram.h"

#include "games/common/nb-rectangle.h"

#include <math.h>

static gboolean
starts_with_rectangle (const NbScanner *scanner)
{
  return nb_rectangle_precedes (*scanner, "Cram");
}

/* The state says which squares are covered, and the imprint which dominoes lie across. */
static gboolean
play (const NbTerm *term, guint64 slot, NbOption *option, GError **error)
{
  guint64 squares = nb_cram_get_squares (nb_cram_get_board (term), slot);

  if (squares == 0 || (term->state & squares) != squares)
    return error != NULL
           && nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                       _ ("A domino goes on two free squares side by side."));
  *option = nb_option_of (slot, term->state ^ squares);
  option->imprint = slot % 2 == 0 ? squares & -squares : 0;
  return TRUE;
}

static gboolean
visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  for (guint64 free = term->state; free != 0; free &= free - 1)
    for (gboolean is_upright = FALSE; is_upright <= TRUE; is_upright++)
      {
        NbOption option;

        if (play (term, nb_cram_slot (__builtin_ctzll (free), is_upright), &option, NULL)
            && !visit (&option, data))
          return FALSE;
      }
  return TRUE;
}

static char *
describe_move (const NbTerm *term, guint offset, guint64 slot)
{
  g_autofree char *squares = nb_cram_name_slot (nb_cram_get_board (term), slot);

  /* Translators: a move, on two squares such as "b2–c2". */
  return g_strdup_printf (_ ("cover %s"), squares);
}

static guint
find_part (const NbTerm *term, guint64 slot)
{
  guint index = 0;

  while (!(nb_cram_get_region (term, index) >> slot / 2 & 1))
    index++;
  return index;
}

/* Finds @square a partner, if need be by finding another for the square that has it. */
static gboolean
pair_up (const NbTerm *term, guint square, guint64 *untried, int *partners)
{
  guint64 beside = nb_cram_get_neighbours (nb_cram_get_board (term), (guint64) 1 << square);

  while (beside & *untried)
    {
      guint other = __builtin_ctzll (beside & *untried);

      *untried ^= (guint64) 1 << other;
      if (partners[other] < 0 || pair_up (term, partners[other], untried, partners))
        {
          partners[other] = (int) square;
          return TRUE;
        }
    }
  return FALSE;
}

/* The most dominoes that fit. Each has one dark square of a chessboard. */
static guint64
longest_game (const NbTerm *term)
{
  guint columns = nb_cram_get_board (term)->columns, count = 0;
  int partners[NB_CRAM_MOST_SQUARES];

  memset (partners, -1, sizeof partners);
  for (guint square = 0; square < NB_CRAM_MOST_SQUARES; square++)
    if (term->state >> square & 1 && (square / columns + square % columns) % 2 == 0)
      count += pair_up (term, square, &(guint64){ term->state }, partners);
  return count;
}

static guint64
get_columns (const NbTerm *term)
{
  return nb_cram_get_board (term)->columns;
}

static guint64
get_rows (const NbTerm *term)
{
  return nb_cram_get_board (term)->rows;
}

static gboolean
set_columns (NbTerm *term, guint64 columns, GError **error)
{
  return nb_cram_resize (term, get_rows (term), columns, error);
}

static gboolean
set_rows (NbTerm *term, guint64 rows, GError **error)
{
  return nb_cram_resize (term, rows, get_columns (term), error);
}

/* The map has the boards that fit into this one, and a few more. */
static guint64
get_most_columns (const NbTerm *term)
{
  return MAX (get_columns (term), MIN (6, NB_CRAM_MOST_SQUARES / MAX (get_rows (term), 5)));
}

static guint64
get_most_rows (const NbTerm *term)
{
  return MAX (get_rows (term), MIN (5, NB_CRAM_MOST_SQUARES / get_columns (term)));
}

static guint64
get_one (const NbTerm *term)
{
  return 1;
}

static const NbParameter parameters[] = {
  { N_ ("Columns"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, get_columns, set_columns,
    get_most_columns, get_one, N_ ("the width") },
  { N_ ("Rows"), NB_PARAMETER_AXIS, get_rows, set_rows, get_most_rows, get_one, N_ ("the height") },
  { 0 },
};

/* A board with some squares missing. */
static void
randomise (NbTerm *term, guint size, GRand *rand)
{
  guint rows = (guint) MAX (1, sqrt (size)),
        columns = MIN (size * 5 / 4 / rows + 1, NB_CRAM_MOST_SQUARES / rows);

  do
    {
      nb_cram_make (term, nb_term_game (term), rows, columns, NULL);
      while ((guint) __builtin_popcountll (term->state) > size)
        term->state &= ~((guint64) 1 << g_rand_int_range (rand, 0, (int) (rows * columns)));
    }
  while (!nb_term_can_move (term));
}

const NbGame nb_game_cram = {
  .id = "cram",
  .name = N_ ("Cram"),
  .rule = N_ ("Cover two free neighbouring squares with a domino, either way round."),
  .noun = N_ ("Board %s"),
  .examples = NB_EXAMPLES ("Cram(3x4)"),
  .group = NB_GROUP_DRAWINGS,
  .names = NB_NAMES ({ "Cram" }),
  .recognises = starts_with_rectangle,
  .parse = nb_cram_parse,
  .format = nb_cram_format,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = describe_move,
  .parameters = parameters,
  .randomise = randomise,
  .theory.visit_parts = nb_cram_visit_regions,
  .theory.find_part = find_part,
  .theory.prove = nb_cram_prove,
  .theory.explain = nb_cram_explain,
  .theory.longest_game = longest_game,
  .theory.method = &nb_cram_method,
  .art = &nb_cram_art,
};
