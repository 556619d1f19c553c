#include "app/widgets/nb-wrap-box.h"

#include "app/widgets/nb-widget.h"

#define SPACING 6

struct _NbWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NbWrapBox, nb_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end;
  int width;
  int n_expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_width (GtkWidget *child, int available)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, available));
}

static Line
fill_line (GtkWidget *first, int width)
{
  Line line = { first, -SPACING };

  for (; line.end != NULL
         && (line.end == first || line.width + SPACING + get_width (line.end, width) <= width);
       line.end = get_next (line.end))
    {
      line.width += SPACING + get_width (line.end, width);
      line.n_expanding += gtk_widget_compute_expand (line.end, GTK_ORIENTATION_HORIZONTAL);
    }
  return line;
}

static int
get_share (GtkWidget *child, Line line, int width)
{
  gboolean expands =
      line.n_expanding > 0 && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);

  return get_width (child, width) + (expands ? MAX (width - line.width, 0) / line.n_expanding : 0);
}

/* Returns the height. */
static int
lay_out (GtkWidget *self, int width, gboolean allocate)
{
  gboolean mirrored = gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (self)); first != NULL;)
    {
      Line line = fill_line (first, width);
      int height = 0, x = 0;

      for (GtkWidget *child = first; child != line.end; child = get_next (child))
        {
          int natural;

          gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_share (child, line, width), NULL,
                              &natural, NULL, NULL);
          height = MAX (height, natural);
        }
      for (GtkWidget *child = first; allocate && child != line.end; child = get_next (child))
        {
          int share = get_share (child, line, width);

          gtk_widget_size_allocate (
              child, &(GtkAllocation){ mirrored ? width - x - share : x, y, share, height }, -1);
          x += share + SPACING;
        }
      y += height + SPACING;
      first = line.end;
    }
  return MAX (y - SPACING, 0);
}

static GtkSizeRequestMode
nb_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nb_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));
  int one_line = MAX (fill_line (first, G_MAXINT / 2).width, 0);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = lay_out (widget, for_size < 0 ? one_line : for_size, FALSE);
      return;
    }
  *minimum = 0;
  *natural = one_line;
  for (GtkWidget *child = first; child != NULL; child = get_next (child))
    *minimum = MAX (*minimum, get_width (child, 0));
}

static void
nb_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

void
nb_wrap_box_append (NbWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

static void
nb_wrap_box_dispose (GObject *object)
{
  nb_widget_unparent_children (object);
  G_OBJECT_CLASS (nb_wrap_box_parent_class)->dispose (object);
}

static void
nb_wrap_box_class_init (NbWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_wrap_box_dispose;
  widget_class->get_request_mode = nb_wrap_box_get_request_mode;
  widget_class->measure = nb_wrap_box_measure;
  widget_class->size_allocate = nb_wrap_box_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nb_wrap_box_init (NbWrapBox *self)
{
}
