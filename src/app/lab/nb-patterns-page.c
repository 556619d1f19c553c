#include "app/lab/nb-chart-view.h"
#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-pages.h"
#include "app/lab/nb-template-form.h"
#include "app/widgets/nb-export-dialog.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-panes.h"
#include "app/widgets/nb-steering.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "study/patterns/nb-survey.h"

#include <math.h>

#define LEAST_FOLD 12

struct _NbPatternsPage
{
  AdwBin parent_instance;
  NbChartView *view;
  NbTemplateForm *form;
  NbJobBar *bar;
  GtkToggleButton *outcomes_button, *nimbers_button, *genus_button;
  GtkSpinButton *fold;
  GtkAdjustment *slice;
  GtkEditable *claim, *where;
  GtkLabel *slice_label, *legend, *template_error, *suggestion, *names, *formula_error, *badge,
      *verdict;
  GtkWidget *fold_box, *slice_box, *export_button, *suggest_button, *adopt_button, *keep_button;

  NbQuestions *questions;
  NbInquiry *inquiry; /* NULL while the template or the range has a fault. */
  NbChart *chart;
  NbSurveyOrder wanted; /* What the next job does besides filling the chart. */
  char *suggested_where, *suggested_claim;
  gboolean is_setting;
};

G_DEFINE_FINAL_TYPE (NbPatternsPage, nb_patterns_page, ADW_TYPE_BIN)

static NbChartShow
get_show (NbPatternsPage *self)
{
  if (gtk_toggle_button_get_active (self->genus_button))
    return NB_SHOW_GENUS;
  return gtk_toggle_button_get_active (self->nimbers_button) ? NB_SHOW_NIMBERS : NB_SHOW_OUTCOMES;
}

static void
show_chart (NbPatternsPage *self)
{
  static const char *const legends[] = {
    N_ ("Blue: whoever moves loses. Striped: not solved. Point at a cell to see its moves, or click to play it."),
    N_ ("Blue: whoever moves loses. The deeper the orange, the larger the nimber. Striped: not solved."),
    N_ ("Blue: whoever moves loses. Orange: no position of Nim has that genus. Striped: not solved."),
  };
  g_autofree char *legend = g_strjoin (
      " ", _ (legends[get_show (self)]),
      self->chart != NULL && self->inquiry->claim != NULL ? _ ("Red: the claim fails.") : NULL,
      NULL);
  guint n_letters = self->chart != NULL ? self->inquiry->template->n_letters : 0;
  g_autofree char *slice =
      n_letters == NB_MOST_LETTERS ? g_strdup_printf (
          "%s = %" PRIu64, self->inquiry->template->letters[2], self->chart->slice)
                                   : NULL;

  nb_chart_view_show (self->view, self->chart, get_show (self),
                      gtk_spin_button_get_value_as_int (self->fold));
  gtk_label_set_text (self->legend, self->chart != NULL ? legend : "");
  nb_label_show (self->slice_label, slice);
  gtk_widget_set_visible (self->slice_box, slice != NULL);
  gtk_widget_set_visible (self->fold_box, n_letters == 1);
  gtk_widget_set_sensitive (self->export_button, self->chart != NULL);
  gtk_widget_set_sensitive (self->suggest_button, self->chart != NULL);
  gtk_widget_set_sensitive (self->keep_button,
                            self->chart != NULL && *gtk_editable_get_text (self->claim) != '\0'
                                && !gtk_widget_get_visible (GTK_WIDGET (self->formula_error)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "patterns.zoom", self->chart != NULL);
}

static void
make_chart (NbPatternsPage *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->chart, nb_chart_unref);
  if (self->inquiry != NULL)
    self->chart = nb_chart_new (self->inquiry, (guint64) gtk_adjustment_get_value (self->slice),
                                get_show (self) == NB_SHOW_GENUS, &error);
  if (error != NULL)
    nb_label_show (self->template_error, error->message);
  show_chart (self);
  (self->chart != NULL ? nb_job_bar_restart : nb_job_bar_finish) (self->bar);
}

static void
show_verdict (NbPatternsPage *self, const NbClaimResult *result)
{
  nb_claim_badge_show (self->badge,
                       result != NULL && self->inquiry->claim != NULL ? &result->status : NULL);
  nb_label_show (self->verdict, result != NULL ? result->text : NULL);
}

