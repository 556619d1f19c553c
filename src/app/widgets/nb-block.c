#include "app/widgets/nb-block.h"

struct _NbBlock
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (NbBlock, nb_block, ADW_TYPE_BIN)

static GtkSizeRequestMode
nb_block_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nb_block_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = *natural = 0;
  if (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                        orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                        NULL, NULL);
}

static void
nb_block_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, -1, NULL);
}

static void
nb_block_class_init (NbBlockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = nb_block_get_request_mode;
  widget_class->measure = nb_block_measure;
  widget_class->size_allocate = nb_block_size_allocate;
}

static void
nb_block_init (NbBlock *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
