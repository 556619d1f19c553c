#include "app/widgets/nb-controls.h"

#define LIST_CHARACTERS 34

static gboolean
choice_to_index (GValue *index, GVariant *choice, gpointer choices)
{
  guint at = 0;

  while (!g_str_equal (((GStrv) choices)[at], g_variant_get_string (choice, NULL)))
    at++;
  g_value_set_uint (index, at);
  return TRUE;
}

static GVariant *
index_to_choice (const GValue *index, const GVariantType *type, gpointer choices)
{
  return g_value_get_uint (index) < g_strv_length (choices)
             ? g_variant_new_string (((GStrv) choices)[g_value_get_uint (index)])
             : NULL;
}

void
nb_drop_down_bind (GtkDropDown *drop_down, GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) entry = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) choices = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  entry = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (entry);
  g_variant_get (range, "(&sv)", NULL, &choices);
  g_settings_bind_with_mapping (settings, key, drop_down, "selected",
                                G_SETTINGS_BIND_NO_SENSITIVITY, choice_to_index, index_to_choice,
                                g_variant_dup_strv (choices, NULL), (GDestroyNotify) g_strfreev);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item, gpointer least_characters)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "width-chars",
                                               GPOINTER_TO_INT (least_characters), NULL));
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkListItemFactory *
nb_string_factory_new (int least_characters)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), GINT_TO_POINTER (least_characters));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  return factory;
}

void
nb_drop_down_ellipsize (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) button = nb_string_factory_new (-1);
  g_autoptr (GtkListItemFactory) list = nb_string_factory_new (LIST_CHARACTERS);

  gtk_drop_down_set_factory (drop_down, button);
  gtk_drop_down_set_list_factory (drop_down, list);
}

static void
set_scroller_height (GtkWidget *widget, int height)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (widget), height);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      set_scroller_height (child, height);
}

void
nb_drop_down_set_list_height (GtkDropDown *drop_down, int height)
{
  set_scroller_height (GTK_WIDGET (drop_down), height);
}

static gboolean
on_any_widget_realized (GSignalInvocationHint *hint,
                        guint n_values,
                        const GValue *values,
                        gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  g_autoptr (GListModel) controllers = NULL;

  if (!GTK_IS_SPIN_BUTTON (widget))
    return TRUE;
  controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
  return TRUE;
}

void
nb_spin_buttons_ignore_wheel (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0,
                              on_any_widget_realized, NULL, NULL);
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

void
nb_button_set_short_label (gpointer button, const char *label)
{
  gtk_button_set_label (button, label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
}

void
nb_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
nb_progress_bar_show (GtkProgressBar *bar, double fraction)
{
  if (fraction < 0)
    gtk_progress_bar_pulse (bar);
  else
    gtk_progress_bar_set_fraction (bar, fraction);
}
