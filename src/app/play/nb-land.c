#include "app/play/nb-home-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "paint/play/nb-waypoint.h"

#include <math.h>

/* In em. */
#define MARGIN 1.3
#define HEADING 3
#define TITLE_HEIGHT 3.3
#define NARROWEST_CELL 5.8
#define WIDE_CELL 8
#define LARGEST_PICTURE 10.5

struct _NbLand
{
  GtkWidget parent_instance;

  guint index, first_stage;
  GtkWidget *heading;
  GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE (NbLand, nb_land, GTK_TYPE_WIDGET)

/* The path winds along rows, and the next land takes it up on the side where this one ends. */
typedef struct
{
  guint columns, rows;
  double em, width, cell, picture, wave, row_height;
  gboolean starts_left;
} Plan;

static Plan
make_plan (NbLand *self, int width)
{
  NbTheme theme = nb_widget_get_theme (GTK_WIDGET (self));
  double room = width - 2 * MARGIN * theme.em;
  guint count = self->buttons->len;
  Plan plan = { room >= count * WIDE_CELL * theme.em
                    ? count
                    : (room >= 3 * NARROWEST_CELL * theme.em ? 3 : 2),
                .em = theme.em, .width = width };

  plan.rows = (count + plan.columns - 1) / plan.columns;
  plan.cell = room / plan.columns;
  plan.picture = floor (MIN (MAX (0.74 * plan.cell, MIN (0.86 * plan.cell, 6 * theme.em)),
                             LARGEST_PICTURE * theme.em));
  plan.wave = plan.rows == 1 ? 0.26 * plan.picture : 0;
  plan.row_height = NB_WAYPOINT_ASPECT * plan.picture + TITLE_HEIGHT * theme.em + plan.wave;
  plan.starts_left = (self->index * plan.rows % 2 == 0) != theme.right_to_left;
  return plan;
}

static gboolean
goes_right (const Plan *plan, guint row)
{
  return (row % 2 == 0) == plan->starts_left;
}

/* The middle of a stage's circle. */
static NbPoint
locate (const Plan *plan, guint index)
{
  guint row = index / plan->columns, column = index % plan->columns;

  column = goes_right (plan, row) ? column : plan->columns - 1 - column;
  return (NbPoint){ MARGIN * plan->em + (column + 0.5) * plan->cell,
                    HEADING * plan->em + row * plan->row_height + index % 2 * plan->wave
                        + plan->picture / 2 };
}

static double
get_edge (const Plan *plan, gboolean is_right)
{
  return is_right ? plan->width - 0.8 * MARGIN * plan->em : 0.8 * MARGIN * plan->em;
}

static void
trace_path (const Plan *plan, guint count, double height, cairo_t *cr)
{
  NbPoint from = locate (plan, 0);
  double edge = get_edge (plan, !plan->starts_left);

  cairo_move_to (cr, edge, 0);
  cairo_curve_to (cr, edge, 0.8 * from.y, edge, from.y, from.x, from.y);
  for (guint i = 1; i < count; i++)
    {
      NbPoint to = locate (plan, i);
      double middle = (from.x + to.x) / 2;

      /* A curve gets three quarters of the way to its control points. */
      if (i % plan->columns == 0)
        middle =
            from.x + (get_edge (plan, goes_right (plan, i / plan->columns - 1)) - from.x) / 0.75;
      cairo_curve_to (cr, middle, from.y, middle, to.y, to.x, to.y);
      from = to;
    }
  edge = get_edge (plan, goes_right (plan, plan->rows - 1));
  cairo_curve_to (cr, edge, from.y, edge, from.y + 0.2 * (height - from.y), edge, height);
}

static void
paint_hills (const NbLand *self, cairo_t *cr, NbRect area, NbColour colour)
{
  for (guint ridge = 1; ridge <= 2; ridge++)
    {
      cairo_move_to (cr, 0, area.height);
      for (int x = 0; x < area.width + 12; x += 12)
        cairo_line_to (cr, x,
                       area.height - (78 - 26.0 * ridge)
                           - 16 * sin (x / (170.0 - 45 * ridge) + 2.1 * (self->index + ridge)));
      cairo_line_to (cr, area.width + 12, area.height);
      nb_set_colour (cr, colour, 0.09);
      cairo_fill (cr);
    }
}

static void
nb_land_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbLand *self = NB_LAND (widget);
  const NbPalette *palette = nb_widget_get_theme (widget).palette;
  NbRect area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  Plan plan = make_plan (self, (int) area.width);
  NbColour colour = nb_land_get_colour (self->index);
  cairo_t *cr = nb_snapshot_append_area (snapshot, area);

  nb_set_colour (cr, colour, 0.13);
  cairo_paint (cr);
  paint_hills (self, cr, area, colour);
  trace_path (&plan, self->buttons->len, area.height, cr);
  nb_stroke (cr, nb_colour_mix (palette->card, 0xB9925A, 0.55), 0.95 * plan.em);
  trace_path (&plan, self->buttons->len, area.height, cr);
  nb_stroke_dashed (cr, palette->card, 2);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (nb_land_parent_class)->snapshot (widget, snapshot);
}

