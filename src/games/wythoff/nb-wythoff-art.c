/* A chessboard that reaches as far as the queen starts. On one too large to draw, each drawn square
 * stands for a block of squares, and exact moves are typed. */

#include "draw/nb-layout.h"
#include "games/wythoff/nb-wythoff.h"

#include <glib/gi18n.h>

#define MOST_SQUARES_DRAWN 24
#define SPARE_SQUARES 3
#define LABEL_ROOM 0.62
#define BLOCK_LABEL_ROOM 3.2
#define BLOCKS_BETWEEN_LABELS 5
#define RIM 0.12
#define LIGHT_SQUARE 0xF0DDB8
#define DARK_SQUARE 0xCFA675
#define QUEEN 1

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

/* The square that a move goes to. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  NbRect box = nb_rect_grow (run.boxes[0], -(0.05 + 0.08 * lane) * brush->unit);

  nb_path_rounded (brush->cr, box, 0.14 * brush->unit);
  return (NbPoint){ box.x + 0.9 * box.width, box.y + 0.1 * box.height };
}

static const NbShape queen = {
  .paint = paint, .outline = outline, .lift = 0.1, .leave = nb_shape_leap, .bracket = bracket
};

/* How many squares a drawn one stands for, each way: 1, 2, 5, 10, 20 and so on. */
static guint
get_scale (const NbTerm *start)
{
  guint scale = 1;

  for (guint step = 0;
       MAX (nb_wythoff_x (start->state), nb_wythoff_y (start->state)) / scale >= MOST_SQUARES_DRAWN;
       step++)
    scale = step % 3 == 1 ? scale / 2 * 5 : 2 * scale;
  return scale;
}

static guint
count_rows (const NbLayout *layout)
{
  return layout->n_places / layout->columns;
}

static double
get_margin (const NbLayout *layout)
{
  return layout->is_fine ? BLOCK_LABEL_ROOM : LABEL_ROOM;
}

static guint
count_columns (const NbTerm *start, gboolean editing)
{
  return nb_wythoff_x (start->state) / get_scale (start) + 1 + (editing ? SPARE_SQUARES : 0);
}

static void
lay_out (NbLayout *layout)
{
  guint scale = get_scale (&layout->start);

  layout->columns = count_columns (&layout->start, layout->editing);
  layout->n_places =
      layout->columns
      * (nb_wythoff_y (layout->start.state) / scale + 1 + (layout->editing ? SPARE_SQUARES : 0));
  layout->is_fine = scale > 1;
  layout->width = get_margin (layout) + layout->columns + RIM;
  layout->height = 2 * RIM + count_rows (layout) + LABEL_ROOM;
}

static NbRect
locate (const NbLayout *layout, guint place)
{
  guint from_top = count_rows (layout) - 1 - place / layout->columns;

  return (NbRect){ get_margin (layout) + place % layout->columns, 2 * RIM + from_top, 1, 1 };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  guint scale = get_scale (&layout->start);

  pieces[nb_wythoff_y (remains->terms[0].state) / scale * layout->columns
         + nb_wythoff_x (remains->terms[0].state) / scale] = QUEEN;
}

static NbRect
locate_on_surface (const NbLayout *layout, guint place, double unit)
{
  NbRect box = locate (layout, place);

  return (NbRect){ box.x * unit, box.y * unit, unit, unit };
}

static void
paint_label (const NbLayout *layout, const NbBrush *brush, guint number, double x, double y)
{
  g_autofree char *text = g_strdup_printf ("%u", number * get_scale (&layout->start));

  if (!layout->is_fine || number % BLOCKS_BETWEEN_LABELS == 0)
    nb_number_paint (
        brush->cr, brush->theme, x, y,
        (layout->is_fine ? 1.6 : 1.5) * get_margin (layout) * brush->unit,
        (NbLabel){ text, brush->palette->dim, MIN (0.5 * brush->unit, 1.1 * brush->theme->em) });
}

