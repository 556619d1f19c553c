#include "app/explore/nb-explore-panels.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "paint/figures/nb-figures.h"
#include "study/nb-sweep.h"
#include "study/patterns/nb-template.h"

#define LINE_LENGTH 50
#define GRID_SIDE 16

struct _NbMapPanel
{
  GtkBox parent_instance;
  GtkWidget *choices, *patterns_button;
  GtkDropDown *across;
  GtkDropDown *up; /* The vertical axis. Its first item means that there is none. */
  NbFigureView *view;
  GtkLabel *caption;

  NbExploration *exploration;
  GArray *axes; /* Of NbAxis, as the drop-downs list them. */
  char *listed;
  gboolean listing;

  NbPosition *position;
  NbSweep *map; /* NULL if the position has no axis. */
  NbJob *sweeping;
};

G_DEFINE_FINAL_TYPE (NbMapPanel, nb_map_panel, GTK_TYPE_BOX)

static void
list_axes (NbMapPanel *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GtkStringList) across = NULL;
  g_autoptr (GtkStringList) up = NULL;
  g_autofree char *listed = NULL;

  g_array_set_size (self->axes, 0);
  g_ptr_array_add (names, g_strdup (C_ ("second axis", "Nothing")));
  for (guint term = 0; term < self->position->n_terms; term++)
    for (guint i = 0; nb_term_find_axis (&self->position->terms[term], i) != NULL; i++)
      {
        NbAxis axis = { term, nb_term_find_axis (&self->position->terms[term], i) };
        g_autofree char *name = nb_words_for_term (self->position, term);

        g_autofree char *letter = nb_words_for_letter (self->position->origins[term].site);

        g_array_append_val (self->axes, axis);
        g_ptr_array_add (
            names, nb_term_find_axis (&self->position->terms[term], 1) != NULL
                       ? g_strdup_printf (C_ ("value", "%s: %s"), letter, _ (axis.parameter->name))
                       : g_steal_pointer (&name));
      }
  listed = g_strjoinv ("\n", (GStrv) names->pdata);
  if (g_strcmp0 (listed, self->listed) == 0)
    return;

  g_free (self->listed);
  self->listed = g_steal_pointer (&listed);
  self->listing = TRUE;
  across = gtk_string_list_new ((const char **) names->pdata + 1);
  up = gtk_string_list_new ((const char **) names->pdata);
  gtk_drop_down_set_model (self->across, G_LIST_MODEL (across));
  gtk_drop_down_set_model (self->up, G_LIST_MODEL (up));
  gtk_drop_down_set_selected (self->up, self->axes->len > 1 ? 2 : 0);
  gtk_widget_set_visible (self->choices, self->axes->len > 1);
  self->listing = FALSE;
}

/* Patterns varies the numbers of the notation, and an axis that needs explaining is not one. */
static gboolean
fits_patterns (const NbRange *range)
{
  for (const NbAxis *axis = range->axes; axis < range->axes + range->n_axes; axis++)
    if (nb_axis_explain (axis, range->base) != NULL)
      return FALSE;
  return TRUE;
}

static void
show_map (NbMapPanel *self)
{
  NbFigure *figure = self->map != NULL ? nb_map_figure_new (self->map) : NULL;

  nb_figure_view_set_figure (self->view, figure);
  gtk_widget_set_visible (self->patterns_button,
                          self->map == NULL || fits_patterns (self->map->range));
  nb_label_show (
      self->caption,
      figure != NULL
          ? figure->summary
          : _ ("A map goes over the sizes of heaps or rows. Add one to the position to see it."));
}

static void
on_swept (gpointer owner, NbSweep *sweep)
{
  NbMapPanel *self = owner;

  nb_sweep_unref (self->map);
  self->map = nb_sweep_ref (sweep);
  show_map (self);
}

static void
chart (NbMapPanel *self, const NbSweep *old)
{
  guint across = gtk_drop_down_get_selected (self->across),
        up = gtk_drop_down_get_selected (self->up);
  NbAxis axes[] = { g_array_index (self->axes, NbAxis, across),
                    g_array_index (self->axes, NbAxis, up > 0 ? up - 1 : across) };
  guint n_axes = up > 0 && up - 1 != across ? 2 : 1;
  NbRange *range =
      nb_range_new_around (self->position, axes, n_axes, n_axes == 1 ? LINE_LENGTH : GRID_SIDE);

  self->map = nb_sweep_new (range);
  /* A move within the same map keeps its outcomes. Only the ring around the position moves. */
  if (old != NULL && nb_range_equal (range, old->range))
    memcpy (self->map->values, old->values, range->length * sizeof (NbValue));
  self->sweeping =
      nb_sweep_start (nb_exploration_get_worker (self->exploration), range, on_swept, self);
}

static void
update (NbMapPanel *self)
{
  g_autoptr (NbSweep) old = NULL;

  if (self->listing)
    return;
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  old = g_steal_pointer (&self->map);
  nb_position_set (&self->position, nb_exploration_get_current (self->exploration)->position);
  list_axes (self);
  if (self->axes->len > 0)
    chart (self, old);
  show_map (self);
}

static void
on_choose (NbMapPanel *self, int cell)
{
  g_autoptr (NbPosition) chosen = nb_range_get_position (self->map->range, cell);

  if (chosen != NULL)
    nb_exploration_reach (self->exploration, chosen);
}

static void
enlarge (NbMapPanel *self)
{
  g_autofree char *template =
      self->map != NULL
          ? nb_template_write (self->position, self->map->range->axes, self->map->range->n_axes)
          : nb_position_to_string (self->position);
  guint64 numbers[2] = { 0 };

  for (guint i = 0; self->map != NULL && i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = nb_range_get_number (self->map->range, nb_range_find_base (self->map->range),
                                      MIN (i, self->map->range->n_axes - 1));
  gtk_widget_activate_action (GTK_WIDGET (self), "window.show-patterns", "(stt)", template,
                              numbers[0], numbers[1]);
}

static void
nb_map_panel_finalize (GObject *object)
{
  NbMapPanel *self = NB_MAP_PANEL (object);

  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  g_clear_pointer (&self->position, nb_position_unref);
  g_clear_pointer (&self->map, nb_sweep_unref);
  g_array_unref (self->axes);
  g_free (self->listed);
  G_OBJECT_CLASS (nb_map_panel_parent_class)->finalize (object);
}

static void
nb_map_panel_class_init (NbMapPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_map_panel_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("explore/map-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbMapPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, NbMapPanel, patterns_button);
  gtk_widget_class_bind_template_child (widget_class, NbMapPanel, across);
  gtk_widget_class_bind_template_child (widget_class, NbMapPanel, up);
  gtk_widget_class_bind_template_child (widget_class, NbMapPanel, view);
  gtk_widget_class_bind_template_child (widget_class, NbMapPanel, caption);
  gtk_widget_class_bind_template_callback (widget_class, nb_figure_view_export);
  gtk_widget_class_bind_template_callback (widget_class, enlarge);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
}

static void
nb_map_panel_init (NbMapPanel *self)
{

  self->axes = g_array_new (FALSE, FALSE, sizeof (NbAxis));
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_drop_down_ellipsize (self->across);
  nb_drop_down_ellipsize (self->up);
}

void
nb_map_panel_set_exploration (NbMapPanel *self, NbExploration *exploration)
{
  self->exploration = exploration;
  nb_signal_listen (nb_exploration_get_live_analysis (self->exploration), "changed", update, self);
}
