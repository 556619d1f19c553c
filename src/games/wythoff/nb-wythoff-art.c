/* A chessboard that reaches as far as the queen starts. A state is the square that she is on. */

#include "draw/nb-chessboard.h"
#include "games/wythoff/nb-wythoff.h"

#include <glib/gi18n.h>

#define SPARE_SQUARES 3
#define GOLDEN_RATIO 1.618033988749895
/* In pixels. */
#define SMALLEST_SAFE_SPOT 1.6

/* Its right half, from the top: x from the middle and y from the top, in widths. */
static const NbPoint crown[] = { { 0, 0.2 },     { 0.08, 0.5 }, { 0.2, 0.24 }, { 0.2, 0.53 },
                                 { 0.37, 0.32 }, { 0.24, 0.7 }, { 0.3, 0.78 }, { 0.3, 0.87 } };

static void
outline (cairo_t *cr, NbRect box)
{
  const int last = G_N_ELEMENTS (crown) - 1;

  cairo_new_sub_path (cr);
  for (int i = -last; i <= last; i++)
    cairo_line_to (cr, box.x + (0.5 + (i < 0 ? -1 : 1) * crown[ABS (i)].x) * box.width,
                   box.y + crown[ABS (i)].y * box.width);
  cairo_close_path (cr);
  for (int i = -4; i <= 4; i += 2)
    nb_path_circle (cr, box.x + (0.5 + (i < 0 ? -1 : 1) * crown[ABS (i)].x) * box.width,
                    box.y + (crown[ABS (i)].y - 0.04) * box.width, 0.055 * box.width);
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  outline (brush->cr, box);
  nb_brush_shade_across (brush, nb_brush_get_fill (brush, piece), box);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr, nb_brush_get_edge (brush, piece), 1.2 * nb_brush_get_line_width (brush));
  nb_path_line (brush->cr, box.x + 0.29 * box.width, box.y + 0.73 * box.width,
                box.x + 0.71 * box.width, box.y + 0.73 * box.width);
  nb_stroke (brush->cr, 0xF8E45C, 0.05 * box.width);
}

static const NbShape queen = { .paint = paint,
                               .outline = outline,
                               .lift = 0.1,
                               .leave = nb_shape_leap,
                               .bracket = nb_chessboard_bracket };

static void
lay_out (NbLayout *layout)
{
  guint32 spare = layout->editing ? SPARE_SQUARES : 0;

  nb_chessboard_lay_out (layout,
                         MIN (nb_wythoff_x (layout->start.state) + spare, NB_WYTHOFF_MOST) + 1,
                         MIN (nb_wythoff_y (layout->start.state) + spare, NB_WYTHOFF_MOST) + 1);
}

static NbPlace
find_queen (const NbRemains *remains)
{
  return remains->terms[0].state;
}

/* Her three lines, for squares that are too small to have a dot each. Cairo cannot reach far, so
 * each line is cut to the squares in sight. */
static void
paint_lines (const NbLayout *layout, const NbBrush *brush, gint64 x, gint64 y)
{
  NbSquares in = nb_lens_list_squares (&layout->lens, layout->lens.frame);

  cairo_save (brush->cr);
  nb_chessboard_clip (layout, brush);
  for (NbWay way = NB_WAY_LEFT; way < NB_N_WAYS; way++)
    {
      gint64 left = way != NB_WAY_DOWN, down = way != NB_WAY_LEFT;
      gint64 nearest = MAX (0, MAX (left * (x - in.end_column), down * (y - in.end_row)));
      gint64 furthest =
          MIN (left ? x - in.first_column : G_MAXINT64, down ? y - in.first_row : G_MAXINT64);
      NbPoint from = nb_rect_get_middle (nb_chessboard_locate_on (
          layout, brush, nb_square (x - left * nearest, y - down * nearest)));
      NbPoint to = nb_rect_get_middle (nb_chessboard_locate_on (
          layout, brush, nb_square (x - left * furthest, y - down * furthest)));

      if (nearest < furthest && x - left * nearest <= in.end_column
          && y - down * nearest <= in.end_row && x >= in.first_column && y >= in.first_row)
        nb_path_line (brush->cr, from.x, from.y, to.x, to.y);
    }
  nb_set_colour (brush->cr, NB_BLACK, 0.34);
  cairo_set_line_width (brush->cr, 1.5);
  cairo_stroke (brush->cr);
  cairo_restore (brush->cr);
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  NbPlace queen_square = find_queen (remains);

  nb_chessboard_paint (layout, brush);
  if (brush->theme != NULL && !layout->editing
      && nb_chessboard_locate_on (layout, brush, 0).width < NB_POINTABLE_SQUARE)
    paint_lines (layout, brush, nb_wythoff_x (queen_square), nb_wythoff_y (queen_square));
  if (queen_square != nb_square (0, 0))
    nb_chessboard_paint_goal (layout, brush, nb_square (0, 0));
}

