#include "app/widgets/nb-picture.h"

#include "paint/table/nb-thumbnail.h"

#include <math.h>

#define THUMBNAIL_UNIT 36

static gboolean
is_in_play (GtkWidget *widget)
{
  while (widget != NULL && !gtk_widget_has_css_class (widget, NB_PLAY_CSS_CLASS))
    widget = gtk_widget_get_parent (widget);
  return widget != NULL;
}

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
    .is_for_play = is_in_play (widget),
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
nb_render_picture (NbRect area, int scale, NbPainter painter, gconstpointer subject)
{
  static const cairo_user_data_key_t pixels_key;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) area.width * scale, (int) area.height * scale);
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  cairo_translate (cr, -area.x, -area.y);
  painter (subject, cr);
  cairo_destroy (cr);

  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, surface, area.x, area.y);
  cairo_paint (cr);
  /* The node would copy the pixels if their surface went before it. */
  cairo_surface_set_user_data (cairo_get_target (cr), &pixels_key, surface,
                               (cairo_destroy_func_t) cairo_surface_destroy);
  cairo_destroy (cr);
  return node;
}

cairo_t *
nb_snapshot_append_area (GtkSnapshot *snapshot, NbRect area)
{
  return gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (floor (area.x), floor (area.y),
                                                                   ceil (area.width) + 1,
                                                                   ceil (area.height) + 1));
}

static GdkRGBA
to_rgba (NbColour colour)
{
  return (GdkRGBA){ (colour >> 16) / 255.f, (colour >> 8 & 0xFF) / 255.f, (colour & 0xFF) / 255.f,
                    1 };
}

void
nb_snapshot_append_surface (GtkSnapshot *snapshot,
                            NbRect area,
                            float radius,
                            const NbPalette *palette)
{
  GdkRGBA fill = to_rgba (palette->table), edge = to_rgba (palette->border);
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height), radius);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &fill, &shape.bounds);
  gtk_snapshot_pop (snapshot);
  if (palette->outlined)
    gtk_snapshot_append_border (snapshot, &shape, (float[]){ 1, 1, 1, 1 },
                                (GdkRGBA[]){ edge, edge, edge, edge });
}

typedef struct
{
  NbPosition *position;
  NbMove move; /* In NB_ALL_TERMS for none. */
  NbTheme theme;
  NbRect area;
} Thumbnail;

static void
free_thumbnail (gpointer thumbnail)
{
  g_clear_pointer (&((Thumbnail *) thumbnail)->position, nb_position_unref);
  g_free (thumbnail);
}

static void
paint_thumbnail (gconstpointer subject, cairo_t *cr)
{
  const Thumbnail *self = subject;
  NbRect inside = nb_rect_grow (self->area, -MIN (8, self->area.height / 16));

  nb_path_rounded (cr, self->area, 8);
  nb_fill (cr, self->theme.palette->table);
  if (self->position == NULL)
    nb_thumbnail_paint_words (cr, &self->theme, inside);
  else if (self->move.term == NB_ALL_TERMS)
    nb_thumbnail_paint (cr, &self->theme, self->position, inside, THUMBNAIL_UNIT);
  else
    nb_thumbnail_paint_move (cr, &self->theme, self->position, self->move, inside, THUMBNAIL_UNIT);
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Thumbnail *thumbnail = data;
  GskRenderNode *picture;

  thumbnail->theme = nb_widget_get_theme (GTK_WIDGET (area));
  thumbnail->area = (NbRect){ 0, 0, width, height };
  picture = nb_render_picture (thumbnail->area, gtk_widget_get_scale_factor (GTK_WIDGET (area)),
                               paint_thumbnail, thumbnail);
  gsk_render_node_draw (picture, cr);
  gsk_render_node_unref (picture);
}

void
nb_thumbnail_set_move (GtkWidget *thumbnail, NbPosition *position, NbMove move)
{
  gtk_drawing_area_set_draw_func (
      GTK_DRAWING_AREA (thumbnail), draw_thumbnail,
      g_memdup2 (&(Thumbnail){ position != NULL ? nb_position_ref (position) : NULL, move },
                 sizeof (Thumbnail)),
      free_thumbnail);
}

GtkWidget *
nb_thumbnail_new (NbPosition *position, int width, int height)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  nb_thumbnail_set_move (area, position, (NbMove){ NB_ALL_TERMS });
  nb_widget_watch_theme (area, gtk_widget_queue_draw);
  return area;
}

static void
draw_subject (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer subject)
{
  NbTheme theme = nb_widget_get_theme (GTK_WIDGET (area));
  NbDrawer drawer = (NbDrawer) g_object_get_data (G_OBJECT (area), "drawer");

  drawer (subject, cr, &theme, (NbRect){ 0, 0, width, height });
}

void
nb_drawing_area_show (gpointer area, NbDrawer drawer, gconstpointer subject, gsize size)
{
  if (g_object_get_data (area, "drawer") == NULL)
    nb_widget_watch_theme (area, gtk_widget_queue_draw);
  g_object_set_data (area, "drawer", (gpointer) drawer);
  gtk_drawing_area_set_draw_func (area, draw_subject, g_memdup2 (subject, size), g_free);
}
