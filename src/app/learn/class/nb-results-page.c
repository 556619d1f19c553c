#include "app/learn/class/nb-desk-pages.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-widget.h"
#include "session/learn/nb-results.h"
#include "storage/nb-whole-file.h"

struct _NbResultsPage
{
  AdwBin parent_instance;
  GtkDropDown *chapter_list;
  NbResultsTable *table;
  NbFigureView *legend;

  GPtrArray *rows, *chapters;
  gboolean is_listing;
};

G_DEFINE_FINAL_TYPE (NbResultsPage, nb_results_page, ADW_TYPE_BIN)

NbChapter *
nb_results_page_get_chapter (NbResultsPage *self)
{
  return self->chapters->pdata[gtk_drop_down_get_selected (self->chapter_list)];
}

static void
show_table (NbResultsPage *self)
{
  nb_results_table_set_grid (self->table, self->rows != NULL ? nb_results_grid_new (
                                              self->rows, nb_results_page_get_chapter (self))
                                                             : NULL);
}

static void
on_chosen (NbResultsPage *self)
{
  if (self->is_listing || self->chapters == NULL)
    return;
  show_table (self);
}

static void
list_chapters (NbResultsPage *self, GPtrArray *chapters)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint index = 0;

  if (self->rows != NULL
      && !nb_chapters_find (chapters, nb_results_page_get_chapter (self), &index))
    index = 0;
  for (guint i = 0; i < chapters->len; i++)
    gtk_string_list_append (titles, nb_chapter_get_title (chapters->pdata[i]));
  g_clear_pointer (&self->chapters, g_ptr_array_unref);
  self->chapters = g_ptr_array_ref (chapters);
  self->is_listing = TRUE;
  g_object_set (self->chapter_list, "model", titles, "selected", index, NULL);
  self->is_listing = FALSE;
}

static void
open_where_worked (NbResultsPage *self, const GPtrArray *rows)
{
  const NbPupil *latest = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const NbPupil *pupil = ((NbResultRow *) rows->pdata[i])->pupil;

      if (pupil->last_step != NULL && (latest == NULL || pupil->last_time > latest->last_time))
        latest = pupil;
    }
  self->is_listing = TRUE;
  for (guint i = 0; latest != NULL && i < self->chapters->len; i++)
    if (nb_chapter_find_exercise (self->chapters->pdata[i], latest->last_step).chapter != NULL)
      gtk_drop_down_set_selected (self->chapter_list, i);
  self->is_listing = FALSE;
}

void
nb_results_page_show (NbResultsPage *self, GPtrArray *rows, GPtrArray *chapters)
{
  if (rows == self->rows && chapters == self->chapters)
    return;
  if (chapters != self->chapters)
    list_chapters (self, chapters);
  if (rows != NULL && (self->rows == NULL || self->rows->len == 0))
    open_where_worked (self, rows);
  if (rows != NULL)
    g_ptr_array_ref (rows);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  self->rows = rows;
  show_table (self);
}

static gboolean
write_csv (gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  const NbResultsGrid *grid = data;
  g_autoptr (GPtrArray) pupils = nb_result_rows_list_pupils (grid->rows);
  g_autofree char *text = nb_results_to_csv (pupils, grid->chapter);

  return nb_file_write (path, text, strlen (text), error);
}

static void
export_to (gpointer widget, const char *path)
{
  static const NbErrandKind kind = { write_csv, NULL, (GDestroyNotify) nb_results_grid_free,
                                     .is_vital = TRUE };
  NbResultsPage *self = widget;

  if (self->rows != NULL)
    nb_errand_run (self, &kind,
                   nb_results_grid_new (self->rows, nb_results_page_get_chapter (self)), path,
                   NULL);
}

static void
export_csv (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (
      nb_chapter_get_title (nb_results_page_get_chapter (NB_RESULTS_PAGE (widget))), ".csv", NULL);

  nb_choose_file (widget,
                  (NbFileRequest){ _ ("Export the Results"), g_strdelimit (name, "/", '-') },
                  export_to);
}

static void
nb_results_page_finalize (GObject *object)
{
  g_clear_pointer (&NB_RESULTS_PAGE (object)->rows, g_ptr_array_unref);
  g_clear_pointer (&NB_RESULTS_PAGE (object)->chapters, g_ptr_array_unref);
  G_OBJECT_CLASS (nb_results_page_parent_class)->finalize (object);
}

static void
nb_results_page_class_init (NbResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_results_page_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_RESULTS_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/results-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, chapter_list);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, table);
  gtk_widget_class_bind_template_child (widget_class, NbResultsPage, legend);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_install_action (widget_class, "results.export", NULL, export_csv);
}

static void
nb_results_page_init (NbResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_drop_down_ellipsize (self->chapter_list);
  nb_figure_view_set_figure (self->legend, nb_results_legend_new ());
}
