#include "paint/table/nb-bubble.h"

#include <math.h>

/* In em. */
#define PADDING 0.45
#define TEXT_WIDTH 15
#define FURTHEST 18

void
nb_bubble_clear (NbBubble *self)
{
  g_clear_pointer (&self->effect, g_free);
  g_clear_pointer (&self->consequence, g_free);
}

static NbLabel
make_label (const NbTheme *theme, const char *text, gboolean bold)
{
  return (NbLabel){
    text,        theme->palette->card, 0.9 * theme->em, bold, .max_width = TEXT_WIDTH * theme->em,
    .wrap = TRUE
  };
}

static NbRect
measure (const NbBubble *self, const NbTheme *theme)
{
  NbRect size = nb_label_measure (theme, make_label (theme, self->effect, TRUE));

  if (self->consequence != NULL)
    {
      NbRect second = nb_label_measure (theme, make_label (theme, self->consequence, FALSE));

      size.width = MAX (size.width, second.width);
      size.height += second.height;
    }
  return (NbRect){ 0, 0, ceil (size.width + 4 * PADDING * theme->em),
                   ceil (size.height + 2 * PADDING * theme->em) };
}

/* Covering the anchor is worse than covering everything else. */
static guint
count_covered (NbRect bubble, NbRect anchor, const GArray *obstacles)
{
  guint covered = nb_rect_meets (bubble, anchor) ? G_MAXINT : 0;

  for (guint i = 0; obstacles != NULL && i < obstacles->len; i++)
    covered += nb_rect_meets (bubble, g_array_index (obstacles, NbRect, i));
  return covered;
}

NbRect
nb_bubble_place (const NbBubble *self,
                 const NbTheme *theme,
                 NbRect anchor,
                 NbRect space,
                 const GArray *obstacles)
{
  static const NbPoint directions[] = { { 1, 0 }, { -1, 0 }, { 0, -1 }, { 0, 1 } };
  NbRect size = measure (self, theme), best = size;
  NbPoint middle = nb_rect_get_middle (anchor);
  guint least = G_MAXUINT;

  for (guint step = 1; step <= FURTHEST && least > 0; step++)
    for (const NbPoint *way = directions; way < directions + G_N_ELEMENTS (directions) && least > 0;
         way++)
      {
        NbRect bubble = nb_rect_around (
            middle.x + way->x * ((anchor.width + size.width) / 2 + step * theme->em),
            middle.y + way->y * ((anchor.height + size.height) / 2 + step * theme->em), size.width,
            size.height);
        guint covered;

        bubble.x = round (MAX (MIN (bubble.x, space.x + space.width - bubble.width), space.x));
        bubble.y = round (MAX (MIN (bubble.y, space.y + space.height - bubble.height), space.y));
        covered = count_covered (bubble, anchor, obstacles);
        best = covered < least ? bubble : best;
        least = MIN (least, covered);
      }
  return best;
}

void
nb_bubble_paint (const NbBubble *self, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  NbLabel effect = make_label (theme, self->effect, TRUE);
  double padding = PADDING * theme->em;
  double middle = bounds.x + bounds.width / 2;
  double divide = bounds.y + padding + nb_label_measure (theme, effect).height;

  nb_path_rounded (cr, bounds, theme->em);
  nb_fill (cr, self->legal ? theme->palette->ink : theme->palette->error);
  nb_label_paint (cr, theme, middle, (bounds.y + padding + divide) / 2, effect);
  if (self->consequence != NULL)
    nb_label_paint (cr, theme, middle, (divide + bounds.y + bounds.height - padding) / 2,
                    make_label (theme, self->consequence, FALSE));
}

void
nb_bubble_paint_leader (cairo_t *cr, const NbTheme *theme, NbRect bounds, NbRect anchor)
{
  NbPoint from = nb_rect_get_middle (bounds), to = nb_rect_get_middle (anchor);

  nb_path_line (cr, from.x, from.y, to.x, to.y);
  nb_stroke (cr, theme->palette->error, 0.15 * theme->em);
  nb_path_circle (cr, to.x, to.y, MIN (0.35 * theme->em, MIN (anchor.width, anchor.height) / 2));
  nb_fill (cr, theme->palette->error);
}
