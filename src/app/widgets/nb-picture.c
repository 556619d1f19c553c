#include "app/widgets/nb-picture.h"

#include "paint/table/nb-thumbnail.h"

#include <math.h>

#define THUMBNAIL_UNIT 26

NbTheme
nb_widget_get_theme (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));
  double dpi = pango_cairo_context_get_resolution (context);

  return (NbTheme){
    .palette = nb_palette_get (adw_style_manager_get_dark (style),
                               adw_style_manager_get_high_contrast (style)),
    .font = g_intern_string (pango_font_description_get_family (font)),
    .em = pango_font_description_get_size_is_absolute (font) ? size
                                                             : size * (dpi > 0 ? dpi : 96) / 72,
    .right_to_left = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL,
  };
}

void
nb_widget_watch_theme (GtkWidget *widget, void (*callback) (GtkWidget *widget))
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (callback),
                           widget, G_CONNECT_SWAPPED);
}

/* As pixels in a Cairo node: the software renderer would replay bare drawing for every frame, and
 * would convert a texture for every frame. */
GskRenderNode *
nb_render_picture (NbRect size, int scale, NbPainter painter, gconstpointer subject)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) size.width * scale, (int) size.height * scale);
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, size.width, size.height));
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  painter (subject, cr);
  cairo_destroy (cr);

  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

cairo_t *
nb_snapshot_append_area (GtkSnapshot *snapshot, NbRect area)
{
  return gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (floor (area.x), floor (area.y),
                                                                   ceil (area.width) + 1,
                                                                   ceil (area.height) + 1));
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer position)
{
  NbTheme theme = nb_widget_get_theme (GTK_WIDGET (area));

  nb_thumbnail_paint (cr, &theme, position, (NbRect){ 0, 0, width, height }, THUMBNAIL_UNIT);
}

GtkWidget *
nb_thumbnail_new (NbPosition *position, int width, int height)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_thumbnail,
                                  nb_position_ref (position), (GDestroyNotify) nb_position_unref);
  nb_widget_watch_theme (area, gtk_widget_queue_draw);
  return area;
}
