/* Coins on a cloth: in a row like those of the other coin games, or in a grid whose columns and
 * rows are numbered. */

#include "games/coin-rule/nb-coin-rule-art.h"

#include "games/coin-rule/nb-coin-moves.h"

#define CLOTH 0x7C6BC4
/* In pixels. Smaller coins have no room for a number between them. */
#define SMALLEST_LABELLED_UNIT 36
#define PITCH 1.6
#define MARGIN 0.6 /* For the numbers on each side. */

static NbChoice
choose (const NbLayout *layout,
        const NbRemains *remains,
        const NbPlace *picks,
        guint n_picks,
        gboolean *offered)
{
  NbTerm term = remains->terms[0];
  guint64 picked = nb_coins_read_picks (remains, picks, n_picks).code;
  guint64 possible = nb_coin_rule_complete (&term, picked);

  for (guint place = 0; offered != NULL && place < layout->n_places; place++)
    offered[place] = ((possible & ~picked) >> place & 1) != 0;
  term.state ^= picked;
  /* As in the other coin games, even the only move that is left waits to be confirmed. */
  return (NbChoice){ term, possible != 0 ? 2 : 0 };
}

static void
lay_out (NbLayout *layout)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (&layout->start);

  layout->n_places = nb_coins_get_length (&layout->start);
  layout->columns = nb_coin_rule_count_columns (rule);
  layout->width = layout->columns * PITCH + 2 * MARGIN;
  layout->height = nb_coin_rule_count_rows (rule) * PITCH + 2 * MARGIN;
}

static double
get_middle (guint line)
{
  return MARGIN + (line + 0.5) * PITCH;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  return nb_rect_around (get_middle (place % layout->columns), get_middle (place / layout->columns),
                         1, 1);
}

/* A tartan: a stripe for each column and for each row, with a coin where two cross. */
static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (&layout->start);
  const NbPalette *palette = brush->palette;
  NbRect cloth = { MARGIN, MARGIN, layout->width - 2 * MARGIN, layout->height - 2 * MARGIN };

  nb_path_rounded (brush->cr, nb_rect_scale (cloth, brush->unit), 0.2 * brush->unit);
  nb_fill (brush->cr,
           palette->monochrome ? palette->ground : nb_colour_mix (palette->table, CLOTH, 0.2));
  for (NbDirection direction = NB_ACROSS; direction < NB_N_DIRECTIONS; direction++)
    for (guint line = 0; line < rule->lines[direction].length; line++)
      {
        g_autofree char *name = g_strdup_printf ("%u", line + 1);
        double at = get_middle (line);
        NbRect stripe = direction == NB_ACROSS ? (NbRect){ at - 0.3, cloth.y, 0.6, cloth.height }
                                               : (NbRect){ cloth.x, at - 0.3, cloth.width, 0.6 };

        stripe = nb_rect_scale (stripe, brush->unit);
        cairo_rectangle (brush->cr, stripe.x, stripe.y, stripe.width, stripe.height);
        nb_set_colour (brush->cr, CLOTH, palette->monochrome ? 0 : 0.2);
        cairo_fill (brush->cr);
        nb_brush_name_place (brush,
                             direction == NB_ACROSS ? (NbPoint){ at, layout->height - MARGIN / 2 }
                                                    : (NbPoint){ MARGIN / 2, at },
                             PITCH, name);
      }
}

static void
paint_heap (const NbBrush *brush, NbPoint at, guint64 heap, NbColour colour)
{
  g_autofree char *text = g_strdup_printf ("∗%" PRIu64, heap);

  nb_number_paint (brush->cr, brush->theme, at.x * brush->unit, at.y * brush->unit,
                   PITCH * brush->unit,
                   (NbLabel){ text, colour, MAX (0.26 * brush->unit, NB_SMALLEST_TEXT + 1), TRUE });
}

/* A multiplication table: the factors at the top and on the right, and a product by each coin. */
static void
paint_strategy (const NbLayout *layout,
                const NbRemains *remains,
                const NbAim *aim,
                const NbBrush *brush)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (&layout->start);

  if (brush->theme == NULL || aim->misere)
    return;
  for (guint column = 0; column < nb_coin_rule_count_columns (rule); column++)
    paint_heap (brush, (NbPoint){ get_middle (column), MARGIN / 4 },
                rule->lines[NB_ACROSS].nimbers[column], brush->palette->accent);
  for (guint row = 0; row < nb_coin_rule_count_rows (rule); row++)
    paint_heap (brush, (NbPoint){ layout->width - MARGIN / 2, get_middle (row) },
                rule->lines[NB_DOWN].nimbers[row], brush->palette->accent);
  for (NbPlace place = 0; place < layout->n_places && brush->unit >= SMALLEST_LABELLED_UNIT;
       place++)
    {
      NbPoint at = nb_rect_get_middle (locate (layout, place));

      paint_heap (brush, (NbPoint){ at.x, at.y + 0.76 }, nb_coin_rule_get_heap (rule, place),
                  brush->palette->ink);
    }
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (remains->terms[0].state >> place & 1 ? _ ("Coin %u in row %u, heads")
                                                               : _ ("Coin %u in row %u, tails"),
                          (guint) place % layout->columns + 1, (guint) place / layout->columns + 1);
}

#define COINS_ART                                                                                  \
  .colour = CLOTH, .gesture = NB_GESTURE_PICKS, .fill = nb_coins_fill,                             \
  .read_gesture = nb_coins_read_picks, .choose = choose,                                           \
  .invitation = N_ ("Click the coins to turn, then confirm."), .edit = nb_coins_edit,              \
  .describe = nb_coins_describe, .describe_fully = nb_coins_describe_fully,                        \
  .describe_effect = nb_coins_describe_effect

const NbArt nb_coin_row_art = {
  COINS_ART,
  .shape = &nb_coin,
  .lay_out = nb_coins_lay_out,
  .locate = nb_coins_locate,
  .paint_ground = nb_coins_paint_tray,
  .describe_place = nb_coins_describe_place,
  .get_place_value = nb_coins_get_place_value,
  .paint_strategy = nb_coins_paint_strategy,
  .strategy_legend = N_ ("The number over a coin is the Nim heap that it is as a head."),
};

const NbArt nb_coin_grid_art = {
  COINS_ART,
  .shape = &nb_grid_coin,
  .lay_out = lay_out,
  .locate = locate,
  .paint_ground = paint_ground,
  .describe_place = describe_place,
  .paint_strategy = paint_strategy,
  .strategy_legend = N_ (
      "A head is a Nim heap: the nim product of the numbers above its column and to the right of its row."),
};