/* In the corner it keeps clear of the flag. */
static void
paint_safe_square (const NbLayout *layout, const NbBrush *brush, NbPlace square)
{
  NbRect box = nb_chessboard_locate_on (layout, brush, square);
  NbPoint at = nb_rect_get_middle (box);
  const NbPalette *palette = nb_chessboard_get_palette (brush->palette);
  double radius = 0.36 * box.width;

  if (nb_square_get_column (square) >= layout->lens.columns
      || nb_square_get_row (square) >= layout->lens.rows || !nb_lens_shows (&layout->lens, square))
    return;
  if (square == nb_square (0, 0))
    {
      at = (NbPoint){ at.x + 0.2 * box.width, at.y + 0.26 * box.width };
      radius = 0.2 * box.width;
    }
  nb_path_circle (brush->cr, at.x, at.y, MAX (radius, SMALLEST_SAFE_SPOT));
  nb_fill (brush->cr, palette->accent);
  if (brush->theme != NULL)
    nb_number_paint (brush->cr, brush->theme, at.x, at.y, 2 * radius,
                     (NbLabel){ "P", palette->card, 1.25 * radius, TRUE });
}

/* The two lines that the safe squares follow. Their slopes are the golden ratio and its inverse. */
static void
paint_golden_lines (const NbLayout *layout, const NbBrush *brush)
{
  NbSquares in = nb_lens_list_squares (&layout->lens, layout->lens.frame);
  NbRect corner =
      nb_chessboard_locate_on (layout, brush, nb_square (in.first_column, in.first_row));
  NbPoint origin = nb_rect_get_middle (corner);
  const double slopes[] = { GOLDEN_RATIO, 1 / GOLDEN_RATIO };

  cairo_save (brush->cr);
  nb_chessboard_clip (layout, brush);
  for (guint i = 0; i < G_N_ELEMENTS (slopes); i++)
    {
      /* Cairo cannot reach far, so each is cut to the squares in sight. */
      double from = MAX (in.first_column, in.first_row / slopes[i]);
      double to = MIN (in.end_column, in.end_row / slopes[i]);

      if (from < to)
        nb_path_line (brush->cr, origin.x + (from - in.first_column) * corner.width,
                      origin.y - (from * slopes[i] - in.first_row) * corner.width,
                      origin.x + (to - in.first_column) * corner.width,
                      origin.y - (to * slopes[i] - in.first_row) * corner.width);
    }
  nb_set_colour (brush->cr, nb_chessboard_get_palette (brush->palette)->accent, 0.3);
  cairo_set_line_width (brush->cr, MAX (2, 0.12 * corner.width));
  cairo_stroke (brush->cr);
  cairo_restore (brush->cr);
}

/* The squares on which the queen makes the whole position a P-position. Beside other games only
 * those that she can reach are known. No more lines are tried than there are pixels. */
static void
paint_strategy (const NbLayout *layout,
                const NbRemains *remains,
                const NbAim *aim,
                const NbBrush *brush)
{
  NbSquares in = nb_lens_list_squares (&layout->lens, layout->lens.frame);
  guint32 step = MAX (1, 1 / nb_chessboard_locate_on (layout, brush, 0).width);
  NbOption option;

  if (aim->is_alone)
    paint_golden_lines (layout, brush);
  for (guint32 x = in.first_column; aim->is_alone && x < in.end_column; x += step)
    {
      guint64 y = nb_wythoff_find_partner (x, aim->misere);

      if (y <= x && nb_square (x, y) != find_queen (remains))
        paint_safe_square (layout, brush, nb_square (x, y));
    }
  for (guint32 y = in.first_row; aim->is_alone && y < in.end_row; y += step)
    {
      guint64 x = nb_wythoff_find_partner (y, aim->misere);

      if (x < y && nb_square (x, y) != find_queen (remains))
        paint_safe_square (layout, brush, nb_square (x, y));
    }
  for (guint i = 0; !aim->is_alone && i < aim->n_wins; i++)
    if (nb_term_play (remains->terms, aim->wins[i].code, &option, NULL))
      paint_safe_square (layout, brush, option.states[0]);
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  gint64 left = (gint64) nb_wythoff_x (find_queen (remains)) - nb_square_get_column (places[0]);
  gint64 down = (gint64) nb_wythoff_y (find_queen (remains)) - nb_square_get_row (places[0]);

  if (left < 0 || down < 0 || (left > 0 && down > 0 && left != down))
    return (NbMove){ 0 };
  return (NbMove){ 0, nb_term_game (remains->terms)->find_move (remains->terms, places[0]) };
}

static void
edit (NbTerm *term, NbPlace place)
{
  term->state = place;
}

static char *
describe (const NbRemains *remains)
{
  return g_strdup_printf (_ ("queen at (%u, %u)"), nb_wythoff_x (remains->terms[0].state),
                          nb_wythoff_y (remains->terms[0].state));
}

static GStrv
list_ways (const NbTerm *start)
{
  return g_strdupv ((char *[]){ _ ("Left"), _ ("Down"), _ ("Diagonally"), NULL });
}

const NbArt nb_wythoff_art = {
  .shape = &queen,
  .colour = 0x9141AC,
  .gesture = NB_GESTURE_CLICK,
  .lay_out = lay_out,
  .locate = nb_chessboard_locate,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .counts = NB_COUNTS_CHANGING,
  .list_ways = list_ways,
  .edit = edit,
  .describe = describe,
  .describe_place = nb_chessboard_describe_square,
  .describe_effect = nb_chessboard_describe_step,
  .paint_strategy = paint_strategy,
  .strategy_legend = N_ (
      "Bring the queen to a square marked P, and your opponent has no winning move. Beside other games, only those that she can reach are marked."),
};