static void
show_suggestion (NbPatternsPage *self, const NbSuggestion *suggestion)
{
  g_free (self->suggested_where);
  g_free (self->suggested_claim);
  self->suggested_where = suggestion != NULL ? g_strdup (suggestion->where) : NULL;
  self->suggested_claim = suggestion != NULL ? g_strdup (suggestion->claim) : NULL;
  self->wanted.suggests = FALSE;
  nb_label_show (self->suggestion, suggestion != NULL ? suggestion->text : NULL);
  gtk_widget_set_visible (self->adopt_button, self->suggested_claim != NULL);
  if (suggestion != NULL && suggestion->is_found)
    gtk_toggle_button_set_active (
        suggestion->is_of_nimbers ? self->nimbers_button : self->outcomes_button, TRUE);
  if (suggestion != NULL && suggestion->period > 1)
    gtk_spin_button_set_value (self->fold,
                               suggestion->period * ceil (LEAST_FOLD / 2.0 / suggestion->period));
}

/* The slider goes to the smallest counterexample, whose slice is then filled in. */
static void
show_trial (NbPatternsPage *self, const NbSurvey *survey)
{
  self->wanted.tries = FALSE;
  show_verdict (self, survey->trial);
  if (survey->trial->status != NB_CLAIM_FAILS)
    return;
  if (self->inquiry->template->n_letters == NB_MOST_LETTERS)
    gtk_adjustment_set_value (self->slice, (double) survey->smallest[2]);
  nb_chart_view_single_out (self->view, nb_chart_find_cell (self->chart, survey->smallest), TRUE);
}

static void
deliver (gpointer owner, gpointer result, gboolean finished)
{
  NbPatternsPage *self = owner;
  const NbSurvey *survey = result;

  if (finished)
    nb_job_bar_finish (self->bar);
  if (survey->suggestion != NULL)
    show_suggestion (self, survey->suggestion);
  if (survey->fault != NULL)
    nb_label_show (self->formula_error, survey->fault);
  if (survey->unsolved != NULL)
    nb_label_show (self->template_error, survey->unsolved);
  show_chart (self);
  if (survey->trial != NULL)
    show_trial (self, survey);
}

static void
start (NbPatternsPage *self)
{
  static const NbJobKind kind = { nb_survey_run, deliver, (GDestroyNotify) nb_survey_order_free,
                                  (GDestroyNotify) nb_survey_free };

  nb_job_bar_submit (self->bar, &kind, nb_survey_order_new (self->chart, self->wanted), self);
}

static void
show_names (NbPatternsPage *self)
{
  const NbTemplate *template = self->inquiry->template;
  g_autofree char *example =
      g_strconcat ("lost = (", template->letters[0], template->n_letters > 1 ? " = " : " mod 3 = 0",
                   template->letters[1], ")", NULL);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->claim), example);
  gtk_label_set_text (
      self->names,
      template->sample->misere
          ? _ (
              "A formula can use the letters, and “lost”, which is true where whoever moves loses.")
          : _ (
              "A formula can use the letters, “nimber”, and “lost”, which is true where whoever moves loses."));
}

/* A fault in a formula leaves the picture as it would be without them. */
static void
read_inquiry (NbPatternsPage *self)
{
  NbQuestion fields = nb_template_form_read (self->form);
  g_autoptr (NbQuestion) bare = nb_question_copy (fields);
  g_autoptr (NbQuestion) question = NULL;
  g_autoptr (GError) error = NULL;
  NbField blamed = NB_FIELD_TEMPLATE;

  fields.where = (char *) gtk_editable_get_text (self->where);
  fields.claim = (char *) gtk_editable_get_text (self->claim);
  question = nb_question_copy (fields);
  g_clear_pointer (&self->inquiry, nb_inquiry_unref);
  self->inquiry = nb_inquiry_new (question, &blamed, &error);
  nb_entry_show_error (blamed == NB_FIELD_WHERE ? self->claim : self->where, self->formula_error,
                       NULL);
  nb_entry_show_error (blamed == NB_FIELD_WHERE ? self->where : self->claim, self->formula_error,
                       blamed >= NB_FIELD_WHERE ? error : NULL);
  nb_label_show (self->template_error,
                 error != NULL && blamed < NB_FIELD_WHERE ? error->message : NULL);
  if (blamed >= NB_FIELD_WHERE)
    self->inquiry = nb_inquiry_new (bare, &blamed, NULL);
  if (self->inquiry == NULL || self->inquiry->template->n_letters > 0)
    return;
  nb_label_show (self->template_error,
                 _ ("Choose a number to vary, or write a letter in braces, as in N{n}."));
  g_clear_pointer (&self->inquiry, nb_inquiry_unref);
}

