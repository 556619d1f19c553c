#include "app/learn/nb-handouts.h"

#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-toast.h"
#include "paint/print/nb-worksheet.h"

/* A widget has one at a time, which ends with it. */
typedef struct
{
  GtkWidget *widget;
  NbJob *job;
  gboolean prints;
  NbSheet *sheet;
} Handout;
typedef struct
{
  NbChapter *set;
  gboolean has_key;
} Order;

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context, NbSheet *sheet)
{
  NbWorksheet *pages =
      nb_worksheet_new (sheet, (NbRect){ 0, 0, gtk_print_context_get_width (context),
                                         gtk_print_context_get_height (context) });

  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) nb_worksheet_free);
  gtk_print_operation_set_n_pages (operation, (int) nb_worksheet_count_pages (pages));
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  nb_worksheet_paint_page (g_object_get_data (G_OBJECT (operation), "pages"),
                           gtk_print_context_get_cairo_context (context), page);
}

static void
print (GtkWidget *widget, NbSheet *borrowed)
{
  g_autoptr (NbSheet) sheet = nb_sheet_ref (borrowed);
  g_autoptr (GtkWidget) held = g_object_ref (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", sheet->title, "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);

  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print), sheet);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), NULL);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (held)), &error);
  if (error != NULL && gtk_widget_get_root (held) != NULL)
    nb_widget_toast (held, error->message);
}

static void
save_to (gpointer widget, const char *path)
{
  const Handout *self = g_object_get_data (widget, "handout");
  g_autoptr (GError) error = NULL;

  if (self == NULL || self->sheet == NULL)
    return;
  nb_worksheet_write_pdf (self->sheet, nb_paper_get_default (), path, &error);
  nb_report_saving (widget, path, error);
}

/* The print dialog runs a main loop of its own, which must not be inside a delivery. */
static void
on_idle (GtkWidget *widget)
{
  const Handout *self = g_object_get_data (G_OBJECT (widget), "handout");

  if (gtk_widget_get_root (widget) != NULL && self != NULL && self->sheet != NULL)
    print (widget, self->sheet);
  g_object_unref (widget);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Order *order = input;

  return nb_sheet_new (solver, order->set, order->has_key, effort);
}

static void
deliver (gpointer owner, gpointer sheet, gboolean finished)
{
  Handout *self = owner;
  g_autofree char *name = g_strconcat (_ ("Worksheet"), ".pdf", NULL);

  self->sheet = nb_sheet_ref (sheet);
  if (self->prints)
    g_idle_add_once ((GSourceOnceFunc) on_idle, g_object_ref (self->widget));
  else
    nb_choose_file (self->widget, (NbFileRequest){ _ ("Export the Worksheet"), name }, save_to);
}

static void
free_order (gpointer order)
{
  g_clear_pointer (&((Order *) order)->set, nb_chapter_unref);
  g_free (order);
}

static void
free_handout (gpointer data)
{
  Handout *self = data;

  nb_job_dismiss (self->job);
  g_clear_pointer (&self->sheet, nb_sheet_unref);
  g_free (self);
}

void
nb_hand_out_worksheet (
    GtkWidget *widget, NbWorker *worker, NbChapter *set, gboolean has_key, gboolean prints)
{
  static const NbJobKind kind = { work, deliver, free_order, (GDestroyNotify) nb_sheet_unref };
  Order order = { set != NULL ? nb_chapter_ref (set) : NULL, has_key };
  Handout *self = g_new (Handout, 1);
  *self =
      (Handout){ widget,

                 nb_worker_submit (worker, &kind, g_memdup2 (&order, sizeof order), self), prints };
  g_object_set_data_full (G_OBJECT (widget), "handout", self, free_handout);
  if (has_key && set != NULL)
    nb_widget_toast (widget, _ ("Working out the answers…"));
}

void
nb_withdraw_worksheet (GtkWidget *widget)
{
  const Handout *self = g_object_get_data (G_OBJECT (widget), "handout");

  if (self != NULL && self->sheet == NULL)
    g_object_set_data (G_OBJECT (widget), "handout", NULL);
}
