#include "app/board/nb-board-private.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"

/* The words beside a piece: what its move would do, or why it has none. */

#define REFUSAL_SECONDS 4

static void
set_bubble (NbBoard *self, NbBubble bubble, guint site, NbRect anchor)
{
  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  nb_bubble_clear (&self->bubble);
  self->bubble = bubble;
  self->bubble_site = site;
  self->bubble_anchor = anchor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nb_board_clear_bubble (gpointer data)
{
  NbBoard *self = data;

  if (self->bubble.effect == NULL)
    return;
  set_bubble (self, (NbBubble){ 0 }, NB_NO_SITE, (NbRect){ 0 });
  g_signal_emit_by_name (self, "preview", NULL);
}

void
nb_board_preview (
    NbBoard *self, const NbSite *site, NbBubble bubble, const NbMove *move, NbRect anchor)
{
  set_bubble (self, bubble, site->index, anchor);
  g_signal_emit_by_name (self, "preview", move);
}

void
nb_board_withdraw_preview (NbBoard *self, const NbSite *site)
{
  /* A finger leaves as soon as it has tapped, so a refusal stays until its time is up. */
  if (self->bubble_site == site->index && self->refusal_timeout == 0)
    nb_board_clear_bubble (self);
}

void
nb_board_refuse (NbBoard *self, const NbSite *site, const char *reason, NbRect anchor)
{
  set_bubble (self, (NbBubble){ .effect = g_strdup (reason) }, site->index, anchor);
  self->refusal_timeout = g_timeout_add_once (REFUSAL_SECONDS * 1000, nb_board_clear_bubble, self);
  nb_widget_set_accessible_description (nb_table_view_get_site (self->view, site->index), reason);
}

gboolean
nb_board_try_move (NbBoard *self, const NbSite *site, NbMove move, NbRect anchor)
{
  g_autoptr (GError) error = NULL;

  if (!nb_position_get_option (self->table->shown, move, &(NbOption){ 0 }, &error))
    {
      nb_board_refuse (self, site, error->message, anchor);
      return FALSE;
    }
  g_signal_emit_by_name (self, "move", &move);
  return TRUE;
}

static GArray *
list_pieces_in (NbBoard *self, NbRect sight)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (NbRect));

  for (guint i = 0; i < self->table->sites->len; i++)
    nb_site_list_obstacles (nb_table_get_site (self->table, i), sight, boxes);
  return boxes;
}

void
nb_board_snapshot_bubble (NbBoard *self, GtkSnapshot *snapshot)
{
  NbRect sight = nb_table_view_get_sight (self->view);
  g_autoptr (GArray) pieces = list_pieces_in (self, sight);
  NbRect bounds =
      nb_bubble_place (&self->bubble, &self->table->theme, self->bubble_anchor, sight, pieces);
  NbRect whole = nb_rect_grow (nb_rect_unite (bounds, self->bubble_anchor), 2);
  graphene_point_t origin;
  cairo_t *cr;

  if (!gtk_widget_compute_point (GTK_WIDGET (self->view), GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT (0, 0), &origin))
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &origin);
  cr = nb_snapshot_append_area (snapshot,
                                self->bubble.legal ? bounds : nb_rect_intersect (whole, sight));
  /* A legal move marks its own pieces, but nothing else says which piece was refused. */
  if (!self->bubble.legal)
    nb_bubble_paint_leader (cr, &self->table->theme, bounds, self->bubble_anchor);
  nb_bubble_paint (&self->bubble, cr, &self->table->theme, bounds);
  cairo_destroy (cr);
  gtk_snapshot_restore (snapshot);
}
