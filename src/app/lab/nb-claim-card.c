#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "paint/figures/lab/nb-states-figure.h"

struct _NbClaimCard
{
  GtkBox parent_instance;
  GtkLabel *statement;
  GtkLabel *badge;
  GtkLabel *result;
  GtkAdjustment *size;
  NbJobBar *bar;
  NbFigureView *boards;
  const NbClaim *claim;
};

G_DEFINE_FINAL_TYPE (NbClaimCard, nb_claim_card, GTK_TYPE_BOX)

typedef struct
{
  const NbClaim *claim;
  guint size;
} Question;

static void
show (NbClaimCard *self, const NbClaimResult *result)
{
  static const char *const badges[] = { [NB_CLAIM_HOLDS] = N_ ("✓ Checked"),
                                        [NB_CLAIM_PROVED] = N_ ("∎ Proved"),
                                        [NB_CLAIM_FAILS] = N_ ("✗ False"),
                                        [NB_CLAIM_OPEN] = N_ ("? Open"),
                                        [NB_CLAIM_STOPPED] = N_ ("? Unfinished") };
  gboolean has_boards = result != NULL && result->boards->len > 0;

  nb_label_show (self->badge, result != NULL ? _ (badges[result->status]) : NULL);
  nb_widget_set_css_class (self->badge, "success",
                           result != NULL && result->status == NB_CLAIM_PROVED);
  nb_widget_set_css_class (self->badge, "error",
                           result != NULL && result->status == NB_CLAIM_FAILS);
  nb_label_show (self->result, result != NULL ? result->text : _ ("Not checked yet."));
  nb_figure_view_set_figure (
      self->boards,
      has_boards ? nb_states_figure_new (result->boards, 0, result->boards->len, FALSE) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->boards), has_boards);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;

  return nb_claim_check (question->claim, solver, question->size, effort);
}

static void
deliver (gpointer self, gpointer result, gboolean finished)
{
  nb_job_bar_finish (NB_CLAIM_CARD (self)->bar);
  show (self, result);
}

static void
start (NbClaimCard *self)
{
  static const NbJobKind kind = { work, deliver, g_free, (GDestroyNotify) nb_claim_result_free };
  Question question = { self->claim, gtk_adjustment_get_value (self->size) };

  nb_job_bar_submit (self->bar, &kind, g_memdup2 (&question, sizeof question), self);
}

static void
on_size_changed (NbClaimCard *self)
{
  show (self, NULL);
  nb_job_bar_restart (self->bar);
}

GtkWidget *
nb_claim_card_new (const NbClaim *claim)
{
  NbClaimCard *self = g_object_new (NB_TYPE_CLAIM_CARD, NULL);

  self->claim = claim;
  gtk_label_set_text (self->statement, _ (claim->statement));
  gtk_adjustment_configure (self->size, claim->usual_size, claim->first_size, claim->largest_size,
                            claim->step, claim->step, 0);
  return GTK_WIDGET (self);
}

static void
nb_claim_card_class_init (NbClaimCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/claim-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, statement);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, badge);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, result);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, size);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, bar);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, boards);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, nb_open_spot_in_explore);
}

static void
nb_claim_card_init (NbClaimCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
