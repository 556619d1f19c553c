#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/figures/lab/nb-lab-figures.h"
#include "study/patterns/nb-counterexamples.h"

#define BOARD_WIDTH 132

struct _NbClaimCard
{
  GtkBox parent_instance;
  GtkLabel *statement;
  GtkLabel *badge;
  GtkLabel *result;
  GtkAdjustment *size;
  NbJobBar *bar;
  NbFigureView *boards;
  GtkLabel *formulas;
  GtkWidget *edit_button;
  GtkWidget *delete_button;

  const NbClaim *claim; /* NULL for a saved question. */
  NbQuestion *question; /* Its formulas are blank for a claim that has none. */
};

G_DEFINE_FINAL_TYPE (NbClaimCard, nb_claim_card, GTK_TYPE_BOX)

typedef struct
{
  const NbClaim *claim;
  NbQuestion *question;
} Check;

static void
free_check (gpointer check)
{
  nb_question_unref (((Check *) check)->question);
  g_free (check);
}

/* At the size that is chosen now. */
static NbQuestion *
make_question (NbClaimCard *self)
{
  NbQuestion fields = *self->question;

  fields.size = (guint64) gtk_adjustment_get_value (self->size);
  return nb_question_copy (fields);
}

void
nb_claim_badge_show (GtkLabel *badge, const NbClaimStatus *status)
{
  static const char *const badges[] = { [NB_CLAIM_HOLDS] = N_ ("✓ Checked"),
                                        [NB_CLAIM_PROVED] = N_ ("∎ Proved"),
                                        [NB_CLAIM_FAILS] = N_ ("✗ False"),
                                        [NB_CLAIM_OPEN] = N_ ("? Open"),
                                        [NB_CLAIM_STOPPED] = N_ ("? Unfinished") };

  nb_label_show (badge, status != NULL ? _ (badges[*status]) : NULL);
  nb_widget_set_css_class (badge, "success", status != NULL && *status == NB_CLAIM_PROVED);
  nb_widget_set_css_class (badge, "error", status != NULL && *status == NB_CLAIM_FAILS);
}

static void
show (NbClaimCard *self, const NbClaimResult *result)
{
  gboolean has_boards = result != NULL && result->boards->len > 0;

  nb_claim_badge_show (self->badge, result != NULL ? &result->status : NULL);
  nb_label_show (self->result, result != NULL ? result->text : _ ("Not checked yet."));
  nb_figure_view_set_figure (
      self->boards,
      has_boards ? nb_states_figure_new (result->boards, 0, result->boards->len, FALSE) : NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->boards),
                               has_boards ? BOARD_WIDTH * MIN ((int) result->boards->len, 2) : 0,
                               -1);
  gtk_widget_set_visible (GTK_WIDGET (self->boards), has_boards);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Check *check = input;

  if (*check->question->template != '\0')
    return nb_question_try (check->question, solver, effort);
  return nb_question_check (check->question, check->claim, solver, effort);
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
  static const NbJobKind kind = { work, deliver, free_check,
                                  (GDestroyNotify) nb_claim_result_free };

  nb_job_bar_submit (self->bar, &kind,
                     g_memdup2 (&(Check){ self->claim, make_question (self) }, sizeof (Check)),
                     self);
}

static void
on_size_changed (NbClaimCard *self)
{
  show (self, NULL);
  nb_job_bar_restart (self->bar);
}

static void
edit (NbClaimCard *self)
{
  g_autoptr (NbQuestion) question = make_question (self);

  g_signal_emit_by_name (self, "edit", question);
}

static void
delete_question (NbClaimCard *self)
{
  g_signal_emit_by_name (self, "delete", self->question);
}

/* Takes over @question. */
static NbClaimCard *
new_card (const NbClaim *claim, NbQuestion *question, NbWorker *worker)
{
  NbClaimCard *self = g_object_new (NB_TYPE_CLAIM_CARD, NULL);
  g_autofree char *formulas = nb_question_spell (question);
  gboolean has_formulas = claim == NULL || claim->formula != NULL;

  self->claim = claim;
  self->question = question;
  nb_job_bar_set_worker (self->bar, worker);
  gtk_label_set_text (self->statement, question->name);
  nb_label_show (self->formulas,
                 *formulas != '\0' && !g_str_equal (formulas, question->name) ? formulas : NULL);
  /* It keeps its room, so that the sizes stay in line. */
  gtk_widget_set_child_visible (self->edit_button, has_formulas);
  if (*question->template == '\0')
    gtk_adjustment_configure (self->size, (double) question->size, 1,
                              claim != NULL ? claim->largest_size : NB_MOST_SEARCHED_TIERS, 1, 1,
                              0);
  else
    {
      gtk_adjustment_configure (self->size, (double) question->size, (double) question->first,
                                (double) question->first + NB_MOST_TABLE_ROWS - 1, 10, 100, 0);
      gtk_widget_set_tooltip_text (self->edit_button, _ ("Open in Patterns"));
      nb_widget_set_accessible_name (self->edit_button, _ ("Open in Patterns"));
    }
  return self;
}

GtkWidget *
nb_claim_card_new (const NbClaim *claim, NbWorker *worker)
{
  return GTK_WIDGET (new_card (claim, nb_claim_get_question (claim, claim->usual_size), worker));
}

GtkWidget *
nb_claim_card_new_saved (NbQuestion *question, NbWorker *worker)
{
  NbClaimCard *self = new_card (NULL, nb_question_ref (question), worker);

  gtk_widget_set_visible (self->delete_button, TRUE);
  return GTK_WIDGET (self);
}

static void
nb_claim_card_finalize (GObject *object)
{
  g_clear_pointer (&NB_CLAIM_CARD (object)->question, nb_question_unref);
  G_OBJECT_CLASS (nb_claim_card_parent_class)->finalize (object);
}

static void
nb_claim_card_class_init (NbClaimCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_claim_card_finalize;
  nb_signal_new (klass, "edit", G_TYPE_POINTER);
  nb_signal_new (klass, "delete", G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/claim-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, statement);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, badge);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, result);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, size);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, bar);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, boards);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, formulas);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, edit_button);
  gtk_widget_class_bind_template_child (widget_class, NbClaimCard, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, edit);
  gtk_widget_class_bind_template_callback (widget_class, delete_question);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, nb_open_spot_in_explore);
}

static void
nb_claim_card_init (NbClaimCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
