#include "app/board/nb-card-widget-private.h"

#include "app/nb-widgets.h"
#include "paint/table/nb-card-paint.h"
#include "paint/table/nb-overlay-paint.h"

static void
paint_picture (NbCardWidget *self, int scale)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->picture =
      nb_render_picture (self->card->bounds, scale, (NbPainter) nb_card_paint, self->card);
  self->picture_scale = scale;
  self->pictured = *self->card;
}

/* A node for each token, so that no more is drawn again than has changed. */
static void
draw_preview (const NbCard *card, GtkSnapshot *snapshot, guint64 option)
{
  g_autoptr (GArray) affected = nb_card_list_affected (card, option);

  for (guint i = 0; i < affected->len; i++)
    {
      cairo_t *cr = nb_snapshot_append_area (
          snapshot, nb_card_get_token_bounds (card, g_array_index (affected, guint, i)));

      nb_card_paint_fading (card, cr, g_array_index (affected, guint, i));
      cairo_destroy (cr);
    }
}

static gboolean
is_granted (const NbCard *card, guint64 option)
{
  const NbTerm *component = nb_card_get_term (card);

  if (card->layout->klass->drafts)
    return !nb_card_has_draft (card);
  return nb_card_is_editing (card) || component->game->check_move (component, option, NULL);
}

void
nb_card_widget_draw (NbCardWidget *self, GtkSnapshot *snapshot, const guint64 *pointed)
{
  const NbCard *card = self->card;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_t *cr;

  if (self->picture == NULL || self->picture_scale != scale)
    paint_picture (self, scale);
  gtk_snapshot_append_node (snapshot, self->picture);

  if (self->before != NULL && adw_animation_get_state (self->change) == ADW_ANIMATION_PLAYING)
    {
      cr = nb_snapshot_append_area (snapshot, nb_rect_grow (card->tokens, 2 * card->scene->unit));
      nb_card_paint_change (card, cr, self->before, adw_animation_get_value (self->change));
      cairo_destroy (cr);
    }
  if (self->lit != NULL)
    {
      cr = nb_snapshot_append_area (snapshot, nb_rect_grow (card->tokens, card->scene->unit / 4));
      nb_card_paint_lit (card, cr, self->lit);
      cairo_destroy (cr);
    }
  if (pointed != NULL && is_granted (card, *pointed))
    draw_preview (card, snapshot, *pointed);
  if (self->cursor_shown && self->cursor != NB_NO_TOKEN)
    {
      cr = nb_snapshot_append_area (
          snapshot, nb_rect_grow (nb_card_get_token_bounds (card, self->cursor), 2));
      nb_card_paint_cursor (card, cr, self->cursor);
      cairo_destroy (cr);
    }
}
