#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-words.h"
#include "paint/figures/lab/nb-lab-figures.h"

#define MOST_PLOTTED 100000

struct _NbSequencesPage
{
  GtkBox parent_instance;
  GtkEditable *entry;
  GtkLabel *error_label;
  GtkLabel *rule_label;
  GtkAdjustment *last;
  NbJobBar *bar;
  NbLabExhibit *plot;
  NbLabExhibit *folded;
  const NbRules *rules;
};

G_DEFINE_FINAL_TYPE (NbSequencesPage, nb_sequences_page, GTK_TYPE_BOX)

typedef struct
{
  const NbRules *rules;
  guint last;
} Question;
typedef struct
{
  NbSequence *sequence;
  NbDataTable *values;
  GError *error;
} Answer;

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;
  Answer *answer = g_new0 (Answer, 1);

  answer->sequence =
      nb_sequence_compute (solver, question->rules, question->last, effort, &answer->error);
  answer->values = answer->sequence != NULL ? nb_sequence_tabulate (answer->sequence) : NULL;
  return answer;
}

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  g_free (answer->sequence);
  g_clear_pointer (&answer->values, nb_data_table_unref);
  g_clear_error (&answer->error);
  g_free (answer);
}

static void
show_plot (NbSequencesPage *self, const NbSequence *sequence, NbDataTable *values)
{
  NbFigure *plot = nb_sequence_plot_new (sequence);
  g_autofree char *name = nb_words_for_game (sequence->kind.rules);
  g_autofree char *rule = nb_words_for_rule (sequence->kind.rules);
  g_autofree char *title = g_strdup_printf (C_ ("value", "%s: %s"), name, rule);

  nb_lab_exhibit_show_plot (self->plot, plot, values);
  nb_label_show (self->rule_label, title);
  nb_lab_page_set_question (self, g_steal_pointer (&title));
}

static void
deliver (gpointer owner, gpointer result, gboolean finished)
{
  NbSequencesPage *self = owner;
  const Answer *answer = result;
  g_autoptr (NbDataTable) folded =
      answer->sequence != NULL ? nb_sequence_fold (answer->sequence) : NULL;

  nb_job_bar_finish (self->bar);
  nb_entry_show_error (self->entry, self->error_label, answer->error);
  if (folded == NULL)
    return;
  show_plot (self, answer->sequence, answer->values);
  nb_lab_exhibit_show_table (self->folded, folded,
                             folded->n_columns - 1 == answer->sequence->period.length
                                 ? _ ("Each row is one period. Values that break it are framed.")
                                 : _ ("The first values. Click one to open it in Explore."));
}

static void
start (NbSequencesPage *self)
{
  static const NbJobKind kind = { work, deliver, g_free, free_answer };
  Question question = { self->rules, gtk_adjustment_get_value (self->last) };

  nb_job_bar_submit (self->bar, &kind, g_memdup2 (&question, sizeof question), self);
}

static void
compute (NbSequencesPage *self)
{
  g_autoptr (GError) error = NULL;

  self->rules = nb_sequence_parse_rules (gtk_editable_get_text (self->entry), &error);

  nb_entry_show_error (self->entry, self->error_label, error);
  if (self->rules != NULL)
    gtk_adjustment_set_upper (self->last, MIN (nb_sequence_get_limit (self->rules), MOST_PLOTTED));
  gtk_adjustment_set_value (self->last, gtk_adjustment_get_value (self->last));
  nb_label_show (self->rule_label, NULL);
  nb_lab_exhibit_show (self->plot, NULL, NULL);
  nb_lab_exhibit_show (self->folded, NULL, NULL);
  (self->rules != NULL ? nb_job_bar_restart : nb_job_bar_finish) (self->bar);
}

static void
use_example (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_editable_set_text (NB_SEQUENCES_PAGE (widget)->entry, g_variant_get_string (parameter, NULL));
  compute (NB_SEQUENCES_PAGE (widget));
}

static void
nb_sequences_page_class_init (NbSequencesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/sequences-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, entry);
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, error_label);
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, rule_label);
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, last);
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, bar);
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, plot);
  gtk_widget_class_bind_template_child (widget_class, NbSequencesPage, folded);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, compute);
  gtk_widget_class_install_action (widget_class, "sequences.example", "s", use_example);
}

static void
nb_sequences_page_init (NbSequencesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  compute (self);
}
