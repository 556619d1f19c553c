#include "app/learn/nb-handouts.h"

#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"

#include <math.h>

#define SIZE_TOLERANCE 3 /* In points. Printers round the sizes, and have their own names. */

static GtkPageSetup *
load_page_setup (GSettings *settings)
{
  g_autoptr (GVariant) kept = g_settings_get_value (settings, "paper");
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new_from_gvariant (kept);
  GtkPageSetup *setup = gtk_page_setup_new ();

  if (paper != NULL)
    gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  return setup;
}

static void
keep_page_setup (GSettings *settings, GtkPageSetup *setup)
{
  g_settings_set_value (settings, "paper",
                        gtk_paper_size_to_gvariant (gtk_page_setup_get_paper_size (setup)));
}

static NbRect
measure (GtkPageSetup *setup)
{
  GtkPaperSize *paper = gtk_page_setup_get_paper_size (setup);

  return (NbRect){ 0, 0, gtk_paper_size_get_width (paper, GTK_UNIT_POINTS),
                   gtk_paper_size_get_height (paper, GTK_UNIT_POINTS) };
}

static gboolean
has_same_size (gconstpointer one, gconstpointer other)
{
  NbRect a = measure ((GtkPageSetup *) one), b = measure ((GtkPageSetup *) other);

  return fabs (a.width - b.width) < SIZE_TOLERANCE && fabs (a.height - b.height) < SIZE_TOLERANCE;
}

NbRect
nb_print_setup_get_paper (GSettings *settings)
{
  g_autoptr (GtkPageSetup) setup = load_page_setup (settings);

  return measure (setup);
}

static GtkPageSetup *
new_page_setup (const char *name)
{
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (name);
  GtkPageSetup *setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  return setup;
}

static char *
name_paper (GtkPageSetup *setup)
{
  return g_strdup (gtk_paper_size_get_display_name (gtk_page_setup_get_paper_size (setup)));
}

static void
on_paper_chosen (GSettings *settings, GParamSpec *property, GtkDropDown *drop_down)
{
  if (gtk_drop_down_get_selected_item (drop_down) != NULL)
    keep_page_setup (settings, gtk_drop_down_get_selected_item (drop_down));
}

void
nb_print_setup_offer_papers (GSettings *settings, GtkDropDown *drop_down)
{
  static const char *const usual[] = { GTK_PAPER_NAME_A4, GTK_PAPER_NAME_A5, GTK_PAPER_NAME_LETTER,
                                       GTK_PAPER_NAME_LEGAL };
  g_autoptr (GtkPageSetup) kept = load_page_setup (settings);
  g_autoptr (GListStore) papers = g_list_store_new (GTK_TYPE_PAGE_SETUP);
  g_autoptr (GtkExpression) name = gtk_cclosure_expression_new (
      G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (name_paper), NULL, NULL);
  guint index;

  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    {
      g_autoptr (GtkPageSetup) setup = new_page_setup (usual[i]);

      g_list_store_append (papers, setup);
    }
  if (!g_list_store_find_with_equal_func (papers, kept, has_same_size, &index))
    {
      index = G_N_ELEMENTS (usual);
      g_list_store_append (papers, kept);
    }
  g_object_set (drop_down, "expression", name, "model", papers, "selected", index, NULL);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_paper_chosen), settings,
                           G_CONNECT_SWAPPED);
}

/* The rest belongs to one job: its copies, its pages, and perhaps a printer's PIN. */
static void
on_begin_print (GSettings *settings, GtkPrintContext *context, GtkPrintOperation *operation)
{
  static const char *const lasting[] = { GTK_PRINT_SETTINGS_PRINTER, GTK_PRINT_SETTINGS_DUPLEX };
  GtkPrintSettings *chosen = gtk_print_operation_get_print_settings (operation);
  g_autoptr (GtkPrintSettings) kept = gtk_print_settings_new ();

  for (guint i = 0; i < G_N_ELEMENTS (lasting); i++)
    gtk_print_settings_set (kept, lasting[i], gtk_print_settings_get (chosen, lasting[i]));
  g_settings_set_value (settings, "print-settings", gtk_print_settings_to_gvariant (kept));
  keep_page_setup (settings, gtk_print_context_get_page_setup (context));
}

/* It is asynchronous, since a main loop within the dialog would keep the app from ending. */
GtkPrintOperation *
nb_print_operation_new (GSettings *settings, const char *name)
{
  g_autoptr (GVariant) kept = g_settings_get_value (settings, "print-settings");
  g_autoptr (GtkPrintSettings) printer = gtk_print_settings_new_from_gvariant (kept);
  g_autoptr (GtkPageSetup) setup = load_page_setup (settings);
  GtkPrintOperation *operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", name, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
      "embed-page-setup", TRUE, "allow-async", TRUE, "show-progress", TRUE, "print-settings",
      printer, "default-page-setup", setup, NULL);

  g_signal_connect_object (operation, "begin-print", G_CALLBACK (on_begin_print), settings,
                           G_CONNECT_SWAPPED);
  return operation;
}

static void
on_printed (GtkWidget *widget, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL && nb_widget_is_in_open_window (widget))
    nb_widget_toast (widget, error->message);
}

void
nb_print_operation_run (GtkPrintOperation *operation, GtkWidget *widget)
{
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), widget, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (widget)), NULL);
}

NbRect
nb_print_context_get_paper (GtkPrintContext *context)
{
  return (NbRect){ 0, 0, gtk_print_context_get_width (context),
                   gtk_print_context_get_height (context) };
}
