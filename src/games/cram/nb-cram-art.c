/* The places are the slots for a domino, and then a spare domino that lies beside the board. */

#include "games/cram/nb-cram.h"

#define NAME_MARGIN 0.62
#define MARGIN 0.2
#define SPARE_SCALE 0.62
#define SPARE_ROOM 0.9
/* A shorter drag is a click. */
#define LEAST_DRAG 0.45

static NbPlace
get_spare (const NbLayout *layout)
{
  return layout->n_places - 1;
}

static gboolean
has_spare_below (const NbCramBoard *board)
{
  return board->columns > 2 * board->rows || board->rows == 1;
}

static void
lay_out (NbLayout *layout)
{
  const NbCramBoard *board = nb_cram_get_board (&layout->start);

  layout->n_places = 2 * board->rows * board->columns + 1;
  layout->columns =
      layout->editing
          ? MAX (board->columns + 1, MIN (NB_CRAM_USUAL_SIDE, NB_CRAM_MOST_SQUARES / board->rows))
          : board->columns;
  layout->origin = (NbPoint){ NAME_MARGIN, layout->editing ? NAME_MARGIN : MARGIN };
  layout->width = layout->origin.x + layout->columns + MARGIN;
  layout->height = MARGIN + nb_cram_count_laid_out_rows (layout) + NAME_MARGIN;
  if (!layout->editing)
    *(has_spare_below (board) ? &layout->height : &layout->width) += SPARE_ROOM - MARGIN;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  const NbCramBoard *board = nb_cram_get_board (&layout->start);
  NbRect box = nb_cram_locate_square (layout, place / 2);

  if (place == get_spare (layout) && has_spare_below (board))
    return nb_rect_around (layout->origin.x + board->columns / 2.0,
                           layout->height - SPARE_SCALE / 2 - 0.05, 2 * SPARE_SCALE, SPARE_SCALE);
  if (place == get_spare (layout))
    return nb_rect_around (layout->width - SPARE_SCALE / 2 - 0.03,
                           layout->origin.y + board->rows / 2.0, SPARE_SCALE, 2 * SPARE_SCALE);
  if (nb_cram_get_squares (board, place) != 0)
    *(place % 2 == 1 ? &box.height : &box.width) = 2;
  return box;
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  const NbCramBoard *board = nb_cram_get_board (remains->terms);

  for (guint64 covered = remains->start->state & ~remains->terms->state; covered != 0;)
    {
      guint square = __builtin_ctzll (covered);
      guint64 slot = nb_cram_slot (square, !(remains->origins->imprint >> square & 1));

      pieces[slot] = 1 + slot * 5 % NB_N_DOMINOES;
      covered &= (covered - 1) & ~nb_cram_get_squares (board, slot);
    }
  pieces[get_spare (layout)] = layout->editing ? NB_NO_PIECE : 2;
}

static gboolean
is_free (const NbTerm *term, NbPlace slot)
{
  return nb_term_play (term, slot, &(NbOption){ 0 }, NULL);
}

/* The free slot under @point whose middle is nearest. */
static NbPlace
find_slot (const NbLayout *layout, const NbTerm *term, NbPoint point)
{
  NbPlace nearest = NB_NO_PLACE;
  double least = G_MAXDOUBLE;

  for (NbPlace slot = 0; slot < get_spare (layout); slot++)
    {
      NbRect box = locate (layout, slot);
      double distance = nb_point_get_distance (point, nb_rect_get_middle (box));

      if (distance < least && nb_rect_contains (box, point.x, point.y) && is_free (term, slot))
        {
          nearest = slot;
          least = distance;
        }
    }
  return nearest;
}

/* The slot that holds both points, in different squares. */
static NbPlace
find_slot_between (const NbLayout *layout, const NbTerm *term, NbPoint from, NbPoint to)
{
  NbPoint a = { floor (from.x - layout->origin.x), floor (from.y - layout->origin.y) };
  NbPoint b = { floor (to.x - layout->origin.x), floor (to.y - layout->origin.y) };
  NbPoint corner = { MIN (a.x, b.x), MIN (a.y, b.y) };
  const NbCramBoard *board = nb_cram_get_board (term);

  if (nb_point_get_distance (a, b) != 1
      || !nb_rect_contains ((NbRect){ 0, 0, board->columns, board->rows }, corner.x, corner.y))
    return NB_NO_PLACE;
  return nb_cram_slot ((guint) (corner.y * board->columns + corner.x), a.x == b.x);
}

