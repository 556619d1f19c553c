#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "paint/figures/lab/nb-lab-figures.h"
#include "study/pyranim/nb-isomorphism.h"
#include "study/pyranim/nb-states.h"

#define CLASSES_ON_A_PAGE 48

struct _NbIsomorphismPage
{
  GtkBox parent_instance;
  GtkEditable *first_entry;
  GtkEditable *second_entry;
  GtkLabel *error_label;
  NbLabExhibit *compared;
  NbLabExhibit *pairing;
  GtkAdjustment *tiers;
  GtkAdjustment *chips;
  GtkAdjustment *page;
  NbJobBar *bar;
  NbLabExhibit *gallery;
  GArray *classes;
};

G_DEFINE_FINAL_TYPE (NbIsomorphismPage, nb_isomorphism_page, GTK_TYPE_BOX)

static gboolean
read_state (NbIsomorphismPage *self, GtkEditable *entry, guint64 *word)
{
  g_autoptr (GError) error = NULL;

  nb_parse_state (gtk_editable_get_text (entry), word, &error);
  nb_entry_show_error (entry, self->error_label, error);
  return error == NULL;
}

static void
compare (NbIsomorphismPage *self)
{
  g_autoptr (GArray) states = nb_cells_new ();
  g_autoptr (GArray) moves = nb_cells_new ();
  g_autofree char *verdict = NULL;
  guint64 first, second;

  nb_lab_exhibit_show (self->compared, NULL, NULL);
  nb_lab_exhibit_show (self->pairing, NULL, NULL);
  if (!read_state (self, self->first_entry, &first)
      || !read_state (self, self->second_entry, &second))
    return;
  nb_cells_add_state (states, first, g_strdup ("A"));
  nb_cells_add_state (states, second, g_strdup ("B"));
  verdict = nb_isomorphism_explain (first, second, moves);
  nb_lab_exhibit_show (self->compared, nb_states_figure_new (states, 0, 2, FALSE), NULL);
  nb_lab_exhibit_show (
      self->pairing,
      nb_states_figure_new (moves, 0, moves->len,
                            nb_dyck_get_class (first) == nb_dyck_get_class (second)),
      verdict);
}

static void
show_page (NbIsomorphismPage *self)
{
  guint first = CLASSES_ON_A_PAGE * ((guint) gtk_adjustment_get_value (self->page) - 1);
  g_autofree char *caption = NULL;

  if (self->classes == NULL || first >= self->classes->len)
    return;
  caption = g_strdup_printf (
      NB_NGETTEXT ("Showing %u to %u of %u class, with its nimber and its size.",
                   "Showing %u to %u of %u classes, each with its nimber and its size.",
                   self->classes->len),
      first + 1, MIN (first + CLASSES_ON_A_PAGE, self->classes->len), self->classes->len);
  nb_lab_exhibit_show (self->gallery,
                       nb_states_figure_new (self->classes, first, CLASSES_ON_A_PAGE, FALSE),
                       caption);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const guint *sizes = input;

  return nb_isomorphism_list_classes (solver, sizes[0], (int) sizes[1], effort);
}

static void
deliver (gpointer owner, gpointer classes, gboolean finished)
{
  NbIsomorphismPage *self = owner;
  guint n_pages = (((GArray *) classes)->len + CLASSES_ON_A_PAGE - 1) / CLASSES_ON_A_PAGE;

  gtk_adjustment_configure (self->page, 1, 1, n_pages, 1, 1, 0);
  self->classes = g_array_ref (classes);
  nb_job_bar_finish (self->bar);
  show_page (self);
}

static void
start (NbIsomorphismPage *self)
{
  static const NbJobKind kind = { work, deliver, g_free, (GDestroyNotify) g_array_unref };
  guint sizes[] = { gtk_adjustment_get_value (self->tiers),
                    gtk_adjustment_get_value (self->chips) };

  nb_job_bar_submit (self->bar, &kind, g_memdup2 (sizes, sizeof sizes), self);
}

static void
on_sizes_changed (NbIsomorphismPage *self)
{
  double tiers = gtk_adjustment_get_value (self->tiers);

  gtk_adjustment_set_upper (self->chips, tiers * (tiers + 1) / 2);
  gtk_adjustment_set_value (self->chips, gtk_adjustment_get_value (self->chips));
  g_clear_pointer (&self->classes, g_array_unref);
  nb_lab_exhibit_show (self->gallery, NULL, NULL);
  nb_job_bar_restart (self->bar);
}

static void
nb_isomorphism_page_finalize (GObject *object)
{
  g_clear_pointer (&NB_ISOMORPHISM_PAGE (object)->classes, g_array_unref);
  G_OBJECT_CLASS (nb_isomorphism_page_parent_class)->finalize (object);
}

static void
nb_isomorphism_page_class_init (NbIsomorphismPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_isomorphism_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("lab/isomorphism-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, first_entry);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, second_entry);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, error_label);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, compared);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, pairing);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, tiers);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, chips);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, page);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, bar);
  gtk_widget_class_bind_template_child (widget_class, NbIsomorphismPage, gallery);
  gtk_widget_class_bind_template_callback (widget_class, compare);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_sizes_changed);
}

static void
nb_isomorphism_page_init (NbIsomorphismPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  compare (self);
  on_sizes_changed (self);
}
