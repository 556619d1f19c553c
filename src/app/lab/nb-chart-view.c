#include "app/lab/nb-chart-view.h"

#include "app/lab/nb-lab-exhibit.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-steering.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-words.h"
#include "paint/table/nb-bubble.h"

#include <math.h>

/* In pixels. */
#define LARGEST_CELL 64
#define LEAST_RING 14
#define TOP_MARGIN 8

struct _NbChartView
{
  GtkWidget parent_instance;
  NbChartSight sight;
  gboolean is_steered; /* The person has moved or zoomed it. */

  int pointed, singled_out;
  gboolean is_wrong; /* The cell that is singled out. */
  GArray *options;   /* Of the cell pointed at, or NULL until they are known. */
  NbJob *listing;

  GHashTable *stamps;
  GskRenderNode *picture;
};

G_DEFINE_FINAL_TYPE (NbChartView, nb_chart_view, GTK_TYPE_WIDGET)

static NbRect
get_bounds (NbChartView *self)
{
  return (NbRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

static void
redraw (GtkWidget *widget)
{
  g_clear_pointer (&NB_CHART_VIEW (widget)->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (widget);
}

/* At which all of it is in sight. */
static double
get_least_side (const NbChartSight *sight)
{
  return MIN (MIN (sight->area.width / sight->columns,
                   sight->area.height / nb_chart_sight_count_rows (sight)),
              LARGEST_CELL);
}

/* What is smaller than its room lies in the middle, and what is larger leaves no gap. */
static double
confine (double corner, double length, double start, double room)
{
  return round (length <= room ? start + (room - length) / 2
                               : CLAMP (corner, start + room - length, start));
}

static void
place (NbChartView *self, NbPoint corner, double side)
{
  NbChartSight *sight = &self->sight;

  sight->side = side;
  sight->corner =
      (NbPoint){ confine (corner.x, sight->columns * side, sight->area.x, sight->area.width),
                 confine (corner.y, nb_chart_sight_count_rows (sight) * side, sight->area.y,
                          sight->area.height) };
  redraw (GTK_WIDGET (self));
}

static void
arrange (NbChartView *self)
{
  NbTheme theme = nb_widget_get_theme (GTK_WIDGET (self));
  NbRect bounds = get_bounds (self);
  NbChartSight *sight = &self->sight;

  if (sight->chart == NULL)
    return;
  sight->area = nb_chart_sight_fit_area (
      sight, &theme,
      (NbRect){ 0, TOP_MARGIN, bounds.width - theme.em, bounds.height - TOP_MARGIN });
  place (self, sight->corner,
         self->is_steered ? MAX (sight->side, get_least_side (sight)) : get_least_side (sight));
}

static gboolean
can_steer (GtkWidget *widget)
{
  return NB_CHART_VIEW (widget)->sight.chart != NULL;
}

static NbCamera
get_camera (GtkWidget *widget)
{
  const NbChartSight *sight = &NB_CHART_VIEW (widget)->sight;

  return (NbCamera){ sight->corner.x, sight->corner.y, sight->side };
}

static double
limit_zoom (GtkWidget *widget, double side)
{
  return CLAMP (side, get_least_side (&NB_CHART_VIEW (widget)->sight), LARGEST_CELL);
}

static void
set_camera (GtkWidget *widget, NbCamera camera)
{
  NbChartView *self = NB_CHART_VIEW (widget);

  self->is_steered = camera.zoom > get_least_side (&self->sight);
  place (self, (NbPoint){ camera.x, camera.y }, camera.zoom);
}

typedef struct
{
  NbChart *chart;
  guint cell;
} Query;

static void
free_query (gpointer query)
{
  nb_chart_unref (((Query *) query)->chart);
  g_free (query);
}

static gpointer
list_options (NbSolver *solver, gpointer query, NbEffort *effort)
{
  return nb_chart_list_options (((Query *) query)->chart, ((Query *) query)->cell, effort);
}

static void
on_options (gpointer owner, gpointer options, gboolean finished)
{
  NbChartView *self = owner;

  g_clear_pointer (&self->options, g_array_unref);
  self->options = g_array_ref (options);
  gtk_widget_queue_draw (owner);
}

/* Also while the chart fills, since only cells that are done can be told. */
static void
look_into_pointed (NbChartView *self)
{
  static const NbJobKind kind = { list_options, on_options, free_query,
                                  (GDestroyNotify) g_array_unref };
  g_autofree char *name = nb_chart_sight_name_cell (&self->sight, self->pointed);
  g_autofree char *words = nb_chart_sight_describe_cell (&self->sight, self->pointed);
  g_autofree char *description = g_strdup_printf (C_ ("value", "%s: %s"), name, words);

  g_clear_pointer (&self->listing, nb_job_dismiss);
  self->listing = nb_worker_submit (
      NULL, &kind,
      g_memdup2 (&(Query){ nb_chart_ref (self->sight.chart), self->pointed }, sizeof (Query)),
      self);
  nb_widget_set_accessible_description (self, description);
}

static void
point (NbChartView *self, int cell)
{
  if (cell == self->pointed)
    return;
  self->pointed = cell;
  g_clear_pointer (&self->listing, nb_job_dismiss);
  g_clear_pointer (&self->options, g_array_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (cell != NB_NO_SPOT)
    look_into_pointed (self);
  else
    nb_widget_set_accessible_description (self, "");
}

static void
point_at (GtkWidget *widget, const NbPoint *at)
{
  NbChartView *self = NB_CHART_VIEW (widget);

  point (self, at != NULL && self->sight.chart != NULL
                   ? nb_chart_sight_find (&self->sight, at->x, at->y)
                   : NB_NO_SPOT);
}

static const NbSteering steering = { can_steer, get_camera, limit_zoom, set_camera, point_at };

/* The corner with the smallest numbers stays put. */
static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NbChartSight *sight = &NB_CHART_VIEW (widget)->sight;
  int steps = g_variant_get_int32 (parameter);

  if (sight->chart != NULL)
    nb_steering_zoom (&steering, widget, steps == 0 ? 0 : sight->side * pow (2, steps),
                      (NbPoint){ MAX (sight->area.x, sight->corner.x),
                                 nb_chart_is_row (sight->chart)
                                     ? sight->area.y
                                     : sight->area.y + sight->area.height });
}

static void
open_pointed (NbChartView *self)
{
  g_autoptr (NbPosition) position =
      self->pointed != NB_NO_SPOT ? nb_chart_get_position (self->sight.chart, self->pointed) : NULL;

  if (position != NULL)
    nb_open_in_explore (self, position);
}

static void
on_released (NbChartView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (GTK_WIDGET (self), &(NbPoint){ x, y });
  open_pointed (self);
}

static void
bring_into_sight (NbChartView *self, guint cell)
{
  NbRect box = nb_chart_sight_locate (&self->sight, cell);
  NbPoint middle = nb_rect_get_middle (box);

  if (!nb_rect_contains (self->sight.area, middle.x, middle.y))
    nb_steering_centre (&steering, GTK_WIDGET (self), box, self->sight.area);
}

static gboolean
on_key_pressed (NbChartView *self, guint key, guint code, GdkModifierType modifiers)
{
  const NbChartSight *sight = &self->sight;
  int dx, dy, cell;

  if (sight->chart == NULL || (modifiers & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;
  if (nb_key_is_enter (key) && self->pointed != NB_NO_SPOT)
    open_pointed (self);
  if (!nb_key_get_direction (key, &dx, &dy))
    return nb_key_is_enter (key);
  cell = self->pointed + dx + (nb_chart_is_row (sight->chart) ? dy : -dy) * (int) sight->columns;
  if (self->pointed == NB_NO_SPOT)
    cell = MAX (self->singled_out, 0);
  if (cell >= 0 && cell < (int) sight->chart->length)
    {
      point (self, cell);
      bring_into_sight (self, cell);
    }
  return TRUE;
}

void
nb_chart_view_show (NbChartView *self, NbChart *chart, NbChartShow show, guint fold)
{
  NbChartSight old = self->sight;

  self->sight.chart = chart != NULL ? nb_chart_ref (chart) : NULL;
  self->sight.show = show;
  self->sight.columns = chart == NULL || nb_chart_is_row (chart) ? MAX (fold, 1) : chart->side;
  self->is_steered &= chart != NULL && old.chart != NULL && old.chart->length == chart->length;
  if (chart != old.chart)
    {
      point (self, NB_NO_SPOT);
      self->singled_out = NB_NO_SPOT;
    }
  else if (self->pointed != NB_NO_SPOT)
    look_into_pointed (self);
  g_clear_pointer (&old.chart, nb_chart_unref);
  arrange (self);
  redraw (GTK_WIDGET (self));
}

void
nb_chart_view_single_out (NbChartView *self, guint cell, gboolean is_wrong)
{
  self->is_wrong = is_wrong;
  self->singled_out = (int) cell;
  bring_into_sight (self, cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const NbChartSight *
nb_chart_view_get_sight (NbChartView *self)
{
  return &self->sight;
}

static void
paint_chart (gconstpointer subject, cairo_t *cr)
{
  const NbChartView *self = subject;
  NbTheme theme = nb_widget_get_theme ((GtkWidget *) subject);

  nb_chart_sight_paint (&self->sight, cr, &theme, self->stamps);
}

static void
snapshot_ring (NbChartView *self, GtkSnapshot *snapshot, guint cell, NbColour colour)
{
  NbPoint middle = nb_rect_get_middle (nb_chart_sight_locate (&self->sight, cell));
  double radius = MAX (0.8 * self->sight.side, LEAST_RING / 2.0);
  cairo_t *cr;

  if (!nb_rect_contains (self->sight.area, middle.x, middle.y))
    return;
  cr = nb_snapshot_append_area (
      snapshot, nb_rect_around (middle.x, middle.y, 2 * radius + 6, 2 * radius + 6));
  nb_path_circle (cr, middle.x, middle.y, radius);
  nb_stroke (cr, colour, 3);
  cairo_destroy (cr);
}

/* A tint, which leaves their numbers readable. Neighbours in a row share one. */
static void
snapshot_options (NbChartView *self, GtkSnapshot *snapshot)
{
  const guint *cells = (const guint *) self->options->data;
  const GdkRGBA tint = { 0.15F, 0.64F, 0.41F,
                         self->sight.side < NB_LEAST_LABELLED_CELL ? 0.75F : 0.42F };

  for (guint first = 0, last = 0; first < self->options->len; first = ++last)
    {
      NbRect box;

      while (last + 1 < self->options->len && cells[last + 1] == cells[last] + 1
             && cells[last + 1] % self->sight.columns != 0)
        last++;
      box = nb_rect_intersect (nb_rect_unite (nb_chart_sight_locate (&self->sight, cells[first]),
                                              nb_chart_sight_locate (&self->sight, cells[last])),
                               self->sight.area);
      if (box.width > 0)
        gtk_snapshot_append_color (snapshot, &tint,
                                   &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height));
    }
}

static void
snapshot_bubble (NbChartView *self, GtkSnapshot *snapshot, const NbTheme *theme)
{
  g_auto (NbBubble) bubble = { TRUE, nb_chart_sight_name_cell (&self->sight, self->pointed),
                               nb_chart_sight_describe_cell (&self->sight, self->pointed) };
  NbRect box = nb_bubble_place (
      &bubble, theme,
      nb_rect_grow (nb_chart_sight_locate (&self->sight, self->pointed), LEAST_RING),
      get_bounds (self), NULL);
  cairo_t *cr = nb_snapshot_append_area (snapshot, nb_rect_grow (box, 2));

  nb_bubble_paint (&bubble, cr, theme, box);
  cairo_destroy (cr);
}

static void
nb_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbChartView *self = NB_CHART_VIEW (widget);
  NbTheme theme = nb_widget_get_theme (widget);

  if (self->sight.chart == NULL || get_bounds (self).width < 1 || get_bounds (self).height < 1)
    return;
  if (self->picture == NULL)
    self->picture = nb_render_picture (get_bounds (self), gtk_widget_get_scale_factor (widget),
                                       paint_chart, self);
  gtk_snapshot_append_node (snapshot, self->picture);
  if (self->options != NULL)
    snapshot_options (self, snapshot);
  if (self->singled_out != NB_NO_SPOT)
    snapshot_ring (self, snapshot, self->singled_out,
                   self->is_wrong ? theme.palette->error : theme.palette->ink);
  if (self->pointed == NB_NO_SPOT)
    return;
  snapshot_ring (self, snapshot, self->pointed, theme.palette->ink);
  snapshot_bubble (self, snapshot, &theme);
}

static void
nb_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (NB_CHART_VIEW (widget));
}

static void
follow_theme (GtkWidget *widget)
{
  g_hash_table_remove_all (NB_CHART_VIEW (widget)->stamps);
  arrange (NB_CHART_VIEW (widget));
}

static void
nb_chart_view_finalize (GObject *object)
{
  NbChartView *self = NB_CHART_VIEW (object);

  g_clear_pointer (&self->listing, nb_job_dismiss);
  g_clear_pointer (&self->options, g_array_unref);
  g_clear_pointer (&self->sight.chart, nb_chart_unref);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_hash_table_unref (self->stamps);
  G_OBJECT_CLASS (nb_chart_view_parent_class)->finalize (object);
}

static void
nb_chart_view_class_init (NbChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_chart_view_finalize;
  widget_class->size_allocate = nb_chart_view_size_allocate;
  widget_class->snapshot = nb_chart_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/chart-view.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_install_action (widget_class, NB_ZOOM_ACTION, "i", zoom);
}

static void
nb_chart_view_init (NbChartView *self)
{
  self->pointed = self->singled_out = NB_NO_SPOT;
  self->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_steering_attach (&steering, GTK_WIDGET (self));
  nb_widget_watch_theme (GTK_WIDGET (self), follow_theme);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (follow_theme), NULL);
}
