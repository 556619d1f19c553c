/* A row of coins in a tray, with their numbers under it, and room for the nimbers of the heads. */

#include "core/nb-term.h"
#include "draw/nb-layout.h"
#include "games/coins/nb-coins.h"

#include <glib/gi18n.h>

#define COIN_PITCH 1.06
#define ROW_HEIGHT 1.3
#define LABEL_HEIGHT 0.85
#define N_LANES 3
#define LANE_PITCH 0.36
#define HEADROOM (N_LANES * LANE_PITCH)
#define LINE_PITCH (2.5 + HEADROOM)
#define TRAY_MARGIN 0.09
#define THREAD_MARGIN 0.7
#define GOLD 0xF2B632
#define SILVER 0xC9D0D6
#define RADIUS 0.45

enum
{
  HEADS = 1,
  TAILS,
};

static void
outline (cairo_t *cr, NbRect box)
{
  nb_path_circle (cr, box.x + box.width / 2, box.y + box.height / 2, RADIUS * box.width);
}

/* An H or a T, as in the notation. */
static void
path_letter (cairo_t *cr, gboolean is_heads, NbPoint at, double size)
{
  for (int side = -is_heads; side <= is_heads; side += 2)
    nb_path_line (cr, at.x + 0.72 * side * size, at.y - size, at.x + 0.72 * side * size,
                  at.y + size);
  nb_path_line (cr, at.x - 0.72 * size, at.y - (is_heads ? 0 : size), at.x + 0.72 * size,
                at.y - (is_heads ? 0 : size));
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  gboolean is_heads = nb_piece_get_kind (piece) == HEADS;
  NbColour metal =
      brush->palette->monochrome ? (is_heads ? 0xB8B8B8 : NB_WHITE) : (is_heads ? GOLD : SILVER);
  NbColour edge =
      brush->palette->outlined ? NB_BLACK : nb_colour_mix (metal, NB_BLACK, is_heads ? 0.5 : 0.35);
  cairo_t *cr = brush->cr;

  outline (cr, nb_rect_shift (box, 0, 0.045 * box.width));
  nb_fill (cr, edge);
  outline (cr, box);
  nb_brush_shade_across (brush, metal, box);
  cairo_fill_preserve (cr);
  nb_stroke (cr, edge, nb_brush_get_line_width (brush));
  outline (cr, nb_rect_grow (box, -0.1 * box.width));
  nb_stroke (cr, nb_colour_mix (metal, NB_WHITE, 0.6), nb_brush_get_line_width (brush));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  path_letter (cr, is_heads, nb_rect_get_middle (box), 0.17 * box.width);
  nb_stroke (cr, edge, (is_heads ? 0.085 : 0.06) * box.width);
}

