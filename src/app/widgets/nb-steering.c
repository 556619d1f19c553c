#include "app/widgets/nb-steering.h"

#include <math.h>

#define WHEEL_STEP 1.25

typedef struct
{
  const NbSteering *steering;
  GtkWidget *widget;
  NbCamera start; /* Of the drag or the pinch. */
  NbPoint pointer;
} Helm;

void
nb_steering_zoom (const NbSteering *self, GtkWidget *widget, double zoom, NbPoint fixed)
{
  NbCamera old = self->get_camera (widget);

  if (!self->can_steer (widget))
    return;
  zoom = self->limit_zoom (widget, zoom);
  self->set_camera (widget, (NbCamera){ fixed.x + (old.x - fixed.x) * zoom / old.zoom,
                                        fixed.y + (old.y - fixed.y) * zoom / old.zoom, zoom });
}

void
nb_steering_centre (const NbSteering *self, GtkWidget *widget, NbRect box, NbRect area)
{
  NbCamera camera = self->get_camera (widget);

  camera.x += nb_rect_get_middle (area).x - nb_rect_get_middle (box).x;
  camera.y += nb_rect_get_middle (area).y - nb_rect_get_middle (box).y;
  self->set_camera (widget, camera);
}

static void
on_motion (Helm *helm, double x, double y)
{
  helm->pointer = (NbPoint){ x, y };
  helm->steering->point_at (helm->widget, &helm->pointer);
}

static void
on_leave (Helm *helm)
{
  helm->steering->point_at (helm->widget, NULL);
}

static void
on_gesture_begin (Helm *helm)
{
  helm->start = helm->steering->get_camera (helm->widget);
}

static void
on_drag_update (Helm *helm, double dx, double dy, GtkGesture *drag)
{
  if (!helm->steering->can_steer (helm->widget)
      || !gtk_drag_check_threshold (helm->widget, 0, 0, (int) dx, (int) dy))
    return;
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (helm->widget);
  helm->steering->set_camera (helm->widget,
                              (NbCamera){ helm->start.x + dx, helm->start.y + dy,
                                          helm->steering->get_camera (helm->widget).zoom });
}

static void
on_pinch (Helm *helm, double scale, GtkGesture *pinch)
{
  NbPoint middle;

  if (gtk_gesture_get_bounding_box_center (pinch, &middle.x, &middle.y))
    nb_steering_zoom (helm->steering, helm->widget, helm->start.zoom * scale, middle);
}

static gboolean
on_scroll (Helm *helm, double dx, double dy)
{
  double zoom = helm->steering->get_camera (helm->widget).zoom;

  if (!helm->steering->can_steer (helm->widget))
    return FALSE;
  gtk_widget_grab_focus (helm->widget);
  nb_steering_zoom (helm->steering, helm->widget, zoom * pow (WHEEL_STEP, -CLAMP (dy, -1, 1)),
                    helm->pointer);
  return TRUE;
}

static GtkEventController *
new_shortcuts (void)
{
  static const char *const keys[] = { "minus|KP_Subtract", "0|KP_0", "plus|equal|KP_Add" };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  for (int steps = -1; steps <= 1; steps++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[steps + 1]),
                                         gtk_named_action_new (NB_ZOOM_ACTION), "i", steps));
  return shortcuts;
}

void
nb_steering_attach (const NbSteering *self, GtkWidget *widget)
{
  Helm *helm = g_memdup2 (&(Helm){ self, widget }, sizeof (Helm));
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();

  g_object_set_data_full (G_OBJECT (widget), "helm", helm, g_free);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), helm);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), helm);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), helm);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_gesture_begin), helm);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), helm);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_gesture_begin), helm);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), helm);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, new_shortcuts ());
}
