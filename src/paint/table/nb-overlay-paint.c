#include "paint/table/nb-overlay-paint.h"

#include "draw/nb-pieces.h"

#include <math.h>

#define MOST_MOVES_LIT 1000

/* In em. */
#define BUBBLE_PADDING 0.6
#define BUBBLE_TEXT_WIDTH 15

static void
veil_token (const NbCard *self, cairo_t *cr, const NbToken *token, double alpha)
{
  double unit = self->scene->unit;

  nb_path_circle (cr, self->tokens.x + token->x * unit, self->tokens.y + token->y * unit,
                  (NB_TOKEN_RADIUS + 0.012) * unit + 0.5);
  nb_set_colour (cr, self->scene->theme.palette->card, alpha);
  cairo_fill (cr);
}

void
nb_card_paint_fading (const NbCard *self, cairo_t *cr, guint token)
{
  const NbToken *place = nb_layout_get_token (self->layout, token);
  double unit = self->scene->unit;

  if (place->look == NB_LOOK_SLOT)
    nb_token_paint (cr, self->scene->theme.palette, NB_LOOK_CHIP, self->layout->klass->colour,
                    self->tokens.x + place->x * unit, self->tokens.y + place->y * unit, unit);
  veil_token (self, cr, place, 0.62);
}

/* In a draft or a span, every token that changes has a part in the move. */
static void
mark_tokens (const NbCard *self, guint64 option, guint8 *lit)
{
  g_autoptr (GArray) affected = self->layout->klass->drafts || self->layout->klass->span != NULL
                                    ? nb_card_list_affected (self, option)
                                    : NULL;

  for (guint i = 0; affected != NULL && i < affected->len; i++)
    lit[g_array_index (affected, guint, i)] = TRUE;
  for (guint i = 0; affected == NULL && i < self->layout->tokens->len; i++)
    lit[i] |= nb_layout_get_token (self->layout, i)->option == option;
}

void
nb_card_paint_lit (const NbCard *self, cairo_t *cr, const GArray *options)
{
  double unit = self->scene->unit;

  g_autofree guint8 *lit = g_new0 (guint8, self->layout->tokens->len);

  for (guint i = 0; i < MIN (options->len, MOST_MOVES_LIT); i++)
    mark_tokens (self, g_array_index (options, guint64, i), lit);
  for (guint i = 0; i < self->layout->tokens->len && !nb_layout_is_pile (self->layout); i++)
    {
      const NbToken *token = nb_layout_get_token (self->layout, i);

      if (!lit[i])
        veil_token (self, cr, token, 0.62);
      else
        {
          nb_path_circle (cr, self->tokens.x + token->x * unit, self->tokens.y + token->y * unit,
                          0.51 * unit);
          nb_stroke (cr, NB_HIGHLIGHT, MAX (3, 0.08 * unit));
        }
    }
}

static void
paint_leaving_token (
    const NbCard *self, cairo_t *cr, const NbToken *token, gboolean falls, double progress)
{
  double unit = self->scene->unit;
  double drift = falls ? (token->x < self->layout->width / 2 ? -0.5 : 0.5) * progress : 0;
  double x = self->tokens.x + (token->x + drift) * unit;
  double y = self->tokens.y + (token->y + (falls ? 1.4 * progress * progress : 0)) * unit;

  cairo_save (cr);
  cairo_rectangle (cr, floor (x - unit / 2), floor (y - unit / 2), unit + 1, unit + 1);
  cairo_clip (cr);
  cairo_push_group (cr);
  nb_token_paint (cr, self->scene->theme.palette, token->look, self->layout->klass->colour, x, y,
                  unit);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - progress * progress);
  cairo_restore (cr);
}

void
nb_card_paint_change (const NbCard *self, cairo_t *cr, const NbLayout *before, double progress)
{
  if (before->klass != self->layout->klass || before->tokens->len != self->layout->tokens->len
      || nb_layout_is_pile (before))
    return;

  for (guint i = 0; i < before->tokens->len; i++)
    {
      const NbToken *old = nb_layout_get_token (before, i);
      const NbToken *now = nb_layout_get_token (self->layout, i);

      if (old->look == NB_LOOK_SLOT && now->look != NB_LOOK_SLOT)
        veil_token (self, cr, now, 1 - progress);
      else if (old->look != now->look)
        paint_leaving_token (self, cr, old, now->look == NB_LOOK_SLOT, progress);
    }
}

void
nb_card_paint_cursor (const NbCard *self, cairo_t *cr, guint token)
{
  nb_path_rounded (cr, nb_card_get_token_bounds (self, token), 0.2 * self->scene->unit);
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
