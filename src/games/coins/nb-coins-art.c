/* A row of turtles or coins, with their numbers under it, and room for the nimbers of the heads. */

#include "core/nb-term.h"
#include "draw/nb-layout.h"
#include "games/coins/nb-coins.h"

#include <glib/gi18n.h>

#define COIN_PITCH 1.06
#define ROW_HEIGHT 1.3
#define LABEL_HEIGHT 0.85
#define HEADROOM (NB_COIN_LANES * NB_COIN_LANE_PITCH)
#define LINE_PITCH (2.5 + HEADROOM)
#define TRAY_MARGIN 0.09
#define THREAD_MARGIN 0.7
#define MARKS_PER_COIN 8
/* In pixels. On a smaller ruler the fine marks would cross the numbers. */
#define SMALLEST_FINE_UNIT 32
#define SAND 0xE8CF94
#define WATER 0x62B5E5
#define BOXWOOD 0xF0D9A0
#define RULER_INK 0x4A3415

static double
get_margin (const NbLayout *layout)
{
  return TRAY_MARGIN + (layout->winds ? THREAD_MARGIN : 0);
}

void
nb_coins_lay_out (NbLayout *layout)
{
  guint lines;

  layout->n_places = nb_coins_get_length (&layout->start);
  lines = nb_layout_wind (layout, layout->n_places, COIN_PITCH, TRAY_MARGIN + THREAD_MARGIN);
  layout->width = layout->columns * COIN_PITCH + 2 * get_margin (layout);
  layout->height = HEADROOM + (lines - 1) * LINE_PITCH + ROW_HEIGHT + LABEL_HEIGHT;
}

NbRect
nb_coins_locate (const NbLayout *layout, NbPlace place)
{
  guint line = place / layout->columns;

  return nb_rect_around (get_margin (layout) + (place % layout->columns + 0.5) * COIN_PITCH,
                         HEADROOM + line * LINE_PITCH + ROW_HEIGHT / 2, 1, 1);
}

void
nb_coins_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint place = 0; place < layout->n_places; place++)
    pieces[place] = remains->terms[0].state >> place & 1 ? NB_HEADS : NB_TAILS;
}

static void
name_places (const NbLayout *layout, const NbBrush *brush)
{
  for (guint place = 0; place < layout->n_places; place++)
    {
      g_autofree char *name = g_strdup_printf ("%u", place + 1);
      NbPoint at = nb_rect_get_middle (nb_coins_locate (layout, place));

      nb_brush_name_place (brush, (NbPoint){ at.x, at.y + 0.8 }, 1, name);
    }
}

static void
paint_tinted_tray (const NbLayout *layout, const NbBrush *brush, NbColour tint)
{
  NbPalette palette = *brush->palette;
  NbBrush tinted = *brush;

  if (!palette.monochrome)
    palette.ground = nb_colour_mix (palette.table, tint, 0.6);
  tinted.palette = &palette;
  name_places (layout, brush);
  nb_layout_paint_tray (layout, &tinted, LINE_PITCH);
}

void
nb_coins_paint_tray (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  paint_tinted_tray (layout, brush, brush->colour);
}

static void
paint_beach (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  paint_tinted_tray (layout, brush, SAND);
}

static void
paint_sea (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  paint_tinted_tray (layout, brush, WATER);
}

/* Each line of coins lies on a ruler, whose numbers are those of the coins. */
static void
paint_rulers (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  NbPalette palette = *brush->palette;
  NbBrush inked = *brush;
  double unit = brush->unit, line = nb_brush_get_line_width (brush);
  cairo_t *cr = brush->cr;

  palette.dim = palette.monochrome ? NB_BLACK : RULER_INK;
  inked.palette = &palette;
  cairo_save (cr);
  nb_layout_paint_tray (layout, brush, LINE_PITCH);
  cairo_restore (cr);
  for (guint first = 0; first < layout->n_places; first += layout->columns)
    {
      guint count = MIN (layout->columns, layout->n_places - first);
      NbRect coin = nb_coins_locate (layout, first);
      NbRect ruler = nb_rect_scale (
          (NbRect){ coin.x - 0.1, coin.y - 0.1, count * COIN_PITCH + 0.14, 1.64 }, unit);

      nb_path_rounded (cr, ruler, 0.06 * unit);
      nb_set_colour (cr, palette.monochrome ? NB_WHITE : BOXWOOD, 1);
      cairo_fill_preserve (cr);
      for (guint mark = 0; mark <= MARKS_PER_COIN * count;
           mark += unit < SMALLEST_FINE_UNIT ? MARKS_PER_COIN : 1)
        {
          double x = (coin.x + 0.5 + ((double) mark / MARKS_PER_COIN - 0.5) * COIN_PITCH) * unit;
          double length = mark % MARKS_PER_COIN == 0 ? 0.4 : 0.08 + 0.04 * (mark % 2 == 0);

          nb_path_line (cr, x, ruler.y + ruler.height, x, ruler.y + ruler.height - length * unit);
        }
      nb_stroke (cr, palette.dim, 0.8 * line);
    }
  name_places (layout, &inked);
}

