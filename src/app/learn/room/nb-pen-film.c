#include "app/learn/room/nb-room-tools.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "core/nb-signals.h"

#include <math.h>

#define INK 0xE01B24

/* In em. */
#define LINE_WIDTH 0.24
#define KEY_STEP 0.8

struct _NbPenFilm
{
  GtkWidget parent_instance;
  GArray *points; /* Of NbPoint. A stroke starts after one whose x is not a number. */
  NbPoint nib;
  gboolean is_down;
  gboolean is_keyed; /* The keyboard has moved the nib, so it must be shown. */
};

G_DEFINE_FINAL_TYPE (NbPenFilm, nb_pen_film, GTK_TYPE_WIDGET)

void
nb_pen_film_wipe (NbPenFilm *self)
{
  self->is_down = FALSE;
  g_array_set_size (self->points, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_nib (NbPenFilm *self, NbPoint to)
{
  self->nib = to;
  if (self->is_down)
    g_array_append_val (self->points, to);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
lower (NbPenFilm *self, NbPoint at)
{
  g_array_append_vals (self->points, (NbPoint[]){ { NAN }, at }, 2);
  self->is_down = TRUE;
  move_nib (self, at);
}

static void
on_drag_begun (NbPenFilm *self, double x, double y)
{
  self->is_keyed = FALSE;
  lower (self, (NbPoint){ x, y });
}

static void
on_dragged (NbPenFilm *self, double dx, double dy, GtkGestureDrag *drag)
{
  NbPoint start;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  move_nib (self, (NbPoint){ start.x + dx, start.y + dy });
}

static void
on_drag_ended (NbPenFilm *self)
{
  self->is_down = FALSE;
}

static gboolean
on_key_pressed (NbPenFilm *self, guint key)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double step = KEY_STEP * nb_widget_get_theme (widget).em;
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int dx, dy;

  if (!nb_key_get_direction (key, &dx, &dy) && key != GDK_KEY_space)
    return FALSE;
  if (!self->is_keyed)
    self->nib = (NbPoint){ width / 2, height / 2 };
  self->is_keyed = TRUE;
  if (key == GDK_KEY_space && !self->is_down)
    lower (self, self->nib);
  else if (key == GDK_KEY_space)
    self->is_down = FALSE;
  move_nib (self, (NbPoint){ CLAMP (self->nib.x + dx * step, 0, width),
                             CLAMP (self->nib.y + dy * step, 0, height) });
  return TRUE;
}

static void
nb_pen_film_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbPenFilm *self = NB_PEN_FILM (widget);
  double width = LINE_WIDTH * nb_widget_get_theme (widget).em;
  gboolean shows_nib = self->is_keyed && gtk_widget_has_focus (widget);
  cairo_t *cr;

  if (self->points->len == 0 && !shows_nib)
    return;
  cr = nb_snapshot_append_area (
      snapshot, (NbRect){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < self->points->len; i++)
    {
      NbPoint point = g_array_index (self->points, NbPoint, i);

      if (isnan (point.x))
        cairo_new_sub_path (cr);
      else
        cairo_line_to (cr, point.x, point.y);
    }
  if (shows_nib)
    nb_path_circle (cr, self->nib.x, self->nib.y, 2 * width);
  nb_stroke (cr, INK, width);
  cairo_destroy (cr);
}

static void
nb_pen_film_finalize (GObject *object)
{
  g_array_unref (NB_PEN_FILM (object)->points);
  G_OBJECT_CLASS (nb_pen_film_parent_class)->finalize (object);
}

static void
nb_pen_film_class_init (NbPenFilmClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_pen_film_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = nb_pen_film_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nb_pen_film_init (NbPenFilm *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->points = g_array_new (FALSE, FALSE, sizeof (NbPoint));
  g_object_set (self, "can-target", FALSE, NULL);
  g_object_bind_property (self, "can-target", self, "focusable", G_BINDING_DEFAULT);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  nb_widget_set_accessible_name (self,
                                 _ ("Pen. The arrow keys move it, and Space lowers or lifts it."));
  nb_signal_listen (drag, "drag-begin", on_drag_begun, self);
  nb_signal_listen (drag, "drag-update", on_dragged, self);
  nb_signal_listen (drag, "drag-end", on_drag_ended, self);
  nb_signal_listen (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