/* A bar above the row, with a tooth over each coin that turns. Rings would not show which coins of
 * two moves belong together. Where the row winds, the bar runs on past the last coin of a line. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  double rise = (0.34 + lane * LANE_PITCH) * brush->unit, lead = 0.4 * brush->unit;
  NbPoint end = { 0 };

  for (guint i = 0; i < run.length; i++)
    {
      NbPoint top = { nb_rect_get_middle (run.boxes[i]).x, run.boxes[i].y - rise };
      gboolean ends_line = i + 1 == run.length || run.boxes[i + 1].y != run.boxes[i].y;

      nb_path_line (brush->cr, i == 0 ? top.x : (top.y == end.y ? end.x : top.x - lead), top.y,
                    top.x + (ends_line ? lead : 0), top.y);
      nb_path_line (brush->cr, top.x - 0.06 * brush->unit, top.y, top.x,
                    top.y + 0.15 * brush->unit);
      cairo_line_to (brush->cr, top.x + 0.06 * brush->unit, top.y);
      nb_path_line (brush->cr, top.x, top.y, top.x, top.y + 0.15 * brush->unit);
      end = top;
    }
  return (NbPoint){ end.x + lead, end.y };
}

static const NbShape coin = {
  .paint = paint, .outline = outline, .is_round = TRUE, .bracket = bracket, .n_lanes = N_LANES
};

static double
get_margin (const NbLayout *layout)
{
  return TRAY_MARGIN + (layout->winds ? THREAD_MARGIN : 0);
}

static void
lay_out (NbLayout *layout)
{
  guint lines;

  layout->n_places = nb_coins_get_length (&layout->start);
  lines = nb_layout_wind (layout, layout->n_places, COIN_PITCH, TRAY_MARGIN + THREAD_MARGIN);
  layout->width = layout->columns * COIN_PITCH + 2 * get_margin (layout);
  layout->height = HEADROOM + (lines - 1) * LINE_PITCH + ROW_HEIGHT + LABEL_HEIGHT;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  guint line = place / layout->columns;

  return nb_rect_around (get_margin (layout) + (place % layout->columns + 0.5) * COIN_PITCH,
                         HEADROOM + line * LINE_PITCH + ROW_HEIGHT / 2, 1, 1);
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint place = 0; place < layout->n_places; place++)
    pieces[place] = remains->terms[0].state >> place & 1 ? HEADS : TAILS;
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  for (guint place = 0; place < layout->n_places; place++)
    {
      g_autofree char *name = g_strdup_printf ("%u", place + 1);
      NbPoint at = nb_rect_get_middle (locate (layout, place));

      nb_brush_name_place (brush, (NbPoint){ at.x, at.y + 0.84 }, 1, name);
    }
  nb_layout_paint_tray (layout, brush, LINE_PITCH);
}

static NbMove
read_picks (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  NbMove move = { 0 };

  for (guint i = 0; i < n_places; i++)
    move.code |= (guint64) 1 << places[i];
  return move;
}

static NbMove
read_span (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  return (NbMove){ 0, ((guint64) 2 << places[n_places - 1]) - ((guint64) 1 << places[0]) };
}

static void
edit (NbTerm *row, NbPlace place)
{
  row->state ^= (guint64) 1 << place;
}

static char *
describe (const NbRemains *remains)
{
  guint heads = __builtin_popcountll (remains->terms[0].state);

  return g_strdup_printf (NB_NGETTEXT ("%u head", "%u heads", heads), heads);
}

static char *
describe_fully (const NbRemains *remains)
{
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < nb_coins_get_length (remains->terms); place++)
    g_string_append (g_string_append (text, place > 0 ? ", " : ""),
                     remains->terms[0].state >> place & 1 ? C_ ("coin", "heads")
                                                          : C_ ("coin", "tails"));
  return g_string_free (text, FALSE);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (remains->terms[0].state >> place & 1 ? _ ("Coin %u, heads")
                                                               : _ ("Coin %u, tails"),
                          (guint) place + 1);
}

static char *
describe_effect (const NbTerm *row, guint64 move)
{
  int count = __builtin_popcountll (move);

  return g_strdup_printf (NB_NGETTEXT ("Turns %d coin", "Turns %d coins", count), count);
}

static guint64
get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  NbTerm head = { remains->terms[0].rules, remains->terms[0].state & (guint64) 1 << place };

  return nb_term_theory (&head)->get_nimber (&head);
}

/* On each coin that shows tails, the heap that turning it would add. */
static void
paint_strategy (const NbLayout *layout,
                const NbRemains *remains,
                const NbAim *aim,
                const NbBrush *brush)
{
  for (NbPlace place = 0; place < layout->n_places && brush->theme != NULL && !aim->misere; place++)
    {
      NbTerm head = { remains->terms[0].rules, (guint64) 1 << place };
      NbRect box = nb_rect_scale (locate (layout, place), brush->unit);
      g_autofree char *heap =
          g_strdup_printf ("%" PRIu64, nb_term_theory (&head)->get_nimber (&head));

      if ((remains->terms[0].state & head.state) == 0)
        nb_number_paint (brush->cr, brush->theme, box.x + box.width / 2, box.y - 0.3 * box.height,
                         box.width,
                         (NbLabel){ heap, brush->palette->dim,
                                    MAX (0.3 * brush->unit, NB_SMALLEST_TEXT + 1), TRUE });
    }
}

#define COINS_ART                                                                                  \
  .shape = &coin, .lay_out = lay_out, .locate = locate, .fill = fill,                              \
  .paint_ground = paint_ground, .edit = edit, .describe = describe,                                \
  .describe_fully = describe_fully, .describe_place = describe_place,                              \
  .describe_effect = describe_effect, .get_place_value = get_place_value,                          \
  .paint_strategy = paint_strategy,                                                                \
  .strategy_legend = N_ ("The number over a coin is the Nim heap that turning it up would add.")

const NbArt nb_picked_coins_art = { COINS_ART, .gesture = NB_GESTURE_PICKS,
                                    .read_gesture = read_picks };
const NbArt nb_neighbouring_coins_art = { COINS_ART, .gesture = NB_GESTURE_SPAN,
                                          .read_gesture = read_span };