static void
paint_ground (const NbLayout *layout, const NbBrush *brush)
{
  NbRect board = nb_rect_unite (locate_on_surface (layout, 0, brush->unit),
                                locate_on_surface (layout, layout->n_places - 1, brush->unit));
  gboolean is_grey = brush->palette->monochrome;

  nb_path_rounded (brush->cr, nb_rect_grow (board, 0.6 * RIM * brush->unit), RIM * brush->unit);
  nb_fill (brush->cr, is_grey ? NB_BLACK : nb_colour_mix (DARK_SQUARE, NB_BLACK, 0.35));
  for (guint place = 0; place < layout->n_places; place++)
    {
      guint x = place % layout->columns, y = place / layout->columns;
      NbRect box = locate_on_surface (layout, place, brush->unit);

      cairo_rectangle (brush->cr, box.x, box.y, box.width + (x + 1 < layout->columns),
                       box.height + (y > 0));
      nb_fill (brush->cr, (x + y) % 2 ? (is_grey ? NB_WHITE : LIGHT_SQUARE)
                                      : (is_grey ? 0xDDDDDD : DARK_SQUARE));
      if (y == 0 && brush->theme != NULL)
        paint_label (layout, brush, x, box.x + box.width / 2,
                     box.y + (1.08 + LABEL_ROOM / 2) * box.height);
      if (x == 0 && brush->theme != NULL)
        paint_label (layout, brush, y, 0.42 * get_margin (layout) * brush->unit,
                     box.y + box.height / 2);
    }
}

/* The squares that are worth ∗0. */
static void
paint_strategy (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  for (guint x = 0; x < layout->columns && !layout->is_fine; x++)
    {
      guint64 y = nb_wythoff_find_partner (x, FALSE);
      NbPoint at;

      if (y >= count_rows (layout) || nb_wythoff_pair (x, y) == remains->terms[0].state)
        continue;
      at = nb_rect_get_middle (locate_on_surface (layout, y * layout->columns + x, brush->unit));
      nb_path_circle (brush->cr, at.x, at.y, 0.36 * brush->unit);
      nb_fill (brush->cr, brush->palette->accent);
      if (brush->theme != NULL)
        nb_number_paint (brush->cr, brush->theme, at.x, at.y, 0.66 * brush->unit,
                         (NbLabel){ "∗0", brush->palette->card, 0.4 * brush->unit, TRUE });
    }
}

static NbMove
read_count (const NbRemains *remains, guint64 count, guint way)
{
  return (NbMove){ 0, nb_wythoff_pair (way, MIN (count, G_MAXUINT32)) };
}

static NbMove
read_gesture (const NbRemains *remains, const guint *places, guint n_places)
{
  guint columns = count_columns (remains->start, FALSE), scale = get_scale (remains->start);
  int left = (int) (nb_wythoff_x (remains->terms[0].state) / scale - places[0] % columns);
  int down = (int) (nb_wythoff_y (remains->terms[0].state) / scale - places[0] / columns);

  if (left < 0 || down < 0 || (left > 0 && down > 0 && left != down))
    return (NbMove){ 0 };
  return read_count (remains, (guint64) MAX (left, down) * scale,
                     down == 0 ? NB_WAY_LEFT : (left == 0 ? NB_WAY_DOWN : NB_WAY_DIAGONAL));
}

static gboolean
is_target (const NbLayout *layout, const NbRemains *remains, guint place)
{
  return (guint32) read_gesture (remains, &place, 1).code > 0;
}

static void
edit (NbTerm *term, guint place)
{
  guint64 columns = count_columns (term, TRUE), scale = get_scale (term);

  term->state = nb_wythoff_pair (MIN (place % columns * scale, NB_WYTHOFF_MOST),
                                 MIN (place / columns * scale, NB_WYTHOFF_MOST));
}

static char *
describe (const NbRemains *remains)
{
  return g_strdup_printf (_ ("queen at (%u, %u)"), nb_wythoff_x (remains->terms[0].state),
                          nb_wythoff_y (remains->terms[0].state));
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, guint place)
{
  guint scale = get_scale (&layout->start);

  return g_strdup_printf (_ ("Column %u, row %u"), place % layout->columns * scale,
                          place / layout->columns * scale);
}

static char *
describe_effect (const NbTerm *term, guint64 move)
{
  NbOption option;

  nb_game_wythoff.play (term, move, &option, NULL);
  return g_strdup_printf (_ ("Goes to (%u, %u)"), nb_wythoff_x (option.states[0]),
                          nb_wythoff_y (option.states[0]));
}

static const char *const ways[] = { N_ ("Left"), N_ ("Down"), N_ ("Diagonally"), NULL };

const NbArt nb_wythoff_art = {
  .shape = &queen,
  .colour = 0x9141AC,
  .gesture = NB_GESTURE_CLICK,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .read_count = read_count,
  .ways = ways,
  .has_changing_counts = TRUE,
  .is_target = is_target,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .paint_strategy = paint_strategy,
  .strategy_legend =
      N_ ("On a square marked ∗0, a queen by herself is a P-position of normal play."),
};
