/* A counter in the column of the first number, and the row of the second. */

#include "draw/nb-chessboard.h"
#include "draw/nb-layout.h"
#include "games/invented/nb-foresight.h"
#include "games/invented/nb-invented-art.h"
#include "games/invented/nb-rule-refusal.h"

#define SPARE_SQUARES 3

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  nb_round_chip.paint (brush, NB_CHIP, nb_rect_grow (box, -0.07 * box.width));
}

static void
outline (cairo_t *cr, NbRect box)
{
  nb_round_chip.outline (cr, nb_rect_grow (box, -0.07 * box.width));
}

static const NbShape counter = { .paint = paint,
                                 .outline = outline,
                                 .is_round = TRUE,
                                 .lift = 0.1,
                                 .leave = nb_shape_leap,
                                 .bracket = nb_chessboard_bracket };

/* Where a number can grow, it may take over from the other. */
static void
lay_out (NbLayout *layout)
{
  const NbTerm *start = &layout->start;
  NbNumbers numbers = nb_term_get_numbers (start);
  guint sides[2];

  for (guint i = 0; i < 2; i++)
    {
      sides[i] = nb_invented_foresee (start, i);
      if (!nb_term_get_move_rule (start)->never_grows)
        sides[i] = MAX (sides[i], MAX (numbers.at[0], numbers.at[1]));
      sides[i] =
          MIN (sides[i] + (layout->editing ? SPARE_SQUARES : 0), nb_get_number_limit (2)) + 1;
    }
  nb_chessboard_lay_out (layout, sides[0], sides[1]);
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  nb_chessboard_paint (layout, brush);
}

static NbNumbers
read_square (NbPlace square)
{
  return (NbNumbers){ { nb_square_get_column (square), nb_square_get_row (square) } };
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  NbNumbers wanted = read_square (places[0]);

  return (NbMove){ 0, nb_rule_read_wish (remains->terms, &wanted, NULL) };
}

static void
edit (NbTerm *term, NbPlace square)
{
  NbNumbers numbers = read_square (square);

  term->state = nb_numbers_pack (&numbers, 2);
}

static char *
describe (const NbRemains *remains)
{
  NbNumbers at = nb_term_get_numbers (remains->terms);

  return g_strdup_printf (_ ("counter at (%u, %u)"), (guint) at.at[0], (guint) at.at[1]);
}

const NbArt nb_counter_art = {
  .shape = &counter,
  .colour = 0x4A63E0,
  .gesture = NB_GESTURE_CLICK,
  .lay_out = lay_out,
  .locate = nb_chessboard_locate,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .edit = edit,
  .describe = describe,
  .describe_place = nb_chessboard_describe_square,
  .describe_effect = nb_chessboard_describe_step,
};
