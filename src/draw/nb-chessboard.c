#include "draw/nb-chessboard.h"
#include "draw/nb-layout.h"

#include <math.h>

/* In units. Past this side the board stays as large, and its squares shrink. */
#define LONGEST_SIDE 12.0
#define RIM 0.12
#define LABEL_HEIGHT 0.62
#define DIGIT_WIDTH 0.3
#define ZOOM_BUTTONS_WIDTH 1.7
#define SMALLEST_FLAG 0.9

/* A board with a longer side can be zoomed. */
#define MOST_EASY_SQUARES 20

/* In pixels. Smaller squares would only shimmer, so the board is drawn plain. */
#define SMALLEST_SQUARE 2.5
#define SMALLEST_PRINTED_SQUARE 0.7
#define CLEAR_SQUARE 14

#define LIGHT_SQUARE 0xF0DDB8
#define DARK_SQUARE 0xCFA675
#define FLAG_COLOUR 0x241F31
/* In pixels. */
#define SMALLEST_RING 4

static guint
count_digits (guint32 number)
{
  return number < 10 ? 1 : 1 + count_digits (number / 10);
}

void
nb_chessboard_lay_out (NbLayout *layout, guint32 columns, guint32 rows)
{
  double pitch = MIN (1, LONGEST_SIDE / MAX (columns, rows));
  double left = 2 * RIM + DIGIT_WIDTH * (count_digits (rows - 1) + 0.3), right = RIM;
  NbRect frame = { left, 2 * RIM, columns * pitch, rows * pitch };

  layout->is_fine = MAX (columns, rows) > MOST_EASY_SQUARES;
  if (layout->is_fine)
    {
      /* A narrow board needs room to grow into. */
      right = ZOOM_BUTTONS_WIDTH;
      frame.x += DIGIT_WIDTH;
      frame.width = CLAMP (layout->most_width - frame.x - right,
                           MAX (frame.width, MIN (columns, 5)), MIN (columns, LONGEST_SIDE));
      frame.height = MAX (frame.height, MIN (rows, 5));
    }
  layout->lens.columns = columns;
  layout->lens.rows = rows;
  layout->lens.frame = frame;
  layout->width = frame.x + frame.width + right;
  layout->height = frame.y + frame.height + LABEL_HEIGHT;
}

NbRect
nb_chessboard_locate (const NbLayout *layout, NbPlace square)
{
  return nb_lens_locate (&layout->lens, square);
}

NbRect
nb_chessboard_locate_on (const NbLayout *layout, const NbBrush *brush, NbPlace square)
{
  return nb_rect_scale (nb_lens_locate (&layout->lens, square), brush->unit);
}

NbSquares
nb_chessboard_list_squares (const NbLayout *layout, const NbBrush *brush)
{
  return nb_lens_list_squares (&layout->lens,
                               nb_rect_scale (nb_get_clip (brush->cr), 1 / brush->unit));
}

const NbPalette *
nb_chessboard_get_palette (const NbPalette *around)
{
  return around == nb_palette_get (TRUE, around->outlined)
             ? nb_palette_get (FALSE, around->outlined)
             : around;
}

static NbRect
get_sight (const NbLayout *layout, const NbBrush *brush)
{
  return nb_rect_scale (nb_lens_get_sight (&layout->lens), brush->unit);
}

void
nb_chessboard_clip (const NbLayout *layout, const NbBrush *brush)
{
  NbRect sight = get_sight (layout, brush);

  cairo_rectangle (brush->cr, round (sight.x), round (sight.y),
                   MAX (1, round (sight.x + sight.width) - round (sight.x)),
                   MAX (1, round (sight.y + sight.height) - round (sight.y)));
  cairo_clip (brush->cr);
}

/* Edges on whole pixels are crisp, but would make small squares uneven. */
static double
sharpen (double edge, double side)
{
  return side >= CLEAR_SQUARE ? round (edge) : edge;
}

