#include "paint/table/nb-overlay-paint.h"

#include "draw/nb-pieces.h"

#include <math.h>

#define MOST_MOVES_LIT 1000

/* In em. */
#define BUBBLE_PADDING 0.6
#define BUBBLE_TEXT_WIDTH 15

static void
paint_piece (const NbCard *self, cairo_t *cr, NbPiece piece, NbRect box)
{
  nb_card_get_art (self)->paint_piece (&self->layout, cr, self->scene->theme.palette, piece, box);
}

static void
veil (const NbCard *self, cairo_t *cr, guint place, double alpha)
{
  NbPoint at = nb_rect_get_middle (nb_card_locate (self, place));

  nb_path_circle (cr, at.x, at.y, (NB_PIECE_RADIUS + 0.012) * self->scene->unit + 0.5);
  nb_set_colour (cr, self->scene->theme.palette->card, alpha);
  cairo_fill (cr);
}

void
nb_card_paint_fading (const NbCard *self, cairo_t *cr, NbChange change)
{
  if (change.from == NB_NO_PIECE)
    paint_piece (self, cr, change.to, nb_card_locate (self, change.place));
  veil (self, cr, change.place, 0.62);
}

void
nb_card_paint_picked (const NbCard *self, cairo_t *cr, NbChange change)
{
  NbRect box = nb_card_locate (self, change.place);
  NbPoint at = nb_rect_get_middle (box);

  paint_piece (self, cr, change.to, box);
  nb_piece_paint_dashed_ring (cr, self->scene->theme.palette->accent, at.x, at.y, 0.33 * box.width);
}

void
nb_card_paint_lit (const NbCard *self, cairo_t *cr, const GArray *moves)
{
  double unit = self->scene->unit;
  g_autofree guint8 *lit = g_new0 (guint8, self->layout.n_places);

  for (guint i = 0; i < MIN (moves->len, MOST_MOVES_LIT); i++)
    {
      g_autoptr (GArray) changes =
          nb_card_list_move_changes (self, g_array_index (moves, NbMove, i));

      /* Of a click, only the piece to click on. */
      for (guint k = 0;
           k < changes->len && (k == 0 || nb_card_get_art (self)->gesture != NB_GESTURE_CLICK); k++)
        lit[g_array_index (changes, NbChange, k).place] = TRUE;
    }

  for (guint i = 0; i < self->layout.n_places && !nb_card_overflows (self); i++)
    {
      NbPoint at = nb_rect_get_middle (nb_card_locate (self, i));

      if (!lit[i])
        veil (self, cr, i, 0.62);
      else
        {
          nb_path_circle (cr, at.x, at.y, 0.51 * unit);
          nb_stroke (cr, NB_HIGHLIGHT, MAX (3, 0.08 * unit));
        }
    }
}

static void
paint_leaving_piece (const NbCard *self, cairo_t *cr, NbChange change, double progress)
{
  NbRect box = nb_card_locate (self, change.place);

  if (change.to == NB_NO_PIECE)
    {
      box.x += (box.x < self->bounds.width / 2 ? -0.5 : 0.5) * progress * self->scene->unit;
      box.y += 1.4 * progress * progress * self->scene->unit;
    }
  cairo_save (cr);
  cairo_rectangle (cr, floor (box.x), floor (box.y), box.width + 1, box.height + 1);
  cairo_clip (cr);
  cairo_push_group (cr);
  paint_piece (self, cr, change.from, box);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - progress * progress);
  cairo_restore (cr);
}

void
nb_card_paint_changes (const NbCard *self, cairo_t *cr, const GArray *changes, double progress)
{
  for (guint i = 0; i < changes->len; i++)
    {
      NbChange change = g_array_index (changes, NbChange, i);

      if (change.from == NB_NO_PIECE)
        veil (self, cr, change.place, 1 - progress);
      else
        paint_leaving_piece (self, cr, change, progress);
    }
}

void
nb_card_paint_cursor (const NbCard *self, cairo_t *cr, guint place)
{
  nb_path_rounded (cr, nb_card_locate (self, place), 0.2 * self->scene->unit);
  nb_stroke (cr, self->scene->theme.palette->ink, 2);
}

static NbLabel
bubble_label (const NbTheme *theme, const char *text, gboolean bold)
{
  return (NbLabel){ text,
                    theme->palette->card,
                    0.9 * theme->em,
                    bold,
                    .max_width = BUBBLE_TEXT_WIDTH * theme->em,
                    .wrap = TRUE };
}

NbRect
nb_bubble_place (const NbTheme *theme, const NbPreview *preview, NbRect anchor, NbRect space)
{
  double padding = BUBBLE_PADDING * theme->em;
  NbRect bubble = nb_label_measure (theme, bubble_label (theme, preview->effect, FALSE));

  if (preview->consequence != NULL)
    {
      NbRect second = nb_label_measure (theme, bubble_label (theme, preview->consequence, TRUE));

      bubble.width = MAX (bubble.width, second.width);
      bubble.height += second.height;
    }
  bubble.width = ceil (bubble.width + 3 * padding);
  bubble.height = ceil (bubble.height + 2 * padding);

  /* To the side, since the chips that would go are above. Rows have their room above instead. */
  bubble.x = anchor.x + anchor.width + padding;
  bubble.y = anchor.y + (anchor.height - bubble.height) / 2;
  if (bubble.x + bubble.width > space.x + space.width)
    bubble.x = anchor.x - padding - bubble.width;
  if (bubble.x < space.x || anchor.width > anchor.height)
    {
      bubble.x = anchor.x + (anchor.width - bubble.width) / 2;
      bubble.y = anchor.y - padding - bubble.height;
      if (bubble.y < space.y)
        bubble.y = anchor.y + anchor.height + padding;
    }

  bubble.x = round (MAX (MIN (bubble.x, space.x + space.width - bubble.width), space.x));
  bubble.y = round (MAX (MIN (bubble.y, space.y + space.height - bubble.height), space.y));
  return bubble;
}

void
nb_bubble_paint (cairo_t *cr, const NbTheme *theme, const NbPreview *preview, NbRect bounds)
{
  NbLabel effect = bubble_label (theme, preview->effect, FALSE);
  double padding = BUBBLE_PADDING * theme->em;
  double middle = bounds.x + bounds.width / 2;
  double divide = bounds.y + padding + nb_label_measure (theme, effect).height;

  nb_path_rounded (cr, bounds, padding);
  nb_fill (cr, preview->legal ? theme->palette->ink : theme->palette->error);
  nb_label_paint (cr, theme, middle, (bounds.y + padding + divide) / 2, effect);
  if (preview->consequence != NULL)
    nb_label_paint (cr, theme, middle, (divide + bounds.y + bounds.height - padding) / 2,
                    bubble_label (theme, preview->consequence, TRUE));
}
