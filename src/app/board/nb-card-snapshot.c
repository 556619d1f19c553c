#include "app/board/nb-card-widget-private.h"

#include "app/widgets/nb-picture.h"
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

/* A node for each piece, so that no more is drawn again than has changed. */
static void
draw_pending (NbCardWidget *self, GtkSnapshot *snapshot)
{
  g_autoptr (GArray) changes = nb_card_widget_list_pending (self);

  for (guint i = 0; changes != NULL && i < changes->len; i++)
    {
      NbChange change = g_array_index (changes, NbChange, i);
      cairo_t *cr = nb_snapshot_append_area (snapshot, nb_card_locate (self->card, change.place));

      (nb_card_widget_has_draft (self) ? nb_card_paint_picked : nb_card_paint_fading) (self->card,
                                                                                       cr, change);
      cairo_destroy (cr);
    }
}

void
nb_card_widget_draw (NbCardWidget *self, GtkSnapshot *snapshot)
{
  const NbCard *card = self->card;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_t *cr;

  if (self->picture == NULL || self->picture_scale != scale)
    paint_picture (self, scale);
  gtk_snapshot_append_node (snapshot, self->picture);

  if (self->changes != NULL && adw_animation_get_state (self->change) == ADW_ANIMATION_PLAYING)
    {
      cr = nb_snapshot_append_area (snapshot, nb_rect_grow (card->places, 2 * card->scene->unit));
      nb_card_paint_changes (card, cr, self->changes, adw_animation_get_value (self->change));
      cairo_destroy (cr);
    }
  if (self->lit != NULL)
    {
      cr = nb_snapshot_append_area (snapshot, nb_rect_grow (card->places, card->scene->unit / 4));
      nb_card_paint_lit (card, cr, self->lit);
      cairo_destroy (cr);
    }
  draw_pending (self, snapshot);
  if (self->cursor_shown && self->cursor != NB_NO_PLACE)
    {
      cr =
          nb_snapshot_append_area (snapshot, nb_rect_grow (nb_card_locate (card, self->cursor), 2));
      nb_card_paint_cursor (card, cr, self->cursor);
      cairo_destroy (cr);
    }
}
