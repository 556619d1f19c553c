#include "app/nb-widgets.h"

#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "paint/table/nb-thumbnail.h"

#include <math.h>

#define THUMBNAIL_UNIT 26
#define CHARACTERS_READ_IN_A_SECOND 10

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
nb_label_show (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL && !g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, "toast") == toast)
    g_object_set_data (overlay, "toast", NULL);
}

AdwToast *
nb_widget_toast (gpointer widget, const char *message)
{
  GtkWidget *content =
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget)));
  /* A toast's own title is cut off where it does not fit. */
  GtkWidget *title = nb_text_new (message, "toast-text");
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
  AdwToast *previous = g_object_get_data (G_OBJECT (content), "toast");

  /* One that was only pushed aside would come back, which libadwaita cannot do with a custom title.
   */
  if (previous != NULL && adw_toast_get_timeout (previous) > 0)
    adw_toast_dismiss (previous);
  g_object_set_data (G_OBJECT (content), "toast", toast);
  nb_signal_listen (toast, "dismissed", forget_toast, content);

  gtk_label_set_max_width_chars (GTK_LABEL (title), 60);
  adw_toast_set_timeout (toast, 3 + g_utf8_strlen (message, -1) / CHARACTERS_READ_IN_A_SECOND);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (content), toast);
  return toast;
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

void
nb_widget_set_accessible_description (gpointer widget, const char *description)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

gboolean
nb_key_is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

gboolean
nb_key_get_direction (guint key, int *dx, int *dy)
{
  *dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  *dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  return *dx != 0 || *dy != 0;
}

void
nb_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
nb_widget_watch_mapped (gpointer widget, GCallback callback)
{
  g_signal_connect_after (widget, "map", callback, NULL);
  g_signal_connect_after (widget, "unmap", callback, NULL);
}

void
nb_widget_catch_focus (gpointer widget)
{
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : widget;

  if (focus != widget
      && (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (widget);
}

static void
store_choice (GtkDropDown *drop_down, GParamSpec *spec, GSettings *settings)
{
  g_settings_set_enum (settings, g_object_get_data (G_OBJECT (drop_down), "key"),
                       (int) gtk_drop_down_get_selected (drop_down));
}

void
nb_drop_down_bind (GtkDropDown *drop_down, GSettings *settings, const char *key)
{
  gtk_drop_down_set_selected (drop_down, g_settings_get_enum (settings, key));
  g_object_set_data_full (G_OBJECT (drop_down), "key", g_strdup (key), g_free);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (store_choice), settings, 0);
}

static void
set_up_short_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_list_item_set_child (item, label);
}

static void
bind_short_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
nb_drop_down_ellipsize (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_short_item), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_short_item), NULL);
  gtk_drop_down_set_factory (drop_down, factory);
}

void
nb_progress_bar_show (GtkProgressBar *bar, double fraction)
{
  if (fraction < 0)
    gtk_progress_bar_pulse (bar);
  else
    gtk_progress_bar_set_fraction (bar, fraction);
}

void
nb_entry_show_error (gpointer entry, GtkLabel *label, const GError *error)
{
  nb_label_show (label, error != NULL ? error->message : NULL);
  nb_widget_set_css_class (entry, "error", error != NULL);
  nb_widget_set_accessible_description (entry, error != NULL ? error->message : "");
}

GtkWidget *
nb_definition_new (const char *name, const char *meaning)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *text = nb_text_new (meaning, "rule");

  gtk_label_set_max_width_chars (GTK_LABEL (text), 28);
  gtk_box_append (GTK_BOX (box), nb_text_new (name, "heading"));
  gtk_box_append (GTK_BOX (box), text);
  return box;
}

GtkWidget *
nb_game_summary_new (const NbGame *game)
{
  g_autoptr (NbPosition) example = nb_position_parse (game->example, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row), nb_thumbnail_new (example, 56, 56));
  gtk_box_append (GTK_BOX (row), nb_definition_new (_ (game->name), _ (game->rule)));
  gtk_widget_set_hexpand (row, FALSE);
  return row;
}

static void
fill_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
nb_menu_button_defer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, fill_menu, menu, NULL);
}
