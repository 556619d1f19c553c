#pragma once

/* Cairo drawing inside widgets. */

#include "core/nb-position.h"
#include "draw/nb-canvas.h"

#include <adwaita.h>

/* The colours, font and direction that the desktop asks of @widget. */
NbTheme nb_widget_get_theme (GtkWidget *widget);

/* Within a widget of this class, the theme is for play. */
#define NB_PLAY_CSS_CLASS "for-play"

/* Calls @callback with @widget whenever that theme may have changed, for as long as it lives. */
void nb_widget_watch_theme (GtkWidget *widget, void (*callback) (GtkWidget *widget));

/* A picture of @area, which is cheap to show again and again. */
GskRenderNode *nb_render_picture (NbRect area, int scale, NbPainter painter, gconstpointer subject);

/* A context for drawing within @area. Destroy it afterwards. */
cairo_t *nb_snapshot_append_area (GtkSnapshot *snapshot, NbRect area);

/* The surface of a table. */
void nb_snapshot_append_surface (GtkSnapshot *snapshot,
                                 NbRect area,
                                 float radius,
                                 const NbPalette *palette);

/* A picture of @position, or with NULL of lines of writing. It has no accessible name. */
GtkWidget *nb_thumbnail_new (NbPosition *position, int width, int height);

/* Shows @move in @position instead. */
void nb_thumbnail_set_move (GtkWidget *thumbnail, NbPosition *position, NbMove move);

typedef void (*NbDrawer) (gconstpointer subject, cairo_t *cr, const NbTheme *theme, NbRect bounds);

/* Makes @area draw a copy of the @size bytes at @subject, in the theme of the moment. */
void nb_drawing_area_show (gpointer area, NbDrawer drawer, gconstpointer subject, gsize size);