static void
ask (NbPatternsPage *self)
{
  show_verdict (self, NULL);
  read_inquiry (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->nimbers_button), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->names), self->inquiry != NULL);
  if (self->inquiry != NULL)
    {
      const NbQuestion *question = self->inquiry->question;
      gboolean is_misere = self->inquiry->template->sample->misere;

      self->is_setting = TRUE;
      gtk_adjustment_configure (self->slice, gtk_adjustment_get_value (self->slice),
                                (double) question->first, (double) question->size, 1, 5, 0);
      gtk_widget_set_sensitive (GTK_WIDGET (self->nimbers_button), !is_misere);
      if (is_misere && get_show (self) == NB_SHOW_NIMBERS)
        gtk_toggle_button_set_active (self->outcomes_button, TRUE);
      self->is_setting = FALSE;
      self->wanted.tries = self->inquiry->claim != NULL || self->inquiry->where != NULL;
      show_names (self);
    }
  make_chart (self);
}

/* A long row is folded into something like a square. */
static void
on_template_changed (NbPatternsPage *self)
{
  NbQuestion range = nb_template_form_read (self->form);
  double square = range.size > range.first ? sqrt ((double) (range.size - range.first)) : 0;

  show_suggestion (self, NULL);
  ask (self);
  if (gtk_spin_button_get_value (self->fold) < square / 2
      || gtk_spin_button_get_value (self->fold) > MAX (2 * square, LEAST_FOLD))
    gtk_spin_button_set_value (self->fold, MAX (10 * round (square / 10), LEAST_FOLD));
}

/* What was found for the old formulas must not seem to be about the new ones. */
static void
on_formula_typed (NbPatternsPage *self)
{
  g_autoptr (NbQuestion) bare = nb_question_copy (nb_template_form_read (self->form));

  show_verdict (self, NULL);
  nb_entry_show_error (self->where, self->formula_error, NULL);
  nb_entry_show_error (self->claim, self->formula_error, NULL);
  self->wanted.tries = FALSE;
  if (self->inquiry != NULL && (self->inquiry->claim != NULL || self->inquiry->where != NULL))
    {
      nb_inquiry_unref (self->inquiry);
      self->inquiry = nb_inquiry_new (bare, &(NbField){ 0 }, NULL);
      make_chart (self);
    }
  show_chart (self);
}

static void
on_slice_changed (NbPatternsPage *self)
{
  if (!self->is_setting)
    make_chart (self);
}

static void
on_show_toggled (NbPatternsPage *self, GtkToggleButton *button)
{
  if (self->is_setting || !gtk_toggle_button_get_active (button))
    return;
  if (self->chart != NULL && self->chart->has_genus != (get_show (self) == NB_SHOW_GENUS))
    make_chart (self);
  show_chart (self);
}

static void
suggest (NbPatternsPage *self)
{
  show_suggestion (self, NULL);
  self->wanted.suggests = TRUE;
  nb_job_bar_restart (self->bar);
}

static void
adopt (NbPatternsPage *self)
{
  gtk_editable_set_text (self->where, self->suggested_where);
  gtk_editable_set_text (self->claim, self->suggested_claim);
  ask (self);
}

static void
keep (NbPatternsPage *self)
{
  g_autoptr (NbQuestion) card = NULL;
  g_autofree char *name = NULL;
  NbQuestion fields;

  ask (self);
  if (self->inquiry == NULL || self->inquiry->claim == NULL)
    return;
  fields = *self->inquiry->question;
  fields.name = name = nb_question_spell (&fields);
  card = nb_question_copy (fields);
  nb_questions_save (self->questions, card);
  nb_widget_toast (self, _ ("The claim is now a card under Conjectures."));
}

