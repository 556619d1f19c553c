#include "app/widgets/nb-figure-view.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-export-dialog.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-steering.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/table/nb-bubble.h"

#include <math.h>

#define LEAST_ZOOM 0.08
#define LEAST_FIRST_ZOOM 0.55
#define MOST_ZOOM 2.5
#define ZOOM_STEP 1.25
#define REDRAW_MILLISECONDS 90

/* In em. A lower figure has no room for a bubble. */
#define LEAST_BUBBLE_HEIGHT 10

struct _NbFigureView
{
  GtkWidget parent_instance;
  NbFigure *figure;
  int pointed;

  NbCamera camera;
  gboolean steered; /* The person has moved the camera. */

  /* While the camera moves, the last picture is stretched, and it is drawn again after a pause. */
  GskRenderNode *picture;
  NbCamera pictured;
  NbRect pictured_area;
  guint redraw_timeout;
};

G_DEFINE_FINAL_TYPE (NbFigureView, nb_figure_view, GTK_TYPE_WIDGET)

static gboolean
pans (NbFigureView *self)
{
  return self->figure != NULL && self->figure->klass->pans;
}

static NbRect
get_area (NbFigureView *self)
{
  return (NbRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

static NbRect
locate_spot (NbFigureView *self, int spot)
{
  NbRect place = nb_figure_get_spot (self->figure, spot);
  NbCamera camera = self->camera;

  return (NbRect){ camera.x + place.x * camera.zoom, camera.y + place.y * camera.zoom,
                   place.width * camera.zoom, place.height * camera.zoom };
}

static void
redraw (gpointer data)
{
  NbFigureView *self = data;

  g_clear_handle_id (&self->redraw_timeout, g_source_remove);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_camera (GtkWidget *widget, NbCamera camera)
{
  NbFigureView *self = NB_FIGURE_VIEW (widget);
  NbRect area = get_area (self);

  /* Some of the figure always stays in sight. */
  camera.x = CLAMP (camera.x, area.width / 2 - self->figure->width * camera.zoom, area.width / 2);
  camera.y =
      CLAMP (camera.y, area.height / 2 - self->figure->height * camera.zoom, area.height / 2);
  self->camera = camera;
  self->steered = TRUE;
  g_clear_handle_id (&self->redraw_timeout, g_source_remove);
  self->redraw_timeout = g_timeout_add_once (REDRAW_MILLISECONDS, redraw, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static NbCamera
get_camera (GtkWidget *widget)
{
  return NB_FIGURE_VIEW (widget)->camera;
}

static gboolean
can_steer (GtkWidget *widget)
{
  return pans (NB_FIGURE_VIEW (widget));
}

static double
limit_zoom (GtkWidget *widget, double zoom)
{
  return CLAMP (zoom, LEAST_ZOOM, MOST_ZOOM);
}

static NbCamera
fit (NbFigureView *self, double least_zoom)
{
  NbRect area = get_area (self);
  double zoom = CLAMP (MIN (area.width / self->figure->width, area.height / self->figure->height),
                       least_zoom, 1.2);

  return (NbCamera){ (area.width - self->figure->width * zoom) / 2,
                     MAX (0, (area.height - self->figure->height * zoom) / 2), zoom };
}

static void
point (NbFigureView *self, int spot)
{
  g_autofree char *text = NULL;

  if (spot == self->pointed)
    return;
  self->pointed = spot;
  text = spot != NB_NO_SPOT ? self->figure->klass->describe (self->figure, spot)
                            : g_strdup (self->figure != NULL ? self->figure->summary : "");
  nb_widget_set_accessible_description (self, text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "point", spot);
}

static void
point_at (GtkWidget *widget, const NbPoint *at)
{
  NbFigureView *self = NB_FIGURE_VIEW (widget);
  NbCamera camera = self->camera;

  point (self, at != NULL && self->figure != NULL ? nb_figure_find_spot (
                   self->figure, (at->x - camera.x) / camera.zoom, (at->y - camera.y) / camera.zoom)
                                                  : NB_NO_SPOT);
}

static const NbSteering steering = { can_steer, get_camera, limit_zoom, set_camera, point_at };

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbFigureView *self = NB_FIGURE_VIEW (widget);
  int steps = g_variant_get_int32 (parameter);

  if (steps == 0 && pans (self))
    set_camera (widget, fit (self, LEAST_ZOOM));
  nb_steering_zoom (&steering, widget, self->camera.zoom * pow (ZOOM_STEP, steps),
                    nb_rect_get_middle (get_area (self)));
}

static void
on_leave (NbFigureView *self)
{
  point (self, NB_NO_SPOT);
}

static void
on_released (NbFigureView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (GTK_WIDGET (self), &(NbPoint){ x, y });
  /* The first click of two may have put another figure under the pointer. */
  if (self->pointed != NB_NO_SPOT && n_presses == 1)
    g_signal_emit_by_name (self, "choose", self->pointed);
}

static void
step_towards (NbFigureView *self, int dx, int dy)
{
  int next = self->pointed == NB_NO_SPOT
                 ? self->figure->home
                 : nb_figure_find_neighbour (self->figure, self->pointed, dx, dy);
  NbRect area = get_area (self);
  NbRect place;

  if (next == NB_NO_SPOT)
    return;
  point (self, next);
  place = locate_spot (self, next);
  if (pans (self)
      && !(nb_rect_contains (area, place.x, place.y)
           && nb_rect_contains (area, place.x + place.width, place.y + place.height)))
    nb_steering_centre (&steering, GTK_WIDGET (self), place, area);
}

static gboolean
on_key_pressed (NbFigureView *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx, dy;

  if (self->figure == NULL || self->figure->spots->len == 0
      || (modifiers & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;
  if (!nb_key_get_direction (key, &dx, &dy) && !nb_key_is_enter (key) && key != GDK_KEY_space)
    return FALSE;
  if (dx != 0 || dy != 0 || self->pointed == NB_NO_SPOT)
    step_towards (self, dx, dy);
  else
    g_signal_emit_by_name (self, "choose", self->pointed);
  return TRUE;
}

static void
arrange (NbFigureView *self, double width)
{
  nb_figure_arrange (self->figure, nb_widget_get_theme (GTK_WIDGET (self)), width);
}

void
nb_figure_view_set_figure (NbFigureView *self, NbFigure *figure)
{
  g_autoptr (NbFigure) old = NULL;

  point (self, NB_NO_SPOT);
  old = self->figure;
  self->figure = figure;
  if (figure != NULL)
    arrange (self, MAX (get_area (self).width, 1));
  if (figure == NULL || old == NULL || figure->width != old->width || figure->height != old->height)
    {
      self->steered = FALSE;
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }
  else if (figure->home != old->home)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), figure != NULL && figure->spots->len > 0);
  nb_widget_set_accessible_description (self, figure != NULL ? figure->summary : "");
  redraw (self);
}

const NbFigure *
nb_figure_view_get_figure (NbFigureView *self)
{
  return self->figure;
}

static void
aim (cairo_t *cr, NbCamera camera)
{
  cairo_translate (cr, camera.x, camera.y);
  cairo_scale (cr, camera.zoom, camera.zoom);
}

static void
paint_figure (gconstpointer subject, cairo_t *cr)
{
  const NbFigureView *self = subject;

  aim (cr, self->camera);
  self->figure->klass->paint (self->figure, cr);
}

static void
snapshot_pointed (NbFigureView *self, GtkSnapshot *snapshot)
{
  const NbTheme *theme = &self->figure->theme;
  g_auto (NbBubble) bubble = { TRUE, self->figure->klass->describe (self->figure, self->pointed) };
  cairo_t *cr = nb_snapshot_append_area (snapshot, get_area (self));

  cairo_save (cr);
  aim (cr, self->camera);
  nb_figure_paint_pointed (self->figure, cr, self->pointed);
  cairo_restore (cr);
  if (get_area (self).height > LEAST_BUBBLE_HEIGHT * theme->em)
    nb_bubble_paint (
        &bubble, cr, theme,
        nb_bubble_place (&bubble, theme, locate_spot (self, self->pointed), get_area (self), NULL));
  cairo_destroy (cr);
}

/* A figure may be far taller than the scroller that it is in. */
static NbRect
get_sight (NbFigureView *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  NbRect area = get_area (self);
  graphene_rect_t seen;

  if (viewport == NULL || area.height < gtk_widget_get_height (viewport)
      || !gtk_widget_compute_bounds (viewport, GTK_WIDGET (self), &seen))
    return area;
  return nb_rect_intersect (area, (NbRect){ 0, seen.origin.y, area.width, seen.size.height });
}

static void
nb_figure_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbFigureView *self = NB_FIGURE_VIEW (widget);
  NbRect sight = get_sight (self);
  double stretch;

  if (self->figure == NULL || sight.width < 1 || sight.height < 1)
    return;
  if (!nb_rect_equal (nb_rect_unite (sight, self->pictured_area), self->pictured_area))
    g_clear_pointer (&self->picture, gsk_render_node_unref);
  if (self->picture == NULL)
    {
      self->pictured_area =
          nb_rect_intersect (nb_rect_grow (sight, sight.height / 4), get_area (self));
      self->picture = nb_render_picture (self->pictured_area, gtk_widget_get_scale_factor (widget),
                                         paint_figure, self);
      self->pictured = self->camera;
    }
  stretch = self->camera.zoom / self->pictured.zoom;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (round (self->camera.x - self->pictured.x * stretch),
                                      round (self->camera.y - self->pictured.y * stretch)));
  gtk_snapshot_scale (snapshot, stretch, stretch);
  gtk_snapshot_append_node (snapshot, self->picture);
  gtk_snapshot_restore (snapshot);
  if (self->pointed != NB_NO_SPOT && self->redraw_timeout == 0)
    snapshot_pointed (self, snapshot);
}

static GtkSizeRequestMode
nb_figure_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nb_figure_view_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  NbFigureView *self = NB_FIGURE_VIEW (widget);

  *minimum = *natural = 0;
  /* A box probes with an endless width, and expects the same answer as for none. */
  for_size = for_size > G_MAXINT16 ? -1 : for_size;
  if (self->figure == NULL || pans (self))
    return;
  /* A sideways scroller asks for a height without giving a width. Then use the present width. */
  arrange (self, orientation == GTK_ORIENTATION_VERTICAL && for_size > 0
                     ? for_size
                     : MAX (get_area (self).width, 1));
  *minimum = *natural =
      (int) ceil (orientation == GTK_ORIENTATION_HORIZONTAL
                      ? self->figure->least_width
                      : (for_size > 0 || self->figure->least_width > 0) * self->figure->height);
  arrange (self, MAX (get_area (self).width, 1));
}

/* As much as can be read, around the spot that matters. */
static NbCamera
frame_home (NbFigureView *self)
{
  NbCamera camera = fit (self, LEAST_FIRST_ZOOM);
  double room = get_area (self).height, height = self->figure->height * camera.zoom;

  if (height > room && (guint) self->figure->home < self->figure->spots->len)
    camera.y =
        CLAMP (room / 2
                   - nb_rect_get_middle (nb_figure_get_spot (self->figure, self->figure->home)).y
                         * camera.zoom,
               room - height, 0);
  return camera;
}

static void
nb_figure_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NbFigureView *self = NB_FIGURE_VIEW (widget);

  if (self->figure == NULL)
    return;
  arrange (self, width);
  if (!self->steered)
    self->camera = pans (self) ? frame_home (self) : (NbCamera){ .zoom = 1 };
  redraw (self);
}

