/* Pieces that follow the pointer. They are drawn once, and that picture is moved. */

#include "app/board/nb-site-widget-private.h"
#include "app/widgets/nb-picture.h"

#include <math.h>

#define HOMING_MILLISECONDS 160

static NbPoint
get_offset (NbSiteWidget *self)
{
  double left = adw_animation_get_state (self->homing) == ADW_ANIMATION_PLAYING
                    ? 1 - adw_animation_get_value (self->homing)
                    : 1;

  return (NbPoint){ round (left * self->held_offset.x), round (left * self->held_offset.y) };
}

NbPoint
nb_site_widget_let_go (NbSiteWidget *self)
{
  NbPoint offset = get_offset (self);

  g_clear_pointer (&self->held, g_array_unref);
  g_clear_pointer (&self->held_picture, gsk_render_node_unref);
  self->held_offset = (NbPoint){ 0 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return offset;
}

static GArray *
list_lifted (NbSiteWidget *self)
{
  const NbSite *site = self->site;
  g_autoptr (GArray) changes = NULL;
  NbPointed pointed;

  if (nb_site_is_board (site))
    return g_array_append_vals (
        g_array_new (FALSE, FALSE, sizeof (NbChange)),
        &(NbChange){ nb_remains_find_traveller (&site->remains), NB_TRAVELLER, NB_NO_PIECE }, 1);
  pointed = nb_site_widget_find (self, self->drag_start);
  if (nb_site_get_drawing (site) != NULL)
    return g_array_append_vals (
        g_array_new (FALSE, FALSE, sizeof (NbChange)),
        &(NbChange){ pointed.place, site->pieces[pointed.place], NB_NO_PIECE }, 1);
  changes = nb_site_list_move_changes (site, pointed.marked.term != NB_ALL_TERMS
                                                 ? pointed.marked
                                                 : nb_site_read_gesture (site, &pointed.place, 1));
  return changes->len > 0 ? nb_changes_select (changes, FALSE) : NULL;
}

void
nb_site_widget_pick_up (NbSiteWidget *self)
{
  adw_animation_reset (self->animation);
  adw_animation_reset (self->homing);
  nb_site_widget_let_go (self);
  self->held = list_lifted (self);
}

NbPointed
nb_site_widget_find_drop (NbSiteWidget *self, NbPoint point)
{
  const NbSite *site = self->site;
  NbPointed carried;

  if (self->held == NULL)
    return NB_NOTHING_POINTED;
  if (nb_site_is_board (site))
    return nb_site_widget_find (self, point);
  if (nb_site_get_drawing (site) != NULL)
    return nb_site_widget_resolve_place (self, nb_site_aim (site, self->drag_start, point));
  carried = nb_site_widget_find (self, self->drag_start);
  return carried.place != NB_NO_PLACE
                 && nb_site_get_art (site)->can_drop (&site->layout, carried.place,
                                                      nb_site_to_layout (site, point))
             ? carried
             : NB_NOTHING_POINTED;
}

void
nb_site_widget_put_back (NbSiteWidget *self)
{
  if (self->held != NULL)
    adw_animation_play (self->homing);
}

static void
paint_held (gconstpointer subject, cairo_t *cr)
{
  const NbSiteWidget *self = subject;

  nb_site_paint_held (self->site, cr, self->held);
}

void
nb_site_widget_snapshot_held (NbSiteWidget *self, GtkSnapshot *snapshot)
{
  NbRect reach = nb_site_get_reach (self->site, (NbChange *) self->held->data, self->held->len);
  NbPoint offset = get_offset (self);

  if (self->held_picture == NULL)
    self->held_picture =
        nb_render_picture (nb_rect_intersect (reach, reach),
                           gtk_widget_get_scale_factor (GTK_WIDGET (self)), paint_held, self);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (offset.x, offset.y));
  gtk_snapshot_append_node (snapshot, self->held_picture);
  gtk_snapshot_restore (snapshot);
}

static void
on_homing_step (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
on_home (NbSiteWidget *self)
{
  nb_site_widget_let_go (self);
}

void
nb_site_widget_init_carrying (NbSiteWidget *self)
{
  self->homing =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, HOMING_MILLISECONDS,
                               adw_callback_animation_target_new (on_homing_step, self, NULL));
  g_signal_connect_swapped (self->homing, "done", G_CALLBACK (on_home), self);
}
