#include "app/widgets/nb-export-dialog.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "paint/print/nb-export.h"
#include "storage/nb-whole-file.h"

#include <glib/gi18n.h>

#define WIDTH 820
#define HEIGHT 620
#define LARGEST_PREVIEW 1.3

struct _NbExportDialog
{
  AdwWindow parent_instance;
  GtkDrawingArea *preview;
  NbWrapBox *marks;
  GtkWidget *latex_button;
  GtkWidget *csv_button;

  GtkWidget *window; /* Its parent, which says how saving went. */
  NbFigure *figure;
  char *name;
  NbMarks hidden;
  cairo_surface_t *recording;
  NbRect crop;
};

G_DEFINE_FINAL_TYPE (NbExportDialog, nb_export_dialog, ADW_TYPE_WINDOW)

static void
record (NbExportDialog *self)
{
  g_clear_pointer (&self->recording, cairo_surface_destroy);
  self->recording = nb_export_record (self->figure, self->hidden);
  self->crop = nb_export_crop (self->recording);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const NbExportDialog *self = data;
  double scale = MIN (LARGEST_PREVIEW, MIN (width / self->crop.width, height / self->crop.height));
  NbPoint middle = nb_rect_get_middle (self->crop);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->recording, -middle.x, -middle.y);
  cairo_paint (cr);
}

static void
on_mark_toggled (GtkCheckButton *button, gpointer mark)
{
  NbExportDialog *self = NB_EXPORT_DIALOG (gtk_widget_get_root (GTK_WIDGET (button)));

  self->hidden ^= GPOINTER_TO_UINT (mark);
  record (self);
}

static void
offer_marks (NbExportDialog *self)
{
  /* In the order of their bits. */
  static const char *const labels[] = { N_ ("Labels"),
                                        N_ ("Nimbers"),
                                        N_ ("Winning moves"),
                                        N_ ("What each click leaves"),
                                        N_ ("Groups of 1, 2, 4, 8"),
                                        N_ ("Strategy pairs and marks"),
                                        N_ ("Dyck paths"),
                                        N_ ("Who wins (P or N)"),
                                        N_ ("The present position"),
                                        N_ ("Shading"),
                                        N_ ("Frames on exceptions"),
                                        N_ ("Legend"),
                                        N_ ("Colour") };

  for (guint bit = 0; bit < G_N_ELEMENTS (labels); bit++)
    if ((self->figure->offered | NB_MARK_COLOUR) >> bit & 1)
      {
        GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (labels[bit]), "active",
                                          (self->hidden >> bit & 1) == 0, NULL);

        g_signal_connect (button, "toggled", G_CALLBACK (on_mark_toggled),
                          GUINT_TO_POINTER (1u << bit));
        nb_wrap_box_append (self->marks, button);
      }
}

static gboolean
write_recording (
    gpointer recording, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  return nb_export_recording (path, recording, TRUE, effort, error);
}

/* The saving thread gets a copy of the recording, since the preview still paints from the
 * original. */
static void
save_to (gpointer owner, const char *path)
{
  static const NbErrandKind kind = { write_recording, NULL,
                                     (GDestroyNotify) cairo_surface_destroy };
  NbExportDialog *self = owner;

  nb_errand_run (self->window, &kind, nb_export_record (self->figure, self->hidden), path, NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static void
save (GtkWidget *widget, const char *action, GVariant *extension)
{
  g_autofree char *name = g_strconcat (NB_EXPORT_DIALOG (widget)->name, ".",
                                       g_variant_get_string (extension, NULL), NULL);

  nb_choose_file (widget,
                  (NbFileRequest){ _ ("Export"), name, .other_extensions = nb_picture_extensions },
                  save_to);
}

void
nb_copy_as_latex (gpointer widget, const NbDataTable *table)
{
  g_autofree char *latex = nb_data_table_to_latex (table);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), latex);
  nb_widget_toast (widget, _ ("The table was copied as LaTeX."));
}

static gboolean
write_text (gpointer text, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  return nb_file_write (path, text, strlen (text), error);
}

void
nb_save_text (gpointer widget, char *text, const char *path)
{
  static const NbErrandKind kind = { write_text, NULL, g_free };

  nb_errand_run (widget, &kind, text, path, NULL);
}

static void
save_table_to (gpointer owner, const char *path)
{
  NbExportDialog *self = owner;

  nb_save_text (self->window, nb_data_table_to_csv (self->figure->data), path);
  gtk_window_close (GTK_WINDOW (self));
}

static void
save_table (NbExportDialog *self)
{
  g_autofree char *name = g_strconcat (self->name, ".csv", NULL);

  nb_choose_file (self, (NbFileRequest){ _ ("Export"), name }, save_table_to);
}

static void
copy_latex (NbExportDialog *self)
{
  nb_copy_as_latex (self->window, self->figure->data);
  gtk_window_close (GTK_WINDOW (self));
}

void
nb_export_dialog_present (gpointer owner, NbFigure *figure, const char *name, NbMarks hidden)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (owner));
  NbExportDialog *self =
      g_object_new (NB_TYPE_EXPORT_DIALOG, "transient-for", window, "default-width",
                    MIN (WIDTH, gtk_widget_get_width (window)), "default-height",
                    MIN (HEIGHT, gtk_widget_get_height (window)), NULL);

  self->window = window;
  self->figure = nb_figure_ref (figure);
  self->name = g_strdup (name);
  self->hidden = hidden;
  offer_marks (self);
  record (self);
  nb_widget_set_accessible_description (self->preview, figure->summary);
  gtk_widget_set_visible (self->latex_button, figure->data != NULL);
  gtk_widget_set_visible (self->csv_button, figure->data != NULL);
  if (figure->data != NULL && figure->data->question == NULL)
    nb_data_table_set_question (figure->data, g_strdup (figure->summary));
  gtk_window_present (GTK_WINDOW (self));
}

static void
nb_export_dialog_finalize (GObject *object)
{
  NbExportDialog *self = NB_EXPORT_DIALOG (object);

  cairo_surface_destroy (self->recording);
  g_clear_pointer (&self->figure, nb_figure_unref);
  g_free (self->name);
  G_OBJECT_CLASS (nb_export_dialog_parent_class)->finalize (object);
}

static void
nb_export_dialog_class_init (NbExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_export_dialog_finalize;
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("widgets/export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NbExportDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, NbExportDialog, latex_button);
  gtk_widget_class_bind_template_child (widget_class, NbExportDialog, csv_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_latex);
  gtk_widget_class_bind_template_callback (widget_class, save_table);
  gtk_widget_class_install_action (widget_class, "export.save", "s", save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
nb_export_dialog_init (NbExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}