/* Where a stripe over every other column crosses one over every other row, the two cancel. */
static void
paint_squares (const NbLayout *layout, const NbBrush *brush)
{
  NbSquares squares = nb_chessboard_list_squares (layout, brush);
  NbRect all = nb_get_clip (brush->cr);
  double side = nb_lens_get_pitch (&layout->lens) * brush->unit;
  gboolean has_pixels =
      cairo_surface_get_type (cairo_get_target (brush->cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  double contrast = side < (has_pixels ? SMALLEST_SQUARE : SMALLEST_PRINTED_SQUARE)
                        ? 0
                        : MIN (1, 0.35 + 0.65 * side / CLEAR_SQUARE);
  NbColour light = brush->palette->monochrome ? NB_WHITE : LIGHT_SQUARE;
  NbColour dark = brush->palette->monochrome ? 0xDDDDDD : DARK_SQUARE;

  nb_set_colour (brush->cr, nb_colour_mix (light, dark, (1 + contrast) / 2), 1);
  cairo_paint (brush->cr);
  if (contrast == 0)
    return;
  for (guint32 column = squares.first_column | 1; column < squares.end_column; column += 2)
    {
      double x = nb_chessboard_locate_on (layout, brush, nb_square (column, 0)).x;

      cairo_rectangle (brush->cr, sharpen (x, side), all.y,
                       sharpen (x + side, side) - sharpen (x, side), all.height);
    }
  for (guint32 row = squares.first_row | 1; row < squares.end_row; row += 2)
    {
      double y = nb_chessboard_locate_on (layout, brush, nb_square (0, row)).y;

      cairo_rectangle (brush->cr, all.x, sharpen (y, side), all.width,
                       sharpen (y + side, side) - sharpen (y, side));
    }
  cairo_set_fill_rule (brush->cr, CAIRO_FILL_RULE_EVEN_ODD);
  nb_fill (brush->cr, nb_colour_mix (light, dark, (1 - contrast) / 2));
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least @least. */
static guint64
choose_step (double least)
{
  guint64 step = 1;

  for (guint i = 0; (double) step < least; i++)
    step = i % 3 == 1 ? step / 2 * 5 : 2 * step;
  return step;
}

static void
paint_numbers (const NbLayout *layout, const NbBrush *brush, gboolean of_columns)
{
  const NbLens *lens = &layout->lens;
  NbSquares squares = nb_lens_list_squares (lens, lens->frame);
  NbRect sight = get_sight (layout, brush), clip = nb_get_clip (brush->cr);
  NbLabel label = { NULL, brush->palette->dim,
                    CLAMP (0.5 * brush->unit, NB_SMALLEST_TEXT, 1.1 * brush->theme->em),
                    .align = of_columns ? NB_ALIGN_CENTRE : NB_ALIGN_RIGHT };
  guint64 first = of_columns ? squares.first_column : squares.first_row;
  guint64 end = of_columns ? squares.end_column : squares.end_row;
  double room = label.size * (of_columns ? 0.6 * count_digits (end - 1) + 0.45 : 1.3)
                * (layout->is_fine ? 1.4 : 1);
  guint64 step = choose_step (room / (nb_lens_get_pitch (lens) * brush->unit));
  NbPoint edge = { sight.x - 2 * RIM * brush->unit,
                   sight.y + sight.height + (0.08 + LABEL_HEIGHT / 2) * brush->unit };

  if (of_columns ? clip.y + clip.height < edge.y - label.size : clip.x > edge.x)
    return;
  for (guint64 number = (first + step - 1) / step * step; number < end; number += step)
    {
      g_autofree char *text = g_strdup_printf ("%" PRIu64, number);
      NbPoint at =
          nb_rect_get_middle (nb_chessboard_locate_on (layout, brush, nb_square (number, number)));
      double along = of_columns ? at.x - sight.x : at.y - sight.y;

      label.text = text;
      if (along >= -1 && along <= (of_columns ? sight.width : sight.height) + 1)
        nb_label_paint (brush->cr, brush->theme, of_columns ? at.x : edge.x,
                        of_columns ? edge.y : at.y, label);
    }
}

void
nb_chessboard_paint (const NbLayout *layout, const NbBrush *brush)
{
  nb_path_rounded (brush->cr, nb_rect_grow (get_sight (layout, brush), 0.6 * RIM * brush->unit),
                   RIM * brush->unit);
  nb_fill (brush->cr,
           brush->palette->monochrome ? NB_BLACK : nb_colour_mix (DARK_SQUARE, NB_BLACK, 0.35));
  cairo_save (brush->cr);
  nb_chessboard_clip (layout, brush);
  paint_squares (layout, brush);
  cairo_restore (brush->cr);
  if (brush->theme == NULL)
    return;
  paint_numbers (layout, brush, TRUE);
  paint_numbers (layout, brush, FALSE);
}

void
nb_chessboard_paint_goal (const NbLayout *layout, const NbBrush *brush, NbPlace square)
{
  NbRect box = nb_chessboard_locate_on (layout, brush, square);
  double size = MAX (box.width, SMALLEST_FLAG * brush->unit), check = 0.13 * size;
  /* On a small square the pole stands in the middle, and the flag flies beyond it. */
  gboolean fits = size == box.width;
  NbPoint foot = { box.x + (fits ? 0.24 : 0.5) * box.width,
                   box.y + (fits ? 0.86 : 0.5) * box.height };
  NbRect cloth = { foot.x, foot.y - 0.72 * size, 4 * check, 3 * check };
  cairo_t *cr = brush->cr;

  if (!nb_lens_shows (&layout->lens, square))
    return;
  cairo_rectangle (cr, cloth.x, cloth.y, cloth.width, cloth.height);
  nb_set_colour (cr, NB_WHITE, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, FLAG_COLOUR, 0.025 * size);
  for (guint row = 0; row < 3; row++)
    for (guint column = row % 2; column < 4; column += 2)
      cairo_rectangle (cr, cloth.x + column * check, cloth.y + row * check, check, check);
  nb_fill (cr, FLAG_COLOUR);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  nb_path_line (cr, foot.x, foot.y, foot.x, cloth.y);
  nb_stroke (cr, FLAG_COLOUR, 0.055 * size);
}

NbPoint
nb_chessboard_bracket (const NbBrush *brush, NbRun run, guint lane)
{
  NbRect box = nb_rect_grow (run.boxes[0], -0.05 * run.boxes[0].width);
  NbPoint middle = nb_rect_get_middle (box);

  if (box.width < 2 * SMALLEST_RING)
    {
      nb_path_circle (brush->cr, middle.x, middle.y, SMALLEST_RING);
      return middle;
    }
  nb_path_rounded (brush->cr, box, 0.15 * box.width);
  return (NbPoint){ box.x + 0.1 * box.width, box.y + 0.1 * box.height };
}

char *
nb_chessboard_describe_square (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (_ ("Column %u, row %u"), nb_square_get_column (place),
                          nb_square_get_row (place));
}

char *
nb_chessboard_describe_step (const NbTerm *term, guint64 move)
{
  NbOption option;
  NbPlace square;

  nb_term_play (term, move, &option, NULL);
  square = nb_remains_find_traveller (
      &(NbRemains){ .terms = &(NbTerm){ term->rules, option.states[0] } });
  return g_strdup_printf (_ ("Goes to (%u, %u)"), nb_square_get_column (square),
                          nb_square_get_row (square));
}