static void
export_chart (NbPatternsPage *self)
{
  g_autoptr (NbFigure) figure = nb_chart_figure_new (nb_chart_view_get_sight (self->view));

  nb_export_dialog_present (self, figure, _ ("Figure"), 0);
}

/* Once all is in sight, zooming out takes in more positions. */
static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  NbPatternsPage *self = NB_PATTERNS_PAGE (widget);
  double side = nb_chart_view_get_sight (self->view)->side;

  gtk_widget_activate_action_variant (GTK_WIDGET (self->view), NB_ZOOM_ACTION, steps);
  if (self->chart != NULL && g_variant_get_int32 (steps) < 0
      && side == nb_chart_view_get_sight (self->view)->side)
    nb_template_form_widen (
        self->form, (nb_chart_is_row (self->chart) ? NB_LONGEST_CHART : NB_WIDEST_CHART) - 1);
}

/* On a phone the picture needs the room. A cell's bubble says the same. */
static void
follow_panes (NbPatternsPage *self, GParamSpec *spec, NbPanes *panes)
{
  gboolean is_narrow;

  g_object_get (panes, "narrow", &is_narrow, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->legend), !is_narrow);
}

void
nb_patterns_page_ask (NbPatternsPage *self, const NbQuestion *question)
{
  nb_template_form_fill (self->form, question);
  gtk_editable_set_text (self->where, question->where);
  gtk_editable_set_text (self->claim, question->claim);
  on_template_changed (self);
}

/* The range starts at 0 unless @numbers lie too far out for that. */
void
nb_patterns_page_show_around (NbPatternsPage *self, const char *template, const guint64 *numbers)
{
  guint64 least = MIN (numbers[0], numbers[1]), most = MAX (numbers[0], numbers[1]);
  guint64 first =
      most < NB_WIDEST_CHART || most - least >= NB_WIDEST_CHART || most > G_MAXINT / 4 ? 0 : least;
  gboolean fits = most - first < NB_WIDEST_CHART;
  g_autoptr (NbQuestion) question = nb_question_copy (
      (NbQuestion){ .size = MAX (first + nb_template_get_usual_size (template), fits ? most : 0),
                    .template = (char *) template,
                    .first = first });

  nb_patterns_page_ask (self, question);
  if (self->chart != NULL && fits)
    nb_chart_view_single_out (self->view, nb_chart_find_cell (self->chart, numbers), FALSE);
}

void
nb_patterns_page_set_questions (NbPatternsPage *self, NbQuestions *questions)
{
  self->questions = questions;
}

static void
nb_patterns_page_finalize (GObject *object)
{
  NbPatternsPage *self = NB_PATTERNS_PAGE (object);

  g_clear_pointer (&self->chart, nb_chart_unref);
  g_clear_pointer (&self->inquiry, nb_inquiry_unref);
  g_free (self->suggested_where);
  g_free (self->suggested_claim);
  G_OBJECT_CLASS (nb_patterns_page_parent_class)->finalize (object);
}

static void
nb_patterns_page_class_init (NbPatternsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_patterns_page_finalize;
  g_type_ensure (NB_TYPE_CHART_VIEW);
  g_type_ensure (NB_TYPE_JOB_BAR);
  g_type_ensure (NB_TYPE_PANES);
  g_type_ensure (NB_TYPE_TEMPLATE_FORM);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/patterns-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, view);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, form);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, bar);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, outcomes_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, nimbers_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, genus_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, fold_box);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, fold);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, export_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, slice_box);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, slice_label);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, slice);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, template_error);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, suggest_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, suggestion);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, adopt_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, claim);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, where);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, names);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, formula_error);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, keep_button);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, badge);
  gtk_widget_class_bind_template_child (widget_class, NbPatternsPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, adopt);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, export_chart);
  gtk_widget_class_bind_template_callback (widget_class, follow_panes);
  gtk_widget_class_bind_template_callback (widget_class, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_formula_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_show_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_slice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_template_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_chart);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, suggest);
  gtk_widget_class_install_action (widget_class, "patterns.zoom", "i", zoom);
}

static void
nb_patterns_page_init (NbPatternsPage *self)
{
  self->is_setting = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->is_setting = FALSE;
  ask (self);
}
