/* Turtles on a beach, mock turtles in the sea, and coins on a ruler. */

#include "core/nb-term.h"
#include "draw/nb-layout.h"
#include "games/coins/nb-coins.h"

#include <glib/gi18n.h>

#define MARKS_PER_COIN 8
/* In pixels. On a smaller ruler the fine marks would cross the numbers. */
#define SMALLEST_FINE_UNIT 32
#define SAND 0xE8CF94
#define WATER 0x62B5E5
#define BOXWOOD 0xF0D9A0
#define RULER_INK 0x4A3415

static void
paint_beach (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  nb_coins_paint_tinted_tray (layout, brush, SAND);
}

static void
paint_sea (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  nb_coins_paint_tinted_tray (layout, brush, WATER);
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
  nb_layout_paint_tray (layout, brush, NB_COIN_LINE_PITCH);
  cairo_restore (cr);
  for (guint first = 0; first < layout->n_places; first += layout->columns)
    {
      guint count = MIN (layout->columns, layout->n_places - first);
      NbRect coin = nb_coins_locate (layout, first);
      NbRect ruler = nb_rect_scale (
          (NbRect){ coin.x - 0.1, coin.y - 0.1, count * NB_COIN_PITCH + 0.14, 1.64 }, unit);

      nb_path_rounded (cr, ruler, 0.06 * unit);
      nb_set_colour (cr, palette.monochrome ? NB_WHITE : BOXWOOD, 1);
      cairo_fill_preserve (cr);
      for (guint mark = 0; mark <= MARKS_PER_COIN * count;
           mark += unit < SMALLEST_FINE_UNIT ? MARKS_PER_COIN : 1)
        {
          double x = (coin.x + 0.5 + ((double) mark / MARKS_PER_COIN - 0.5) * NB_COIN_PITCH) * unit;
          double length = mark % MARKS_PER_COIN == 0 ? 0.4 : 0.08 + 0.04 * (mark % 2 == 0);

          nb_path_line (cr, x, ruler.y + ruler.height, x, ruler.y + ruler.height - length * unit);
        }
      nb_stroke (cr, palette.dim, 0.8 * line);
    }
  nb_coins_name_places (layout, &inked);
}

static NbMove
read_span (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  return (NbMove){ 0, ((guint64) 2 << places[n_places - 1]) - ((guint64) 1 << places[0]) };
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
  return nb_coins_list_sides (remains->terms, C_ ("turtle", "upright"),
                              C_ ("turtle", "on its back"));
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

#define ROW_ART                                                                                    \
  .lay_out = nb_coins_lay_out, .locate = nb_coins_locate, .fill = nb_coins_fill,                   \
  .edit = nb_coins_edit, .get_place_value = nb_coins_get_place_value,                              \
  .paint_strategy = nb_coins_paint_strategy

#define TURTLES_ART                                                                                \
  ROW_ART,                                                                                         \
      .gesture = NB_GESTURE_PICKS, .read_gesture = nb_coins_read_picks,                            \
      .describe = describe_turtles, .describe_fully = describe_turtles_fully,                      \
      .describe_place = describe_turtle, .describe_effect = describe_turning_turtles,              \
      .strategy_legend = N_ ("The number over a turtle is the Nim heap that it is when upright.")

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
  .strategy_legend = N_ ("The number over a coin is the Nim heap that it is as a head."),
};
