#pragma once

/* Moving and zooming a picture: by a drag, the wheel, a pinch, and the keys +, - and 0. */

#include "draw/nb-canvas.h"

#include <gtk/gtk.h>

/* Where the picture's corner is, and how large it is drawn. */
typedef struct
{
  double x, y, zoom;
} NbCamera;

/* What a widget that shows such a picture fills in. */
typedef struct
{
  gboolean (*can_steer) (GtkWidget *widget);
  NbCamera (*get_camera) (GtkWidget *widget);
  /* The nearest zoom that the picture allows. */
  double (*limit_zoom) (GtkWidget *widget, double zoom);
  /* It may hold the corner back, to keep the picture in sight. */
  void (*set_camera) (GtkWidget *widget, NbCamera camera);
  /* Where the pointer is, or NULL once it has left. */
  void (*point_at) (GtkWidget *widget, const NbPoint *at);
} NbSteering;

/* The keys activate this action of the widget with a number of steps, or with 0 to fit. */
#define NB_ZOOM_ACTION "picture.zoom"

void nb_steering_attach (const NbSteering *self, GtkWidget *widget);

/* What is under @fixed stays there. */
void nb_steering_zoom (const NbSteering *self, GtkWidget *widget, double zoom, NbPoint fixed);

/* Brings @box, which is in the widget's pixels, to the middle of @area. */
void nb_steering_centre (const NbSteering *self, GtkWidget *widget, NbRect box, NbRect area);
