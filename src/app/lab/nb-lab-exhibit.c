#include "app/lab/nb-lab-exhibit.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-export-dialog.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-notation.h"
#include "paint/figures/lab/nb-lab-figures.h"
#include "storage/nb-whole-file.h"

struct _NbLabExhibit
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *caption;

  NbFigureView *fitted;
  GtkWidget *scroller;
  NbFigureView *wide; /* For tables, which scroll sideways. */
};

G_DEFINE_FINAL_TYPE (NbLabExhibit, nb_lab_exhibit, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1
};

void
nb_open_in_explore (gpointer widget, NbPosition *position)
{
  g_autofree char *text = nb_position_to_string (position);

  gtk_widget_activate_action (widget, "app.explore", "s", text);
}

static void
offer_data (NbLabExhibit *self, const NbDataTable *table)
{
  gboolean has_positions =
      table != NULL && table->cells->len > table->n_columns
      && g_array_index (table->cells, NbCell, table->n_columns).position != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exhibit.csv", table != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exhibit.latex", table != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exhibit.txt", has_positions);
}

static void
show_in (NbLabExhibit *self, NbFigureView *view, NbFigure *figure, const char *caption)
{
  nb_label_show (self->caption, caption);
  nb_figure_view_set_figure (view == self->wide ? self->fitted : self->wide, NULL);
  nb_figure_view_set_figure (view, figure);
  offer_data (self, figure != NULL ? figure->data : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exhibit.figure", figure != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fitted), view == self->fitted);
  gtk_widget_set_visible (self->scroller, view == self->wide);
  gtk_widget_set_visible (GTK_WIDGET (self), figure != NULL);
}

void
nb_lab_exhibit_show (NbLabExhibit *self, NbFigure *figure, const char *caption)
{
  show_in (self, self->fitted, figure, caption);
}

void
nb_lab_exhibit_show_plot (NbLabExhibit *self, NbFigure *plot, NbDataTable *data)
{
  plot->data = data != NULL ? nb_data_table_ref (data) : NULL;
  nb_lab_exhibit_show (self, plot, plot->summary);
}

void
nb_lab_exhibit_show_table (NbLabExhibit *self, NbDataTable *table, const char *caption)
{
  show_in (self, self->wide, nb_table_figure_new (table), caption);
}

void
nb_lab_exhibit_set_title (NbLabExhibit *self, const char *title)
{
  gtk_label_set_text (self->title, title);
  nb_widget_set_accessible_name (self->fitted, title);
  nb_widget_set_accessible_name (self->wide, title);
}

void
nb_open_spot_in_explore (NbFigureView *view, int spot)
{
  const NbFigure *figure = nb_figure_view_get_figure (view);
  g_autoptr (NbPosition) position =
      figure->klass->get_position != NULL ? figure->klass->get_position (figure, spot) : NULL;

  if (position != NULL)
    nb_open_in_explore (view, position);
}

static NbFigure *
get_figure (NbLabExhibit *self)
{
  return (NbFigure *) nb_figure_view_get_figure (
      gtk_widget_get_visible (self->scroller) ? self->wide : self->fitted);
}

static void
save_data_to (gpointer owner, const char *path)
{
  const NbFigure *figure = get_figure (owner);
  char *text = NULL;

  if (figure != NULL && figure->data != NULL)
    text = (nb_path_has_extension (path, ".csv") ? nb_data_table_to_csv
                                                 : nb_data_table_to_position_list) (figure->data);
  if (text != NULL)
    nb_save_text (owner, text, path);
}

void
nb_lab_page_set_question (gpointer page, char *question)
{
  g_object_set_data_full (page, "question", question, g_free);
}

/* That of the page which it is on, or NULL. */
static const char *
find_question (GtkWidget *widget)
{
  while (widget != NULL && g_object_get_data (G_OBJECT (widget), "question") == NULL)
    widget = gtk_widget_get_parent (widget);
  return widget != NULL ? g_object_get_data (G_OBJECT (widget), "question") : NULL;
}

static void export(GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLabExhibit *self = NB_LAB_EXHIBIT (widget);
  const char *title = gtk_label_get_text (self->title), *kind = action + strlen ("exhibit.");
  g_autofree char *name = g_strconcat (title, ".", kind, NULL);

  if (get_figure (self)->data != NULL)
    nb_data_table_set_question (get_figure (self)->data,
                                g_strjoin (" · ", title, find_question (widget), NULL));
  if (g_str_equal (kind, "figure"))
    nb_export_dialog_present (self, get_figure (self), title, 0);
  else if (g_str_equal (kind, "latex"))
    nb_copy_as_latex (self, get_figure (self)->data);
  else
    nb_choose_file (self, (NbFileRequest){ _ ("Export"), name }, save_data_to);
}

static void
nb_lab_exhibit_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  nb_lab_exhibit_set_title (NB_LAB_EXHIBIT (object), g_value_get_string (value));
}

static void
nb_lab_exhibit_class_init (NbLabExhibitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nb_lab_exhibit_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_BLOCK);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/lab-exhibit.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLabExhibit, title);
  gtk_widget_class_bind_template_child (widget_class, NbLabExhibit, caption);
  gtk_widget_class_bind_template_child (widget_class, NbLabExhibit, fitted);
  gtk_widget_class_bind_template_child (widget_class, NbLabExhibit, scroller);
  gtk_widget_class_bind_template_child (widget_class, NbLabExhibit, wide);
  gtk_widget_class_bind_template_callback (widget_class, nb_open_spot_in_explore);
  gtk_widget_class_install_action (widget_class, "exhibit.figure", NULL, export);
  gtk_widget_class_install_action (widget_class, "exhibit.latex", NULL, export);
  gtk_widget_class_install_action (widget_class, "exhibit.txt", NULL, export);
  gtk_widget_class_install_action (widget_class, "exhibit.csv", NULL, export);
}

static void
nb_lab_exhibit_init (NbLabExhibit *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
