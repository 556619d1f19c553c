#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-widget.h"
#include "paint/figures/lab/nb-lab-figures.h"

struct _NbCensusPage
{
  GtkBox parent_instance;
  GtkAdjustment *tiers;
  GtkAdjustment *slice;
  NbJobBar *bar;
  NbJobBar *check_bar;
  NbLabExhibit *table;
  NbLabExhibit *growth;
  NbLabExhibit *distribution;
  NbLabExhibit *rescaled;
  NbCensus *census;
  NbCensus *checked;
};

G_DEFINE_FINAL_TYPE (NbCensusPage, nb_census_page, GTK_TYPE_BOX)

static void
show_table (NbCensusPage *self)
{
  g_autoptr (NbDataTable) table =
      self->census != NULL ? nb_census_tabulate (self->census, self->checked) : NULL;

  if (table != NULL)
    nb_lab_exhibit_show_table (
        self->table, table,
        _ ("States that are the same game form a class, and K counts the classes. L is the number of chips that has the most classes, and M is how many it has. The upper bound counts a state and its mirror image as one."));
}

static void
show_slice (NbCensusPage *self)
{
  guint tiers = self->census != NULL
                    ? MIN ((guint) gtk_adjustment_get_value (self->slice), self->census->tiers)
                    : 0;
  g_autoptr (NbDataTable) counts = nb_data_table_new (2);

  if (tiers == 0)
    return;
  nb_lab_exhibit_show_plot (self->rescaled, nb_rescaled_plot_new (self->census, tiers), NULL);
  nb_data_table_add (counts, "k");
  nb_data_table_add (counts, "M(%u,k)", tiers);
  for (guint k = 0; k <= self->census->rows[tiers].most_chips; k++)
    {
      g_autofree char *count = nb_count_to_string (self->census->rows[tiers].by_chips[k]);

      nb_data_table_add (counts, "%u", k);
      nb_data_table_add (counts, "%s", count);
    }
  nb_lab_exhibit_show_plot (self->distribution, nb_distribution_plot_new (self->census, tiers),
                            counts);
}

static gpointer
count (NbSolver *solver, gpointer tiers, NbEffort *effort)
{
  return nb_census_count (GPOINTER_TO_UINT (tiers), effort);
}

static void
on_counted (gpointer owner, gpointer census, gboolean finished)
{
  NbCensusPage *self = owner;
  guint tiers = ((NbCensus *) census)->tiers;

  g_clear_pointer (&self->census, nb_census_unref);
  gtk_adjustment_configure (self->slice, tiers, 1, tiers, 1, 5, 0);
  self->census = nb_census_ref (census);
  nb_job_bar_finish (self->bar);
  show_table (self);
  nb_lab_exhibit_show_plot (self->growth, nb_growth_plot_new (census), NULL);
  show_slice (self);
}

static void
start (NbCensusPage *self)
{
  static const NbJobKind kind = { count, on_counted, NULL, (GDestroyNotify) nb_census_unref };

  nb_job_bar_submit (self->bar, &kind,
                     GUINT_TO_POINTER ((guint) gtk_adjustment_get_value (self->tiers)), self);
}

static gpointer
check (NbSolver *solver, gpointer tiers, NbEffort *effort)
{
  return nb_census_count_by_definition (GPOINTER_TO_UINT (tiers), effort);
}

static void
on_checked (gpointer owner, gpointer census, gboolean finished)
{
  NbCensusPage *self = owner;

  g_clear_pointer (&self->checked, nb_census_unref);
  self->checked = nb_census_ref (census);
  nb_job_bar_finish (self->check_bar);
  show_table (self);
}

static void
start_check (NbCensusPage *self)
{
  static const NbJobKind kind = { check, on_checked, NULL, (GDestroyNotify) nb_census_unref };

  nb_job_bar_submit (
      self->check_bar, &kind,
      GUINT_TO_POINTER (MIN ((guint) gtk_adjustment_get_value (self->tiers), NB_MAX_CHECKED_TIERS)),
      self);
}

static void
on_tiers_changed (NbCensusPage *self)
{
  nb_job_bar_restart (self->bar);
}

static void
on_check (NbCensusPage *self)
{
  nb_job_bar_restart (self->check_bar);
}

static void
nb_census_page_finalize (GObject *object)
{
  g_clear_pointer (&NB_CENSUS_PAGE (object)->census, nb_census_unref);
  g_clear_pointer (&NB_CENSUS_PAGE (object)->checked, nb_census_unref);
  G_OBJECT_CLASS (nb_census_page_parent_class)->finalize (object);
}

static void
nb_census_page_class_init (NbCensusPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_census_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/census-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, tiers);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, slice);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, bar);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, check_bar);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, table);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, growth);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, distribution);
  gtk_widget_class_bind_template_child (widget_class, NbCensusPage, rescaled);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, start_check);
  gtk_widget_class_bind_template_callback (widget_class, on_tiers_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, show_slice);
}

static void
nb_census_page_init (NbCensusPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  on_tiers_changed (self);
}
