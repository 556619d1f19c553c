#include "app/learn/class/nb-desk-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "core/nb-signals.h"

#include <math.h>

struct _NbResultsTable
{
  GtkWidget parent_instance;
  NbResultsGrid *grid;
  NbGridCell pointed;
  GtkAdjustment *adjustments[2]; /* By orientation. */
  GskRenderNode *picture;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (NbResultsTable,
                               nb_results_table,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static void
point (NbResultsTable *self, NbGridCell cell)
{
  g_auto (NbBubble) words = { 0 };

  if (cell.row == self->pointed.row && cell.column == self->pointed.column)
    return;
  self->pointed = cell;
  if (cell.column >= 0)
    words = nb_results_grid_describe (self->grid, cell);
  nb_widget_set_accessible_description (self, words.effect != NULL ? words.effect : "");
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cell.column >= 0 ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw (NbResultsTable *self)
{
  if (self->grid != NULL)
    {
      self->grid->extent.x = round (gtk_adjustment_get_value (self->adjustments[0]));
      self->grid->extent.y = round (gtk_adjustment_get_value (self->adjustments[1]));
    }
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
configure (GtkAdjustment *adjustment, double whole, double page, double step)
{
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0, MAX (whole, page),
                            step, page, page);
}

static void
arrange (NbResultsTable *self, int width, int height)
{
  NbResultsGrid *grid = self->grid;

  if (grid == NULL)
    return;
  nb_results_grid_arrange (grid, nb_widget_get_theme (GTK_WIDGET (self)), width, height);
  configure (self->adjustments[0], grid->extent.width, grid->body.width, grid->cell_width);
  configure (self->adjustments[1], grid->extent.height, grid->body.height, grid->cell_height);
  redraw (self);
}

void
nb_results_table_set_grid (NbResultsTable *self, NbResultsGrid *grid)
{
  NbGridCell pointed = self->pointed;

  point (self, NB_NO_CELL);
  g_clear_pointer (&self->grid, nb_results_grid_free);
  self->grid = grid;
  arrange (self, gtk_widget_get_width (GTK_WIDGET (self)),
           gtk_widget_get_height (GTK_WIDGET (self)));
  if (grid != NULL && pointed.row < (int) grid->rows->len && pointed.column < (int) grid->ids->len)
    point (self, pointed);
  redraw (self);
}

const NbResultsGrid *
nb_results_table_get_grid (NbResultsTable *self)
{
  return self->grid;
}

static void
choose (NbResultsTable *self)
{
  NbGridCell cell = self->pointed;

  if (cell.column < 0)
    return;
  if (cell.row == NB_HEADING_ROW)
    gtk_widget_activate_action (GTK_WIDGET (self), "class.compare", "i", cell.column);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "class.replay", "(si)",
                                ((NbResultRow *) self->grid->rows->pdata[cell.row])->card->id,
                                cell.column);
}

static void
on_motion (NbResultsTable *self, double x, double y)
{
  if (self->grid != NULL)
    point (self, nb_results_grid_find (self->grid, x, y));
}

static void
on_leave (NbResultsTable *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && !gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    point (self, NB_NO_CELL);
}

static void
on_released (NbResultsTable *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  on_motion (self, x, y);
  choose (self);
}

static void
go_to (NbResultsTable *self, NbGridCell cell)
{
  const NbResultsGrid *grid = self->grid;

  cell.row = CLAMP (cell.row, NB_HEADING_ROW, (int) grid->rows->len - 1);
  cell.column = CLAMP (cell.column, 0, (int) grid->ids->len - 1);
  point (self, cell);
  gtk_adjustment_clamp_page (self->adjustments[0], cell.column * grid->cell_width,
                             (cell.column + 1) * grid->cell_width);
  gtk_adjustment_clamp_page (self->adjustments[1], cell.row * grid->cell_height,
                             (cell.row + 1) * grid->cell_height);
}

static gboolean
on_key_pressed (NbResultsTable *self, guint key, guint code, GdkModifierType modifiers)
{
  NbGridCell cell = self->pointed;
  int dx, dy;

  if (self->grid == NULL || (modifiers & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;
  if (nb_key_get_direction (key, &dx, &dy))
    go_to (self, (NbGridCell){ cell.row + dy, cell.column + dx });
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    go_to (self,
           (NbGridCell){ cell.row
                             + (key == GDK_KEY_Page_Down ? 1 : -1)
                                   * (int) (self->grid->body.height / self->grid->cell_height),
                         cell.column });
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    go_to (self, (NbGridCell){ cell.row, key == GDK_KEY_End ? G_MAXINT : 0 });
  else if (nb_key_is_enter (key) || key == GDK_KEY_space)
    choose (self);
  else
    return FALSE;
  return TRUE;
}

static gboolean
nb_results_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NbResultsTable *self = NB_RESULTS_TABLE (widget);
  gboolean enters = GTK_WIDGET_CLASS (nb_results_table_parent_class)->focus (widget, direction);

  if (enters && self->grid != NULL)
    go_to (self, self->pointed);
  else
    point (self, NB_NO_CELL);
  return enters;
}

static void
paint_grid (gconstpointer grid, cairo_t *cr)
{
  nb_results_grid_paint (grid, cr);
}

static void
snapshot_pointed (NbResultsTable *self, GtkSnapshot *snapshot)
{
  const NbResultsGrid *grid = self->grid;
  g_auto (NbBubble) bubble = nb_results_grid_describe (grid, self->pointed);
  NbRect place = nb_results_grid_locate (grid, self->pointed);
  NbRect words = nb_bubble_place (&bubble, &grid->theme, place, grid->area, NULL);
  NbRect reach = self->pointed.row == NB_HEADING_ROW ? grid->area : nb_rect_unite (place, words);
  cairo_t *cr = nb_snapshot_append_area (snapshot, nb_rect_grow (reach, grid->theme.em));

  nb_results_grid_paint_pointed (grid, cr, self->pointed);
  nb_bubble_paint (&bubble, cr, &grid->theme, words);
  cairo_destroy (cr);
}

static void
nb_results_table_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbResultsTable *self = NB_RESULTS_TABLE (widget);

  if (self->grid == NULL || self->grid->area.width < 1 || self->grid->area.height < 1)
    return;
  if (self->picture == NULL)
    self->picture = nb_render_picture (self->grid->area, gtk_widget_get_scale_factor (widget),
                                       paint_grid, self->grid);
  gtk_snapshot_append_node (snapshot, self->picture);
  if (self->pointed.column >= 0
      && nb_rect_meets (nb_results_grid_locate (self->grid, self->pointed), self->grid->area))
    snapshot_pointed (self, snapshot);
}

static void
nb_results_table_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (NB_RESULTS_TABLE (widget), width, height);
}

static void
nb_results_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, NB_RESULTS_TABLE (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
nb_results_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NbResultsTable *self = NB_RESULTS_TABLE (object);

  if (id <= PROP_VADJUSTMENT && g_value_get_object (value) != NULL
      && g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)))
    nb_signal_listen (g_value_get_object (value), "value-changed", redraw, self);
}

static void
nb_results_table_finalize (GObject *object)
{
  NbResultsTable *self = NB_RESULTS_TABLE (object);

  g_clear_pointer (&self->grid, nb_results_grid_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  G_OBJECT_CLASS (nb_results_table_parent_class)->finalize (object);
}

static void
nb_results_table_class_init (NbResultsTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = nb_results_table_finalize;
  object_class->get_property = nb_results_table_get_property;
  object_class->set_property = nb_results_table_set_property;
  widget_class->focus = nb_results_table_focus;
  widget_class->size_allocate = nb_results_table_size_allocate;
  widget_class->snapshot = nb_results_table_snapshot;
  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
nb_results_table_init (NbResultsTable *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->pointed = NB_NO_CELL;
  nb_signal_listen (motion, "motion", on_motion, self);
  nb_signal_listen (motion, "leave", on_leave, self);
  nb_signal_listen (keys, "key-pressed", on_key_pressed, self);
  nb_signal_listen (click, "released", on_released, self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  nb_widget_watch_theme (GTK_WIDGET (self), gtk_widget_queue_resize);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
}
