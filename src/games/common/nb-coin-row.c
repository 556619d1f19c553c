/* A row of turtles or coins, with their numbers under it, and room for the nimbers of the heads. */

#include "games/common/nb-coin-row.h"

#include "core/nb-term.h"
#include "draw/nb-layout.h"

#define ROW_HEIGHT 1.3
#define LABEL_HEIGHT 0.85
#define HEADROOM (NB_COIN_LANES * NB_COIN_LANE_PITCH)
#define TRAY_MARGIN 0.09
#define THREAD_MARGIN 0.7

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
  lines = nb_layout_wind (layout, layout->n_places, NB_COIN_PITCH, TRAY_MARGIN + THREAD_MARGIN);
  layout->width = layout->columns * NB_COIN_PITCH + 2 * get_margin (layout);
  layout->height = HEADROOM + (lines - 1) * NB_COIN_LINE_PITCH + ROW_HEIGHT + LABEL_HEIGHT;
}

NbRect
nb_coins_locate (const NbLayout *layout, NbPlace place)
{
  guint line = place / layout->columns;

  return nb_rect_around (get_margin (layout) + (place % layout->columns + 0.5) * NB_COIN_PITCH,
                         HEADROOM + line * NB_COIN_LINE_PITCH + ROW_HEIGHT / 2, 1, 1);
}

void
nb_coins_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint place = 0; place < layout->n_places; place++)
    pieces[place] = remains->terms[0].state >> place & 1 ? NB_HEADS : NB_TAILS;
}

void
nb_coins_name_places (const NbLayout *layout, const NbBrush *brush)
{
  for (guint place = 0; place < layout->n_places; place++)
    {
      g_autofree char *name = g_strdup_printf ("%u", place + 1);
      NbPoint at = nb_rect_get_middle (nb_coins_locate (layout, place));

      nb_brush_name_place (brush, (NbPoint){ at.x, at.y + 0.8 }, 1, name);
    }
}

void
nb_coins_paint_tinted_tray (const NbLayout *layout, const NbBrush *brush, NbColour tint)
{
  NbPalette palette = *brush->palette;
  NbBrush tinted = *brush;

  if (!palette.monochrome)
    palette.ground = nb_colour_mix (palette.table, tint, 0.6);
  tinted.palette = &palette;
  nb_coins_name_places (layout, brush);
  nb_layout_paint_tray (layout, &tinted, NB_COIN_LINE_PITCH);
}

void
nb_coins_paint_tray (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  nb_coins_paint_tinted_tray (layout, brush, brush->colour);
}

NbMove
nb_coins_read_picks (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  NbMove move = { 0 };

  for (guint i = 0; i < n_places; i++)
    move.code |= (guint64) 1 << places[i];
  return move;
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

char *
nb_coins_list_sides (const NbTerm *row, const char *heads, const char *tails)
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
  return nb_coins_list_sides (remains->terms, C_ ("coin", "heads"), C_ ("coin", "tails"));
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

guint64
nb_coins_get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  NbTerm head = { remains->terms[0].rules, remains->terms[0].state & (guint64) 1 << place };

  return nb_term_theory (&head)->get_nimber (&head);
}

/* Over each coin, the heap that it is as a head. Those that are heads now stand out. */
void
nb_coins_paint_strategy (const NbLayout *layout,
                         const NbRemains *remains,
                         const NbAim *aim,
                         const NbBrush *brush)
{
  for (NbPlace place = 0; place < layout->n_places && brush->theme != NULL && !aim->misere; place++)
    {
      NbTerm head = { remains->terms[0].rules, (guint64) 1 << place };
      gboolean is_head = (remains->terms[0].state & head.state) != 0;
      NbRect box = nb_rect_scale (nb_coins_locate (layout, place), brush->unit);
      g_autofree char *heap =
          g_strdup_printf ("%" PRIu64, nb_term_theory (&head)->get_nimber (&head));

      nb_number_paint (
          brush->cr, brush->theme, box.x + box.width / 2, box.y - 0.3 * box.height, box.width,
          (NbLabel){ heap, is_head ? brush->palette->accent : brush->palette->dim,
                     MAX ((is_head ? 0.36 : 0.2) * brush->unit, NB_SMALLEST_TEXT + 1), is_head });
    }
}
