#include "app/widgets/nb-tiles.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"

#define PICTURE_HEIGHT 124
#define TEXT_CHARACTERS 18

static void
add_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = nb_text_new (text, css_class);

  gtk_label_set_max_width_chars (GTK_LABEL (label), TEXT_CHARACTERS);
  gtk_widget_set_visible (label, *text != '\0');
  gtk_box_append (GTK_BOX (box), label);
}

GtkWidget *
nb_tile_add (GtkFlowBox *tiles,
             NbPosition *position,
             const char *title,
             const char *text,
             const char *footnote)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  GtkWidget *picture = nb_thumbnail_new (position, 0, PICTURE_HEIGHT);
  g_autofree char *description = g_strjoin ("\n", text, footnote, NULL);

  gtk_widget_set_margin_bottom (picture, 6);
  gtk_box_append (GTK_BOX (box), picture);
  add_text (box, title, "heading");
  add_text (box, text, "rule");
  add_text (box, footnote, "footnote");
  gtk_widget_add_css_class (tile, "card");
  gtk_widget_add_css_class (tile, "tile");
  nb_widget_set_accessible_name (tile, title);
  nb_widget_set_accessible_description (tile, description);
  gtk_flow_box_append (
      tiles, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", tile, "focusable", FALSE, NULL));
  return tile;
}

void
nb_tile_set_badge (GtkWidget *tile, const char *text, const char *css_class)
{
  GtkWidget *badge =
      g_object_new (GTK_TYPE_LABEL, "label", text, "halign", GTK_ALIGN_START, "valign",
                    GTK_ALIGN_END, "vexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (badge, "goal");
  if (css_class != NULL)
    gtk_widget_add_css_class (badge, css_class);
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (tile))), badge);
  gtk_widget_set_vexpand (tile, FALSE);
}

void
nb_tiles_clear (GtkFlowBox *tiles)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (tiles, 0)) != NULL)
    gtk_flow_box_remove (tiles, GTK_WIDGET (child));
}