NbMove
nb_coins_read_picks (const NbRemains *remains, const NbPlace *places, guint n_places)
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

void
nb_coins_edit (NbTerm *row, NbPlace place)
{
  row->state ^= (guint64) 1 << place;
}

char *
nb_coins_describe (const NbRemains *remains)
{
  guint heads = __builtin_popcountll (remains->terms[0].state);

  return g_strdup_printf (NB_NGETTEXT ("%u head", "%u heads", heads), heads);
}

static char *
list_sides (const NbTerm *row, const char *heads, const char *tails)
{
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < nb_coins_get_length (row); place++)
    g_string_append (g_string_append (text, place > 0 ? ", " : ""),
                     row->state >> place & 1 ? heads : tails);
  return g_string_free (text, FALSE);
}

char *
nb_coins_describe_fully (const NbRemains *remains)
{
  return list_sides (remains->terms, C_ ("coin", "heads"), C_ ("coin", "tails"));
}

char *
nb_coins_describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (remains->terms[0].state >> place & 1 ? _ ("Coin %u, heads")
                                                               : _ ("Coin %u, tails"),
                          (guint) place + 1);
}

char *
nb_coins_describe_effect (const NbTerm *row, guint64 move)
{
  int count = __builtin_popcountll (move);

  return g_strdup_printf (NB_NGETTEXT ("Turns %d coin", "Turns %d coins", count), count);
}

static char *
describe_turtles (const NbRemains *remains)
{
  guint upright = __builtin_popcountll (remains->terms[0].state);

  return g_strdup_printf (NB_NGETTEXT ("%u upright turtle", "%u upright turtles", upright),
                          upright);
}

static char *
describe_turtles_fully (const NbRemains *remains)
{
  return list_sides (remains->terms, C_ ("turtle", "upright"), C_ ("turtle", "on its back"));
}

static char *
describe_turtle (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (remains->terms[0].state >> place & 1 ? _ ("Turtle %u, upright")
                                                               : _ ("Turtle %u, on its back"),
                          (guint) place + 1);
}

static char *
describe_turning_turtles (const NbTerm *row, guint64 move)
{
  int count = __builtin_popcountll (move);

  return g_strdup_printf (NB_NGETTEXT ("Turns %d turtle", "Turns %d turtles", count), count);
}

guint64
nb_coins_get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  NbTerm head = { remains->terms[0].rules, remains->terms[0].state & (guint64) 1 << place };

  return nb_term_theory (&head)->get_nimber (&head);
}

/* On each coin that shows tails, the heap that turning it would add. */
void
nb_coins_paint_strategy (const NbLayout *layout,
                         const NbRemains *remains,
                         const NbAim *aim,
                         const NbBrush *brush)
{
  for (NbPlace place = 0; place < layout->n_places && brush->theme != NULL && !aim->misere; place++)
    {
      NbTerm head = { remains->terms[0].rules, (guint64) 1 << place };
      NbRect box = nb_rect_scale (nb_coins_locate (layout, place), brush->unit);
      g_autofree char *heap =
          g_strdup_printf ("%" PRIu64, nb_term_theory (&head)->get_nimber (&head));

      if ((remains->terms[0].state & head.state) == 0)
        nb_number_paint (brush->cr, brush->theme, box.x + box.width / 2, box.y - 0.3 * box.height,
                         box.width,
                         (NbLabel){ heap, brush->palette->dim,
                                    MAX (0.3 * brush->unit, NB_SMALLEST_TEXT + 1), TRUE });
    }
}

#define ROW_ART                                                                                    \
  .lay_out = nb_coins_lay_out, .locate = nb_coins_locate, .fill = nb_coins_fill,                   \
  .edit = nb_coins_edit, .get_place_value = nb_coins_get_place_value,                              \
  .paint_strategy = nb_coins_paint_strategy

#define TURTLES_ART                                                                                \
  ROW_ART, .gesture = NB_GESTURE_PICKS, .read_gesture = nb_coins_read_picks,                       \
           .describe = describe_turtles, .describe_fully = describe_turtles_fully,                 \
           .describe_place = describe_turtle, .describe_effect = describe_turning_turtles,         \
           .strategy_legend =                                                                      \
               N_ ("The number over a turtle is the Nim heap that turning it upright would add.")

const NbArt nb_turtles_art = { TURTLES_ART, .shape = &nb_turtle, .colour = 0x2E9E57,
                               .paint_ground = paint_beach };
const NbArt nb_mock_turtles_art = { TURTLES_ART, .shape = &nb_mock_turtle, .colour = 0xB0478F,
                                    .paint_ground = paint_sea };

const NbArt nb_ruler_art = {
  ROW_ART,
  .shape = &nb_coin,
  .gesture = NB_GESTURE_SPAN,
  .paint_ground = paint_rulers,
  .read_gesture = read_span,
  .describe = nb_coins_describe,
  .describe_fully = nb_coins_describe_fully,
  .describe_place = nb_coins_describe_place,
  .describe_effect = nb_coins_describe_effect,
  .strategy_legend = N_ ("The number over a coin is the Nim heap that turning it up would add."),
};