void
nb_figure_view_export (NbFigureView *self)
{
  if (self->figure != NULL)
    nb_export_dialog_present (self, self->figure, _ ("Figure"), 0);
}

static void
nb_figure_view_realize (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  GTK_WIDGET_CLASS (nb_figure_view_parent_class)->realize (widget);
  for (guint i = 0; viewport != NULL && i < 2; i++)
    nb_signal_listen (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                      i == 0 ? "value-changed" : "changed", gtk_widget_queue_draw, widget);
}

static void
nb_figure_view_finalize (GObject *object)
{
  NbFigureView *self = NB_FIGURE_VIEW (object);

  g_clear_handle_id (&self->redraw_timeout, g_source_remove);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_clear_pointer (&self->figure, nb_figure_unref);
  G_OBJECT_CLASS (nb_figure_view_parent_class)->finalize (object);
}

static void
nb_figure_view_class_init (NbFigureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_figure_view_finalize;
  widget_class->get_request_mode = nb_figure_view_get_request_mode;
  widget_class->measure = nb_figure_view_measure;
  widget_class->realize = nb_figure_view_realize;
  widget_class->size_allocate = nb_figure_view_size_allocate;
  widget_class->snapshot = nb_figure_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("widgets/figure-view.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_install_action (widget_class, NB_ZOOM_ACTION, "i", zoom);
  nb_signal_new (klass, "point", G_TYPE_INT);
  nb_signal_new (klass, "choose", G_TYPE_INT);
}

static void
nb_figure_view_init (NbFigureView *self)
{
  self->pointed = NB_NO_SPOT;
  self->camera.zoom = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_steering_attach (&steering, GTK_WIDGET (self));
  nb_widget_watch_theme (GTK_WIDGET (self), gtk_widget_queue_resize);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
}
