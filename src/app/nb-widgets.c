#include "app/nb-widgets.h"

#include "paint/nb-thumbnail.h"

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

void
nb_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
nb_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
nb_widget_unparent_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

GtkWidget *
nb_text_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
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

void
nb_widget_toast (gpointer widget, const char *message)
{
  GtkWidget *content =
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget)));
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (content), adw_toast_new (markup));
}
