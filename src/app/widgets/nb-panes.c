#include "app/widgets/nb-panes.h"

#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"

/* In em. */
#define NARROWEST_PANEL 22
#define WIDEST_PANEL 30
#define SHEET_HEAD_HEIGHT 4.2
#define NARROW_BELOW 56
#define SPACIOUS_FROM 100
#define WIDE_PANEL_NARROW_BELOW 48

enum
{
  PROP_CONTENT = 1,
  PROP_PANEL,
  PROP_NARROW,
  PROP_PANEL_OPEN,
  PROP_WIDE_PANEL,
  PROP_STACKS,
  PROP_FILLED,
  N_PROPERTIES
};

struct _NbPanes
{
  GtkWidget parent_instance;
  GtkWidget *content;
  GtkWidget *panel;
  gboolean narrow, spacious;
  gboolean panel_open;
  gboolean wide_panel;
  gboolean stacks;
  gboolean filled;
  guint notify_idle;
};

G_DEFINE_FINAL_TYPE (NbPanes, nb_panes, GTK_TYPE_WIDGET)

static GParamSpec *properties[N_PROPERTIES];

static int
get_least_width (GtkWidget *child)
{
  int width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* Asks for no room. Otherwise the window could never become narrow enough to stack the panes. */
static void
nb_panes_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
place (GtkWidget *child, GtkAllocation area)
{
  int least_height;

  area.width = MAX (area.width, get_least_width (child));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, area.width, &least_height, NULL, NULL, NULL);
  area.height = MAX (area.height, least_height);
  gtk_widget_size_allocate (child, &area, -1);
}

/* The shares are fixed, so that the board keeps its size when the panel's text changes. */
static int
get_lower_height (NbPanes *self, int height, double em)
{
  if (self->stacks)
    return height * (self->wide_panel ? 48 : 40) / 100;
  return self->panel_open ? height * 48 / 100 : (int) (SHEET_HEAD_HEIGHT * em);
}

/* Not during allocation, when those who listen could not yet change their size, but before the next
 * frame. */
static gboolean
notify_narrow (gpointer data)
{
  NbPanes *self = data;

  self->notify_idle = 0;
  nb_widget_set_css_class (self, "narrow", self->narrow);
  nb_widget_set_css_class (self, "spacious", self->spacious);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
  return G_SOURCE_REMOVE;
}

static void
nb_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NbPanes *self = NB_PANES (widget);
  NbTheme theme = nb_widget_get_theme (widget);
  gboolean narrow = width < (self->wide_panel ? WIDE_PANEL_NARROW_BELOW : NARROW_BELOW) * theme.em;
  gboolean spacious = width >= SPACIOUS_FROM * theme.em;
  int side = MAX (self->wide_panel ? width * 9 / 20
                                   : (int) CLAMP (width / 4.0, NARROWEST_PANEL * theme.em,
                                                  WIDEST_PANEL * theme.em),
                  get_least_width (self->panel));
  int lower = get_lower_height (self, height, theme.em);

  if ((narrow != self->narrow || spacious != self->spacious) && self->notify_idle == 0)
    self->notify_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, notify_narrow, self, NULL);
  self->narrow = narrow;
  self->spacious = spacious;
  if (self->filled || !gtk_widget_get_visible (self->panel))
    {
      place (self->filled ? self->panel : self->content, (GtkAllocation){ 0, 0, width, height });
      return;
    }
  if (narrow)
    {
      place (self->content, (GtkAllocation){ 0, 0, width, height - lower });
      place (self->panel, (GtkAllocation){ 0, height - lower, width, lower });
      return;
    }
  place (self->content, (GtkAllocation){ theme.right_to_left ? side : 0, 0, width - side, height });
  place (self->panel, (GtkAllocation){ theme.right_to_left ? 0 : width - side, 0, side, height });
}

static void
nb_panes_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NbPanes *self = NB_PANES (object);

  g_value_set_boolean (value, id == PROP_FILLED
                                  ? self->filled
                                  : (id == PROP_NARROW ? self->narrow : self->panel_open));
}

static void
nb_panes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NbPanes *self = NB_PANES (object);

  if (G_VALUE_HOLDS_BOOLEAN (value))
    {
      gboolean *flags[N_PROPERTIES] = { [PROP_PANEL_OPEN] = &self->panel_open,
                                        [PROP_WIDE_PANEL] = &self->wide_panel,
                                        [PROP_STACKS] = &self->stacks,
                                        [PROP_FILLED] = &self->filled };

      *flags[id] = g_value_get_boolean (value);
      if (id == PROP_FILLED)
        gtk_widget_set_visible (self->content, !self->filled);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      return;
    }
  *(id == PROP_CONTENT ? &self->content : &self->panel) = g_value_get_object (value);
  gtk_widget_set_parent (g_value_get_object (value), GTK_WIDGET (self));
}

static gboolean
stop_filling (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gboolean was_filled = NB_PANES (widget)->filled;

  g_object_set (widget, "filled", FALSE, NULL);
  return was_filled;
}

static void
nb_panes_dispose (GObject *object)
{
  g_clear_handle_id (&NB_PANES (object)->notify_idle, g_source_remove);
  nb_widget_unparent_children (object);
  G_OBJECT_CLASS (nb_panes_parent_class)->dispose (object);
}

static void
nb_panes_class_init (NbPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = nb_panes_dispose;
  object_class->get_property = nb_panes_get_property;
  object_class->set_property = nb_panes_set_property;
  GTK_WIDGET_CLASS (klass)->measure = nb_panes_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = nb_panes_size_allocate;

  properties[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_PANEL] =
      g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_PANEL_OPEN] =
      g_param_spec_boolean ("panel-open", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_WIDE_PANEL] =
      g_param_spec_boolean ("wide-panel", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_STACKS] = g_param_spec_boolean ("stacks", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_FILLED] = g_param_spec_boolean ("filled", NULL, NULL, FALSE, G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, stop_filling, NULL);
  gtk_widget_class_install_property_action (GTK_WIDGET_CLASS (klass), "panes.filled", "filled");
}

static void
nb_panes_init (NbPanes *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
