#include "app/board/nb-site-widget-private.h"
#include "app/widgets/nb-access.h"

#define MOVE_MILLISECONDS 220
#define THROW_MILLISECONDS 380

G_DEFINE_FINAL_TYPE (NbSiteWidget, nb_site_widget, GTK_TYPE_WIDGET)

static void
show_target (NbSiteWidget *self, NbMove move)
{
  g_autoptr (GArray) changes = nb_site_list_move_changes (self->site, move);

  if (changes->len > 0)
    nb_site_widget_show_square (self, g_array_index (changes, NbChange, 0).place, FALSE);
}

void
nb_site_widget_light (NbSiteWidget *self, GArray *moves)
{
  if (self->lit == moves)
    return;
  g_clear_pointer (&self->lit, g_array_unref);
  self->lit = moves != NULL ? g_array_ref (moves) : NULL;
  if (moves != NULL && moves->len == 1 && self->site->layout.lens.close_pitch > 0)
    show_target (self, g_array_index (moves, NbMove, 0));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nb_site_widget_announce (NbSiteWidget *self, const char *news)
{
  g_autofree char *name = nb_site_get_accessible_name (self->site);
  g_autofree char *text = g_strjoin ("\n", news, name, NULL);

  nb_widget_set_accessible_name (self, text);
}

void
nb_site_widget_refresh_marks (NbSiteWidget *self)
{
  g_autofree char *name = nb_site_get_accessible_name (self->site);

  nb_site_widget_drop_marks (self);
  nb_widget_set_accessible_name (self, name);
  nb_site_widget_update_preview (self);
}

void
nb_site_widget_refresh (NbSiteWidget *self)
{
  if (self->cursor != NB_NO_PLACE || self->cursor_shown)
    self->cursor = nb_site_find_cursor (self->site, self->cursor);
  nb_site_widget_drop_layers (self);
  nb_site_widget_refresh_marks (self);
}

static void
animate (NbSiteWidget *self, const NbPosition *before)
{
  const NbSite *site = self->site;
  g_autoptr (GArray) changes =
      nb_layout_list_changes (&site->layout, before, site->table->shown, site->index);

  if (changes->len == 0)
    return;
  g_clear_pointer (&self->moving, g_array_unref);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    nb_site_get_shape (site, changes)->paint_missile != NULL
                                        ? THROW_MILLISECONDS
                                        : MOVE_MILLISECONDS);
  self->moving = g_steal_pointer (&changes);
  adw_animation_play (self->animation);
}

void
nb_site_widget_restart (NbSiteWidget *self, const NbPosition *before)
{
  self->drop = nb_site_widget_let_go (self);
  if (before != NULL)
    animate (self, before);
  else
    adw_animation_reset (self->animation);
  self->pointed = NB_NOTHING_POINTED;
  self->span_start = NB_NO_PLACE;
  nb_site_widget_drop_stroke (self);

  nb_site_widget_light (self, NULL);
  nb_site_widget_restart_zoom (self);
  nb_site_widget_refresh (self);
}

/* Called for Tab, and not for clicks. */
static gboolean
nb_site_widget_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean taken = !nb_site_is_spent (NB_SITE_WIDGET (widget)->site)
                   && GTK_WIDGET_CLASS (nb_site_widget_parent_class)->focus (widget, direction);

  if (taken && gtk_widget_is_focus (widget) && gtk_widget_get_mapped (widget))
    nb_site_widget_reveal_cursor (NB_SITE_WIDGET (widget));
  return taken;
}

static void
nb_site_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  nb_site_widget_place_zoom_buttons (NB_SITE_WIDGET (widget));
}

static void
nb_site_widget_dispose (GObject *object)
{
  NbSiteWidget *self = NB_SITE_WIDGET (object);

  g_clear_object (&self->animation);
  g_clear_object (&self->homing);
  g_clear_pointer (&self->held, g_array_unref);
  g_clear_pointer (&self->held_picture, gsk_render_node_unref);
  g_clear_pointer (&self->zoom_buttons, gtk_widget_unparent);
  g_clear_pointer (&self->ticks, nb_ticks_free);
  g_clear_pointer (&self->stroke, g_array_unref);
  g_clear_pointer (&self->lit, g_array_unref);
  g_clear_pointer (&self->moving, g_array_unref);

  g_clear_pointer (&self->pieces_layer, gsk_render_node_unref);
  g_clear_pointer (&self->marks_layer, gsk_render_node_unref);
  G_OBJECT_CLASS (nb_site_widget_parent_class)->dispose (object);
}

static void
nb_site_widget_class_init (NbSiteWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_site_widget_dispose;
  widget_class->focus = nb_site_widget_focus;
  widget_class->size_allocate = nb_site_widget_size_allocate;
  widget_class->snapshot = nb_site_widget_snapshot;
  nb_site_widget_class_add_zoom (widget_class);
  gtk_widget_class_set_css_name (widget_class, "site");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
on_animation_step (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
nb_site_widget_init (NbSiteWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->pointed = NB_NOTHING_POINTED;
  self->cursor = self->span_start = NB_NO_PLACE;
  self->stroke = g_array_new (FALSE, FALSE, sizeof (NbPoint));

  self->animation =
      adw_timed_animation_new (widget, 0, 1, MOVE_MILLISECONDS,
                               adw_callback_animation_target_new (on_animation_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_focusable (widget, TRUE);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (nb_site_widget_drop_layers), NULL);
  nb_site_widget_init_carrying (self);
  nb_site_widget_add_controllers (self);
}

NbSiteWidget *
nb_site_widget_new (NbHand *hand, NbSite *site)
{
  NbSiteWidget *self = g_object_new (NB_TYPE_SITE_WIDGET, NULL);

  self->hand = hand;
  self->site = site;
  return self;
}
