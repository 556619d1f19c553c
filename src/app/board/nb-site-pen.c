/* Drawing on a site, with the pointer or with the keys. */

#include "app/board/nb-site-widget-private.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "paint/table/nb-mark-paint.h"

static NbStroke
get_stroke (NbSiteWidget *self)
{
  NbTool tool = nb_site_get_drawing (self->site)->hints[self->hand->tool] != NULL ? self->hand->tool
                                                                                  : NB_TOOL_DRAW;

  return self->stroke->len > 0
             ? (NbStroke){ tool, (NbPoint *) self->stroke->data, self->stroke->len }
             : (NbStroke){ tool, &self->pen, 1 };
}

static NbRect
locate_pen (NbSiteWidget *self)
{
  NbPoint at = nb_site_locate_point (self->site, self->pen);

  return nb_rect_around (at.x, at.y, self->site->table->unit, self->site->table->unit);
}

static void
put_pen (NbSiteWidget *self, NbPoint point)
{
  self->pen = point;
  self->has_pen_in_sight = TRUE;
  g_array_append_vals (self->stroke, &point, self->stroke->len > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nb_site_widget_move_pen (NbSiteWidget *self, const NbPoint *point)
{
  if (point != NULL)
    {
      self->cursor_shown = FALSE;
      put_pen (self, nb_site_to_layout (self->site, *point));
    }
  self->has_pen_in_sight = point != NULL || self->cursor_shown;
  nb_site_widget_update_preview (self);
}

void
nb_site_widget_press_pen (NbSiteWidget *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  nb_hand_select (self->hand, self->site);
  g_array_append_val (self->stroke, self->pen);
}

gboolean
nb_site_widget_drop_stroke (NbSiteWidget *self)
{
  gboolean had_one = self->stroke->len > 0;

  g_array_set_size (self->stroke, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return had_one;
}

static void
draw (NbSiteWidget *self, NbStroke stroke)
{
  const NbSite *site = self->site;
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) edited = NULL;
  NbTerm term = site->layout.start;

  if (nb_site_get_drawing (site)->draw (&site->layout, stroke, &term, &error))
    edited = nb_position_replace (site->table->shown, site->index, term, &error);
  nb_site_widget_drop_stroke (self);
  if (edited != NULL)
    nb_hand_edit (self->hand, edited);
  else
    nb_hand_refuse (self->hand, site, error->message, locate_pen (self));
}

void
nb_site_widget_lift_pen (NbSiteWidget *self)
{
  if (self->stroke->len > 0)
    draw (self, get_stroke (self));
}

/* The keys keep the pen on a lattice whose points are half a unit from the layout's origin. */
static double
step_along (double at, int steps, double step, double origin, double size)
{
  double first = fmod (origin + 0.5, step), n_steps = floor ((size - first - 0.3) / step);

  return first + step * CLAMP (round ((at - first) / step) + steps, first < 0.3, n_steps);
}

static void
step_pen (NbSiteWidget *self, int dx, int dy)
{
  const NbLayout *layout = &self->site->layout;
  double step = nb_site_get_drawing (self->site)->pen_step;

  if (!self->has_pen_in_sight && self->pen.x == 0)
    self->pen = (NbPoint){ layout->width / 2, layout->height / 2 };
  self->cursor_shown = TRUE;
  put_pen (self, (NbPoint){
                     step_along (self->pen.x, dx, step, fabs (layout->origin.x), layout->width),
                     step_along (self->pen.y, dy, step, fabs (layout->origin.y), layout->height) });
}

static void
describe_pen (NbSiteWidget *self)
{
  const NbSite *site = self->site;
  g_autofree char *spot = nb_site_get_drawing (site)->describe_spot (&site->layout, self->pen);
  const char *keys = self->stroke->len > 0
                         ? _ ("Enter ends the drag. Escape calls it off.")
                         : _ ("Space clicks, Enter starts a drag, and Delete erases.");
  g_autofree char *both = g_strjoin ("\n", spot, keys, NULL);

  if (self->hand->refusal_timeout != 0)
    return;
  nb_hand_preview (self->hand, site, (NbBubble){ TRUE, g_steal_pointer (&spot), g_strdup (keys) },
                   NULL, site->places);
  nb_widget_set_accessible_description (self, both);
}

/* The first key only brings the pen into sight, so that nothing is drawn unseen. */
gboolean
nb_site_widget_steer_pen (NbSiteWidget *self, guint key)
{
  gboolean is_enter = nb_key_is_enter (key),
           is_in_sight = self->cursor_shown && self->has_pen_in_sight;
  int dx, dy;

  if (nb_key_get_direction (key, &dx, &dy) || (!is_in_sight && (is_enter || key == GDK_KEY_space)))
    step_pen (self, is_in_sight * dx, is_in_sight * dy);
  else if (is_in_sight && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace))
    draw (self, (NbStroke){ NB_TOOL_ERASE, &self->pen, 1 });
  else if (is_enter && self->stroke->len == 0)
    nb_site_widget_press_pen (self);
  else if (is_enter || key == GDK_KEY_space)
    draw (self, get_stroke (self));
  else
    return FALSE;
  describe_pen (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

void
nb_site_widget_snapshot_pen (NbSiteWidget *self, GtkSnapshot *snapshot)
{
  const NbSite *site = self->site;
  NbBrush brush;

  if (!self->has_pen_in_sight)
    return;
  brush = nb_site_get_brush (site, nb_snapshot_append_area (snapshot, self->pictured_area));
  cairo_save (brush.cr);
  cairo_translate (brush.cr, site->places.x, site->places.y);
  nb_site_get_drawing (site)->paint_stroke (&site->layout, get_stroke (self), &brush);
  cairo_restore (brush.cr);
  if (self->cursor_shown)
    nb_site_paint_diamond (site, brush.cr, nb_site_locate_point (site, self->pen));
  cairo_destroy (brush.cr);
}
