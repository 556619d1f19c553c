#include "app/learn/nb-learn-pages.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "paint/figures/nb-figures.h"
#include "session/learn/nb-class-folder.h"
#include "session/learn/nb-results.h"
#include "storage/nb-whole-file.h"

#include <glib/gi18n.h>

#define MOST_COLUMNS 20

/* As many steps of a chapter as one table shows. */
typedef struct
{
  NbChapter *chapter;
  guint first;
} Part;

struct _NbResultsPage
{
  NbView parent_instance;

  GtkLabel *path;
  GtkLabel *note;
  GtkWidget *folder_button;
  GtkWidget *table_box;
  GtkDropDown *parts;
  NbFigureView *legend;
  NbFigureView *table;

  GSettings *settings;
  NbClassFolder *folder;
  GPtrArray *chapters; /* The folder's sets, and then the lessons. */
  GArray *listed;      /* Of Part. */
  GStrv titles;
};

G_DEFINE_FINAL_TYPE (NbResultsPage, nb_results_page, NB_TYPE_VIEW)

static void
show_table (NbResultsPage *self)
{
  guint chosen = gtk_drop_down_get_selected (self->parts);
  Part part;

  if (self->folder == NULL || chosen >= self->listed->len)
    return;
  part = g_array_index (self->listed, Part, chosen);
  nb_figure_view_set_figure (
      self->table, nb_results_figure_new (
                       nb_class_folder_get_results (self->folder), part.chapter, part.first,
                       MIN (nb_chapter_get_length (part.chapter) - part.first, MOST_COLUMNS)));
}

static char *
name_part (Part part)
{
  guint length = nb_chapter_get_length (part.chapter);
  const char *title = nb_chapter_get_title (part.chapter);

  return length > MOST_COLUMNS ? g_strdup_printf (_ ("%s, steps %u to %u"), title, part.first + 1,
                                                  MIN (part.first + MOST_COLUMNS, length))
                               : g_strdup (title);
}

static gpointer
ref_chapter (gconstpointer chapter, gpointer data)
{
  return nb_chapter_ref ((NbChapter *) chapter);
}

/* The list is replaced only if it differs, since a pupil's every move leads here. */
static void
list_parts (NbResultsPage *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GtkStringList) model = NULL;
  g_auto (GStrv) old = self->titles;

  g_ptr_array_set_size (self->chapters, 0);
  g_ptr_array_extend (self->chapters, (GPtrArray *) nb_class_folder_get_sets (self->folder),
                      ref_chapter, NULL);
  g_ptr_array_extend_and_steal (self->chapters, nb_chapters_load ());
  g_array_set_size (self->listed, 0);
  for (guint i = 0; i < self->chapters->len; i++)
    for (Part part = { self->chapters->pdata[i] };
         part.first < nb_chapter_get_length (part.chapter); part.first += MOST_COLUMNS)
      {
        g_autofree char *title = name_part (part);

        g_array_append_val (self->listed, part);
        g_strv_builder_add (builder, title);
      }
  self->titles = g_strv_builder_end (builder);
  if (old != NULL && g_strv_equal ((const char *const *) old, (const char *const *) self->titles))
    return;
  model = gtk_string_list_new ((const char *const *) self->titles);
  gtk_drop_down_set_model (self->parts, G_LIST_MODEL (model));
}

static void
update (NbResultsPage *self)
{
  gboolean has_results =
      self->folder != NULL && nb_class_folder_get_results (self->folder)->len > 0;
  const char *note = _ (
      "A class is a folder that all of its computers can reach, such as one on a network share. Choose it here, and have your pupils choose Join a Class in the main menu.");

  if (self->folder != NULL)
    {
      note = nb_class_folder_get_problem (self->folder);
      list_parts (self);
      show_table (self);
    }
  nb_label_show (self->note, note == NULL && !has_results ? _ (
                                 "No pupil has joined yet. Results appear here as they come in.")
                                                          : note);
  nb_widget_set_css_class (self->folder_button, "suggested-action", self->folder == NULL);
  gtk_widget_set_visible (self->table_box, has_results);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.export", has_results);
}

static void
follow_folder (NbResultsPage *self)
{
  g_autoptr (GVariant) value = g_settings_get_value (self->settings, "class-folder");
  const char *path = g_variant_get_bytestring (value);
  g_autofree char *name = g_filename_display_name (path);

  g_clear_object (&self->folder);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (*path != '\0')
    {
      self->folder = nb_class_folder_new (path, TRUE);
      nb_signal_listen (self->folder, "changed", update, self);
    }
  nb_label_show (self->path, *path != '\0' ? name : NULL);
  update (self);
}

static void
on_folder_chosen (gpointer self, const char *path)
{
  g_settings_set_value (NB_RESULTS_PAGE (self)->settings, "class-folder",
                        g_variant_new_bytestring (path));
}

static void
choose_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_choose_file (widget,
                  (NbFileRequest){ _ ("Choose the Folder of Your Class"), .wants_folder = TRUE },
                  on_folder_chosen);
}

typedef struct
{
  GPtrArray *pupils, *chapters;
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  g_ptr_array_unref (export->pupils);
  g_ptr_array_unref (export->chapters);
  g_free (export);
}

static gboolean
write_csv (gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  const Export *export = data;
  g_autofree char *text = nb_results_to_csv (export->pupils, export->chapters);

  return nb_file_write (path, text, strlen (text), error);
}

static void
export_to (gpointer widget, const char *path)
{
  static const NbErrandKind kind = { write_csv, NULL, free_export, .is_vital = TRUE };
  NbResultsPage *self = widget;

  if (self->folder != NULL)
    nb_errand_run (
        self, &kind,
        g_memdup2 (
            &(Export){ g_ptr_array_ref ((GPtrArray *) nb_class_folder_get_results (self->folder)),
                       g_ptr_array_copy (self->chapters, ref_chapter, NULL) },
            sizeof (Export)),
        path, NULL);
}

static void
export_csv (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (_ ("Results"), ".csv", NULL);

  nb_choose_file (widget, (NbFileRequest){ _ ("Export the Results"), name }, export_to);
}

static void
nb_results_page_finalize (GObject *object)
{
  NbResultsPage *self = NB_RESULTS_PAGE (object);

  g_clear_object (&self->folder);
  g_ptr_array_unref (self->chapters);
  g_array_unref (self->listed);
  g_strfreev (self->titles);
  G_OBJECT_CLASS (nb_results_page_parent_class)->finalize (object);
}

static void
nb_results_page_class_init (NbResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_results_page_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/results-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, path);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, note);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, folder_button);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, table_box);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, parts);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, table);
  gtk_widget_class_bind_template_callback (widget_class, show_table);
  gtk_widget_class_install_action (widget_class, "results.choose", NULL, choose_folder);
  gtk_widget_class_install_action (widget_class, "results.export", NULL, export_csv);
}

static void
nb_results_page_init (NbResultsPage *self)
{
  self->chapters = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref);
  self->listed = g_array_new (FALSE, FALSE, sizeof (Part));
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_drop_down_ellipsize (self->parts);
  nb_figure_view_set_figure (self->legend, nb_results_legend_new ());
}

void
nb_results_page_new_class (NbResultsPage *self)
{
  choose_folder (GTK_WIDGET (self), NULL, NULL);
}

void
nb_results_page_attach (NbResultsPage *self,
                        NbClassroom *classroom,
                        NbWorker *worker,
                        GSettings *settings)
{
  self->settings = settings;
  nb_signal_listen (settings, "changed::class-folder", follow_folder, self);
  nb_widget_watch_mapped (self, G_CALLBACK (follow_folder));
}