/* A drag from a square to its neighbour covers those two. Any other brings a domino to its end. */
static NbPlace
aim (const NbLayout *layout, const NbRemains *remains, NbPoint from, NbPoint to)
{
  NbRect spare = locate (layout, get_spare (layout));
  NbPlace between = find_slot_between (layout, remains->terms, from, to);

  if (from.x == to.x && from.y == to.y && nb_rect_contains (spare, to.x, to.y))
    return get_spare (layout);
  if (between != NB_NO_PLACE && nb_point_get_distance (from, to) > LEAST_DRAG
      && is_free (remains->terms, between))
    return between;
  return find_slot (layout, remains->terms, to);
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  return (NbMove){ 0, places[0] };
}

static gboolean
is_subject (const NbLayout *layout, const NbRemains *remains, NbSubject subject, NbPlace place)
{
  guint64 squares = nb_cram_get_squares (nb_cram_get_board (remains->terms), place);

  return squares != 0 && (squares & ~nb_cram_get_region (remains->terms, subject.part)) == 0;
}

/* The middle of the square that is nearest to all the others. */
static NbPoint
locate_part (const NbLayout *layout, const NbRemains *remains, guint term, guint part)
{
  guint64 region = nb_cram_get_region (remains->terms, part);
  NbPoint best = layout->origin;
  double least = G_MAXDOUBLE;

  for (guint64 left = region; left != 0; left &= left - 1)
    {
      NbPoint middle = nb_rect_get_middle (nb_cram_locate_square (layout, __builtin_ctzll (left)));
      double total = 0;

      for (guint64 others = region; others != 0; others &= others - 1)
        total += nb_point_get_distance (
            middle, nb_rect_get_middle (nb_cram_locate_square (layout, __builtin_ctzll (others))));
      best = total < least ? middle : best;
      least = MIN (least, total);
    }
  return best;
}

static char *
describe (const NbRemains *remains)
{
  guint count = __builtin_popcountll (remains->terms->state);

  return g_strdup_printf (NB_NGETTEXT ("%u free square", "%u free squares", count), count);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  g_autofree char *squares = nb_cram_name_slot (nb_cram_get_board (remains->terms), place);

  /* Translators: %s is two squares, such as "b2–c2". */
  return place == get_spare (layout) ? g_strdup (_ ("A spare domino"))
                                     : g_strdup_printf (_ ("Squares %s"), squares);
}

static char *
describe_effect (const NbTerm *term, guint64 slot)
{
  g_autofree char *squares = nb_cram_name_slot (nb_cram_get_board (term), slot);

  /* Translators: %s is two squares, such as "b2–c2". */
  return g_strdup_printf (_ ("Covers %s"), squares);
}

static const NbDrawing drawing = {
  .aim = aim,
  .paint_scene = nb_cram_paint_half_turn,
  .draw = nb_cram_draw,
  .paint_stroke = nb_cram_paint_stroke,
  .describe_spot = nb_cram_describe_spot,
  .pen_step = 1,
  .hints = { [NB_TOOL_DRAW] = N_ ("Click or drag to add squares, or to take them off."),
             [NB_TOOL_ERASE] = N_ ("Click or drag to take squares off.") },
  .samples = NB_SAMPLES ({ N_ ("Square"), "Cram(4x4)" },
                         { N_ ("Rectangle"), "Cram(4x5)" },
                         { N_ ("Strip"), "Cram(1x8)" },
                         { N_ ("Ring"), "Cram(...../...../..X../...../.....)" },
                         { N_ ("Heart"), "Cram(X..X..X/......./......./X.....X/XX...XX/XXX.XXX)" },
                         { N_ ("Stairs"), "Cram(.XXXX/..XXX/...XX/....X/.....)" },
                         { N_ ("Empty"), "Cram(X)" }),
};

const NbArt nb_cram_art = {
  .shape = &nb_domino,
  .colour = 0xC89B62,
  .gesture = NB_GESTURE_CARRY,
  .drawing = &drawing,
  .invitation = N_ ("Click between two squares, or drag a domino."),
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = nb_cram_paint_board,
  .read_gesture = read_gesture,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .locate_part = locate_part,
  .is_subject = is_subject,
};
