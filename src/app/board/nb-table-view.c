#include "app/board/nb-board-private.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-cues.h"

#define CUE_MILLISECONDS 900

struct _NbTableView
{
  GtkWidget parent_instance;
  NbHand *hand;
  NbTable *table;
  GPtrArray *sites;
  AdwAnimation *cue_animation;
  GskRenderNode *cues; /* NULL until it is drawn. */
};

G_DEFINE_FINAL_TYPE (NbTableView, nb_table_view, GTK_TYPE_WIDGET)

NbSiteWidget *
nb_table_view_get_site (NbTableView *self, guint index)
{
  return self->sites->pdata[index];
}

void
nb_table_view_drop_sites (NbTableView *self, guint n_kept)
{
  while (self->sites->len > n_kept)
    {
      GtkWidget *last = self->sites->pdata[self->sites->len - 1];

      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == last && self->sites->len > 1)
        gtk_widget_grab_focus (gtk_widget_get_prev_sibling (last));
      gtk_widget_unparent (g_ptr_array_steal_index (self->sites, self->sites->len - 1));
    }
}

void
nb_table_view_add_sites (NbTableView *self)
{
  for (guint i = self->sites->len; i < self->table->sites->len; i++)
    {
      g_ptr_array_add (self->sites,
                       nb_site_widget_new (self->hand, nb_table_get_site (self->table, i)));
      gtk_widget_set_parent (self->sites->pdata[i], GTK_WIDGET (self));
    }
}

static GtkScrollable *
get_viewport (NbTableView *self)
{
  return GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)));
}

NbRect
nb_table_view_get_sight (NbTableView *self)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (get_viewport (self));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (get_viewport (self));

  return (NbRect){ gtk_adjustment_get_value (across), gtk_adjustment_get_value (down),
                   gtk_adjustment_get_page_size (across), gtk_adjustment_get_page_size (down) };
}

static void
drop_cues (NbTableView *self)
{
  g_clear_pointer (&self->cues, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_cue_step (double value, gpointer self)
{
  drop_cues (self);
}

void
nb_table_view_refresh_cues (NbTableView *self, gboolean animate)
{
  drop_cues (self);
  if (animate)
    adw_animation_play (self->cue_animation);
}

static void
paint_cues (gconstpointer subject, cairo_t *cr)
{
  const NbTableView *self = subject;

  nb_table_paint_cues (self->table, cr, adw_animation_get_value (self->cue_animation));
}

static void
nb_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbTableView *self = NB_TABLE_VIEW (widget);

  GTK_WIDGET_CLASS (nb_table_view_parent_class)->snapshot (widget, snapshot);
  if (self->table->sentence == NULL)
    return;
  if (self->cues == NULL)
    self->cues = nb_render_picture (nb_table_view_get_sight (self),
                                    gtk_widget_get_scale_factor (widget), paint_cues, self);
  gtk_snapshot_append_node (snapshot, self->cues);
}

static void
tell_sight (NbTableView *self)
{
  NbRect sight = nb_table_view_get_sight (self);

  for (guint i = 0; i < self->sites->len; i++)
    nb_site_widget_set_sight (self->sites->pdata[i], sight);
  if (self->cues != NULL)
    drop_cues (self);
}

static GtkSizeRequestMode
nb_table_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nb_table_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  const NbTable *table = NB_TABLE_VIEW (widget)->table;

  *minimum = *natural =
      (int) (orientation == GTK_ORIENTATION_HORIZONTAL
                 ? nb_table_get_least_width (table)
                 : nb_table_get_least_height (table, for_size < 0 ? G_MAXINT : for_size));
}

static void
nb_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NbTableView *self = NB_TABLE_VIEW (widget);

  nb_table_arrange (self->table, width, height, 0);
  for (guint i = 0; i < self->sites->len; i++)
    {
      NbRect bounds = nb_table_get_site (self->table, i)->bounds;

      gtk_widget_measure (self->sites->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->sites->pdata[i],
                                &(GtkAllocation){ (int) bounds.x, (int) bounds.y,
                                                  (int) bounds.width, (int) bounds.height },
                                -1);
    }
  tell_sight (self);
}

/* Only what is in sight is drawn, so scrolling must draw again. */
static void
nb_table_view_realize (GtkWidget *widget)
{
  NbTableView *self = NB_TABLE_VIEW (widget);
  GtkAdjustment *adjustments[] = { gtk_scrollable_get_hadjustment (get_viewport (self)),
                                   gtk_scrollable_get_vadjustment (get_viewport (self)) };

  GTK_WIDGET_CLASS (nb_table_view_parent_class)->realize (widget);
  for (guint i = 0; i < G_N_ELEMENTS (adjustments); i++)
    {
      g_signal_connect_object (adjustments[i], "value-changed", G_CALLBACK (tell_sight), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (adjustments[i], "changed", G_CALLBACK (tell_sight), self,
                               G_CONNECT_SWAPPED);
    }
}

static void
nb_table_view_dispose (GObject *object)
{
  g_ptr_array_set_size (NB_TABLE_VIEW (object)->sites, 0);
  g_clear_object (&NB_TABLE_VIEW (object)->cue_animation);
  g_clear_pointer (&NB_TABLE_VIEW (object)->cues, gsk_render_node_unref);
  nb_widget_unparent_children (object);
  G_OBJECT_CLASS (nb_table_view_parent_class)->dispose (object);
}

static void
nb_table_view_finalize (GObject *object)
{
  g_ptr_array_unref (NB_TABLE_VIEW (object)->sites);
  G_OBJECT_CLASS (nb_table_view_parent_class)->finalize (object);
}

static void
nb_table_view_class_init (NbTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_table_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = nb_table_view_finalize;
  widget_class->get_request_mode = nb_table_view_get_request_mode;
  widget_class->measure = nb_table_view_measure;
  widget_class->snapshot = nb_table_view_snapshot;
  widget_class->realize = nb_table_view_realize;
  widget_class->size_allocate = nb_table_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nb_table_view_init (NbTableView *self)
{
  self->sites = g_ptr_array_new ();
  self->cue_animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, CUE_MILLISECONDS,
                               adw_callback_animation_target_new (on_cue_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->cue_animation), ADW_LINEAR);
  nb_widget_set_accessible_name (self, _ ("Board"));
}

NbTableView *
nb_table_view_new (NbHand *hand)
{
  NbTableView *self = g_object_new (NB_TYPE_TABLE_VIEW, NULL);

  self->hand = hand;
  self->table = hand->table;
  return self;
}
