#include "app/lab/nb-lab-exhibit.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-notation.h"
#include "paint/figures/lab/nb-table-figure.h"
#include "paint/print/nb-export.h"
#include "storage/nb-whole-file.h"
#include <math.h>

struct _NbLabExhibit
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *caption;

  NbFigureView *fitted;
  GtkWidget *scroller;
  NbFigureView *wide; /* For tables, which scroll sideways. */
  NbDataTable *table;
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

void
nb_lab_exhibit_set_data (NbLabExhibit *self, NbDataTable *table)
{
  g_clear_pointer (&self->table, nb_data_table_unref);
  self->table = table != NULL ? nb_data_table_ref (table) : NULL;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exhibit.csv", table != NULL);
}

static void
show_in (NbLabExhibit *self, NbFigureView *view, NbFigure *figure, const char *caption)
{
  nb_label_show (self->caption, caption);
  nb_figure_view_set_figure (view == self->wide ? self->fitted : self->wide, NULL);
  nb_figure_view_set_figure (view, figure);
  nb_lab_exhibit_set_data (self, NULL);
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
nb_lab_exhibit_show_plot (NbLabExhibit *self, NbFigure *plot)
{
  nb_lab_exhibit_show (self, plot, plot->summary);
}

void
nb_lab_exhibit_show_table (NbLabExhibit *self, NbDataTable *table, const char *caption)
{
  show_in (self, self->wide, nb_table_figure_new (table), caption);
  nb_lab_exhibit_set_data (self, table);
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

typedef struct
{
  NbDataTable *table;
  cairo_surface_t *recording;
  NbRect size;
  NbColour backdrop;
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->table, nb_data_table_unref);
  g_clear_pointer (&export->recording, cairo_surface_destroy);
  g_free (export);
}

static void
replay (gconstpointer export, cairo_t *cr)
{
  cairo_set_source_surface (cr, ((const Export *) export)->recording, 0, 0);
  cairo_paint (cr);
}

static gboolean
write_export (gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  const Export *export = data;
  g_autofree char *csv = export->table != NULL ? nb_data_table_to_csv (export->table) : NULL;

  return csv != NULL ? nb_file_write (path, csv, strlen (csv), error)
                     : nb_export_picture (path, export->size, export->backdrop, replay, export,
                                          effort, error);
}

/* A figure belongs to the main thread, so the errand gets a recording of it, in the light theme. */
static void
record (NbFigure *figure, Export *export)
{
  const NbPalette *shown = figure->theme.palette;
  cairo_t *cr;

  export->size = (NbRect){ 0, 0, figure->width, figure->height };
  export->recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ 0, 0, ceil (figure->width), ceil (figure->height) });
  cr = cairo_create (export->recording);
  figure->theme.palette = nb_theme_get_default ().palette;
  export->backdrop = figure->theme.palette->card;
  figure->klass->paint (figure, cr);
  figure->theme.palette = shown;
  cairo_destroy (cr);
}

static void
export_to (gpointer owner, const char *path)
{
  static const NbErrandKind kind = { write_export, NULL, free_export };
  NbLabExhibit *self = owner;
  const NbFigure *figure = nb_figure_view_get_figure (
      gtk_widget_get_visible (self->scroller) ? self->wide : self->fitted);
  Export export = { 0 };

  if (self->table != NULL && nb_path_has_extension (path, ".csv"))
    export.table = nb_data_table_ref (self->table);
  else if (figure != NULL)
    record ((NbFigure *) figure, &export);
  else
    return;
  nb_errand_run (self, &kind, g_memdup2 (&export, sizeof export), path, NULL);
}

static void export(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (gtk_label_get_text (NB_LAB_EXHIBIT (widget)->title), ".",
                                       action + strlen ("exhibit."), NULL);

  nb_choose_file (widget,
                  (NbFileRequest){ _ ("Export"), name, .other_extensions = nb_picture_extensions },
                  export_to);
}

static void
nb_lab_exhibit_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NbLabExhibit *self = NB_LAB_EXHIBIT (object);

  gtk_label_set_text (self->title, g_value_get_string (value));
  nb_widget_set_accessible_name (self->fitted, g_value_get_string (value));
  nb_widget_set_accessible_name (self->wide, g_value_get_string (value));
}

static void
nb_lab_exhibit_finalize (GObject *object)
{
  g_clear_pointer (&NB_LAB_EXHIBIT (object)->table, nb_data_table_unref);
  G_OBJECT_CLASS (nb_lab_exhibit_parent_class)->finalize (object);
}

static void
nb_lab_exhibit_class_init (NbLabExhibitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_lab_exhibit_finalize;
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
  gtk_widget_class_install_action (widget_class, "exhibit.svg", NULL, export);
  gtk_widget_class_install_action (widget_class, "exhibit.png", NULL, export);
  gtk_widget_class_install_action (widget_class, "exhibit.csv", NULL, export);
}

static void
nb_lab_exhibit_init (NbLabExhibit *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
