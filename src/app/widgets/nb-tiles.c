#include "app/widgets/nb-tiles.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-wrap-box.h"

#define PICTURE_HEIGHT 124
#define TEXT_CHARACTERS 18
#define TILE_SPACING 12
#define ROW_PICTURE_WIDTH 104
#define ROW_PICTURE_HEIGHT 68

static void
add_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = nb_text_new (text, css_class);

  gtk_label_set_max_width_chars (GTK_LABEL (label), TEXT_CHARACTERS);
  gtk_widget_set_visible (label, *text != '\0');
  gtk_box_append (GTK_BOX (box), label);
}

/* GTK would ring the bell, and keep the focus in the list. */
static gboolean
let_focus_out (GtkWidget *list)
{
  g_signal_stop_emission_by_name (list, "keynav-failed");
  return FALSE;
}

void
nb_list_pass_keys_on (gpointer list)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (list);

  if (g_signal_handler_find (list, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, let_focus_out, NULL) == 0)
    g_signal_connect (list, "keynav-failed", G_CALLBACK (let_focus_out), NULL);
  for (guint i = g_list_model_get_n_items (controllers); i-- > 0;)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

GtkFlowBox *
nb_tiles_add_group (GtkBox *groups,
                    const char *name,
                    gboolean has_heading,
                    guint least_in_a_line,
                    guint most_in_a_line)
{
  GtkWidget *tiles = g_object_new (
      GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE, "row-spacing",
      TILE_SPACING, "column-spacing", TILE_SPACING, "max-children-per-line", most_in_a_line, NULL);

  gtk_flow_box_set_min_children_per_line (GTK_FLOW_BOX (tiles), least_in_a_line);
  gtk_widget_add_css_class (tiles, "tiles");
  nb_list_pass_keys_on (tiles);
  nb_widget_set_accessible_name (tiles, name);
  if (has_heading)
    gtk_box_append (groups, nb_text_new (name, "title-4"));
  gtk_box_append (groups, tiles);
  return GTK_FLOW_BOX (tiles);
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
nb_tile_append (GtkWidget *tile, GtkWidget *widget)
{
  g_object_set (widget, "valign", GTK_ALIGN_END, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (tile))), widget);
  gtk_widget_set_vexpand (tile, FALSE);
}

void
nb_tile_set_badge (GtkWidget *tile, const char *text, const char *css_class)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_LABEL, "label", text, "halign", GTK_ALIGN_START,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (badge, "goal");
  if (css_class != NULL)
    gtk_widget_add_css_class (badge, css_class);
  nb_tile_append (tile, badge);
}

void
nb_tiles_clear (GtkFlowBox *tiles)
{
  GtkFlowBoxChild *child;

  /* GTK leaves the cursor on a child that is removed, and the next key would read freed memory. */
  nb_list_pass_keys_on (tiles);
  while ((child = gtk_flow_box_get_child_at_index (tiles, 0)) != NULL)
    gtk_flow_box_remove (tiles, GTK_WIDGET (child));
}

gpointer
nb_picture_row_add (GtkListBox *list, NbPosition *position, const char *title, const char *text)
{
  NbWrapBox *row = g_object_new (NB_TYPE_WRAP_BOX, NULL);
  GtkWidget *summary = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *buttons = g_object_new (NB_TYPE_WRAP_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (summary),
                  nb_thumbnail_new (position, ROW_PICTURE_WIDTH, ROW_PICTURE_HEIGHT));
  gtk_box_append (GTK_BOX (summary), nb_definition_new (title, text));
  nb_wrap_box_append (row, g_object_new (NB_TYPE_BLOCK, "child", summary, NULL));
  nb_wrap_box_append (row, buttons);
  nb_list_pass_keys_on (list);
  gtk_list_box_append (list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable",
                                           FALSE, "focusable", FALSE, NULL));
  return buttons;
}
