#include "app/learn/nb-handouts.h"

#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-file-chooser.h"

typedef struct
{
  NbWorker *worker;
  GArray *exercises;
  NbSheetStyle style;
  NbRect paper;        /* Of a PDF. */
  GSettings *settings; /* For printing. */
  NbSheet *sheet;
} Order;

static Order *
order_new (Order order)
{
  g_array_ref (order.exercises);
  return g_memdup2 (&order, sizeof order);
}

static void
free_order (gpointer data)
{
  Order *order = data;

  g_array_unref (order->exercises);
  g_clear_pointer (&order->sheet, nb_sheet_unref);
  g_free (order);
}

static gboolean
work (gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  Order *order = data;

  order->sheet = nb_sheet_new (solver, order->exercises, order->style, effort);
  return path == NULL || nb_worksheet_write_pdf (order->sheet, order->paper, path, effort, error);
}

static NbWorksheet *
get_pages (GtkPrintOperation *operation)
{
  return g_object_get_data (G_OBJECT (operation), "pages");
}

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  int pages_on_a_side =
      gtk_print_settings_get_number_up (gtk_print_operation_get_print_settings (operation));
  NbWorksheet *pages =
      nb_worksheet_new (g_object_get_data (G_OBJECT (operation), "sheet"),
                        nb_print_context_get_paper (context), MAX (pages_on_a_side, 1));

  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) nb_worksheet_free);
}

static gboolean
paginate (GtkPrintOperation *operation)
{
  if (nb_worksheet_paginate (get_pages (operation)) < 1)
    return FALSE;
  gtk_print_operation_set_n_pages (operation,
                                   (int) nb_worksheet_count_pages (get_pages (operation)));
  return TRUE;
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  nb_worksheet_paint_page (get_pages (operation), gtk_print_context_get_cairo_context (context),
                           page);
}

static void
print (gpointer widget, gpointer data, const char *path, const GError *error)
{
  NbSheet *sheet = ((Order *) data)->sheet;
  g_autoptr (GtkPrintOperation) operation =
      nb_print_operation_new (((Order *) data)->settings, sheet->title);

  g_object_set_data_full (G_OBJECT (operation), "sheet", nb_sheet_ref (sheet),
                          (GDestroyNotify) nb_sheet_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print), NULL);
  g_signal_connect (operation, "paginate", G_CALLBACK (paginate), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), NULL);
  nb_print_operation_run (operation, widget);
}

void
nb_write_worksheet (GtkWidget *widget,
                    NbWorker *worker,
                    GArray *exercises,
                    NbSheetStyle style,
                    NbRect paper,
                    const char *path)
{
  static const NbErrandKind kind = { work, NULL, free_order };

  nb_errand_run (widget, &kind, order_new ((Order){ worker, exercises, style, paper }), path,
                 worker);
}

static void
save_to (gpointer widget, const char *path)
{
  const Order *order = g_object_get_data (widget, "handout");

  nb_write_worksheet (widget, order->worker, order->exercises, order->style, order->paper, path);
}

void
nb_hand_out_worksheet (GtkWidget *widget,
                       NbWorker *worker,
                       GSettings *settings,
                       GArray *exercises,
                       NbSheetStyle style,
                       gboolean prints)
{
  static const NbErrandKind kind = { work, print, free_order };
  g_autofree char *name = g_strconcat (_ ("Worksheet"), ".pdf", NULL);
  Order *order = order_new (
      (Order){ worker, exercises, style, nb_print_setup_get_paper (settings), settings });

  if (prints)
    {
      nb_errand_run (widget, &kind, order, NULL, worker);
      return;
    }
  g_object_set_data_full (G_OBJECT (widget), "handout", order, free_order);
  nb_choose_file (widget, (NbFileRequest){ _ ("Export the Worksheet"), name }, save_to);
}