static void
nb_land_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int width,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  int least = (int) ((2 * NARROWEST_CELL + 2 * MARGIN) * nb_widget_get_theme (widget).em);
  Plan plan = make_plan (NB_LAND (widget), MAX (width, least));

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? least
                            : (int) (HEADING * plan.em + plan.rows * plan.row_height);
  if (orientation == GTK_ORIENTATION_VERTICAL && width < 0)
    *minimum = 0;
}

static void
put (GtkWidget *child, NbRect box)
{
  int width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, (int) box.width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ (int) box.x, (int) box.y, width, MAX (height, (int) box.height) },
      -1);
}

static void
nb_land_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NbLand *self = NB_LAND (widget);
  Plan plan = make_plan (self, width);
  double margin = 2 * MARGIN * plan.em;

  put (self->heading, (NbRect){ margin, 0, width - 2 * margin, 0.9 * HEADING * plan.em });
  for (guint i = 0; i < self->buttons->len; i++)
    {
      NbPoint middle = locate (&plan, i);
      GtkWidget *title = gtk_widget_get_last_child (gtk_button_get_child (self->buttons->pdata[i]));
      int title_height;

      gtk_widget_measure (title, GTK_ORIENTATION_VERTICAL, (int) plan.cell, &title_height, NULL,
                          NULL, NULL);
      put (self->buttons->pdata[i],
           (NbRect){ middle.x - plan.cell / 2, middle.y - plan.picture / 2, plan.cell,
                     NB_WAYPOINT_ASPECT * plan.picture + title_height });
    }
}

static GtkSizeRequestMode
nb_land_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
nb_land_update (NbLand *self, NbPlay *play, const NbJourneyStage *next)
{
  for (guint i = 0; i < self->buttons->len; i++)
    {
      const NbJourneyStage *stage = nb_journey_get_stage (self->first_stage + i);
      NbWaypoint waypoint = { stage, nb_play_get_stars (play, stage), stage == next };
      g_autofree char *words = g_strdup_printf (
          NB_NGETTEXT ("You play against %s. You have %u star of %u.",
                       "You play against %s. You have %u stars of %u.", waypoint.stars),
          nb_opponent_get_full_name (stage->opponent), waypoint.stars, NB_MOST_STARS);

      nb_drawing_area_show (
          gtk_widget_get_first_child (gtk_button_get_child (self->buttons->pdata[i])),
          nb_waypoint_paint, &waypoint, sizeof waypoint);
      gtk_widget_set_tooltip_text (self->buttons->pdata[i], words);
      nb_widget_set_accessible_description (self->buttons->pdata[i], words);
    }
}

GtkWidget *
nb_land_find_button (NbLand *self, const NbJourneyStage *stage)
{
  return stage->land == self->index ? self->buttons->pdata[stage->index - self->first_stage] : NULL;
}

static void
add_stage (NbLand *self, const NbJourneyStage *stage)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                    (const char *[]){ "flat", "waypoint", NULL }, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", stage->title, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", stage->index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "play.stage");
  nb_widget_set_accessible_name (button, stage->title);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  self->first_stage = stage->index - self->buttons->len;
  g_ptr_array_add (self->buttons, button);
}

GtkWidget *
nb_land_new (guint index)
{
  NbLand *self = g_object_new (NB_TYPE_LAND, "vexpand", FALSE, NULL);

  self->index = index;
  self->heading =
      g_object_new (GTK_TYPE_LABEL, "label", nb_journey_get_land (index), "ellipsize",
                    PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ "title-3", NULL }, NULL);
  gtk_widget_set_parent (self->heading, GTK_WIDGET (self));
  for (guint i = 0; i < nb_journey_count_stages (); i++)
    if (nb_journey_get_stage (i)->land == index)
      add_stage (self, nb_journey_get_stage (i));
  return GTK_WIDGET (self);
}

static void
nb_land_dispose (GObject *object)
{
  g_clear_pointer (&NB_LAND (object)->buttons, g_ptr_array_unref);
  nb_widget_unparent_children (object);
  G_OBJECT_CLASS (nb_land_parent_class)->dispose (object);
}

static void
nb_land_class_init (NbLandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_land_dispose;
  widget_class->get_request_mode = nb_land_get_request_mode;
  widget_class->measure = nb_land_measure;
  widget_class->size_allocate = nb_land_size_allocate;
  widget_class->snapshot = nb_land_snapshot;
  gtk_widget_class_set_css_name (widget_class, "land");
}

static void
nb_land_init (NbLand *self)
{
  self->buttons = g_ptr_array_new ();
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  nb_widget_watch_theme (GTK_WIDGET (self), gtk_widget_queue_resize);
}
