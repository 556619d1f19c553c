#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "study/pyranim/nb-pyramids.h"

struct _NbConjecturesPage
{
  GtkBox parent_instance;
  GtkListBox *cards;
  GtkListBox *own_cards;
  GtkWidget *own_box;
  GtkAdjustment *tiers;
  NbJobBar *bar;
  NbLabExhibit *pyramids;
  NbLabExhibit *rows;
  NbLabExhibit *spread;

  NbWorker *worker;
  NbQuestions *questions;
};

G_DEFINE_FINAL_TYPE (NbConjecturesPage, nb_conjectures_page, GTK_TYPE_BOX)

static gpointer
work (NbSolver *solver, gpointer tiers, NbEffort *effort)
{
  return nb_pyramid_survey_new (solver, GPOINTER_TO_UINT (tiers), effort);
}

static void
deliver (gpointer owner, gpointer result, gboolean finished)
{
  NbConjecturesPage *self = owner;
  const NbPyramidSurvey *survey = result;
  g_autofree char *caption =
      g_strjoin (" ", _ ("Exceptions to the conjectures are framed."), survey->unsolved, NULL);

  nb_job_bar_finish (self->bar);
  nb_lab_exhibit_show_table (self->pyramids, survey->pyramids, caption);
  nb_lab_exhibit_show_table (self->rows, survey->rows, caption);
  nb_lab_exhibit_show_table (
      self->spread, survey->spread,
      _ ("How many connected stacks of each base, up to 16, have each nimber. Click a count for one of them."));
}

static void
start (NbConjecturesPage *self)
{
  static const NbJobKind kind = { work, deliver, NULL, (GDestroyNotify) nb_pyramid_survey_free };

  nb_job_bar_submit (self->bar, &kind,
                     GUINT_TO_POINTER ((guint) gtk_adjustment_get_value (self->tiers)), self);
}

static void
on_tiers_changed (NbConjecturesPage *self)
{
  nb_job_bar_restart (self->bar);
}

static void
on_edit (NbConjecturesPage *self, const NbQuestion *question)
{
  g_signal_emit_by_name (self, "edit", question);
}

static void
on_delete (NbConjecturesPage *self, NbQuestion *question)
{
  g_signal_emit_by_name (self, "delete", question);
}

static void
add_card (NbConjecturesPage *self, GtkListBox *list, GtkWidget *card)
{
  nb_signal_listen (card, "edit", on_edit, self);
  nb_signal_listen (card, "delete", on_delete, self);
  nb_list_pass_keys_on (list);
  gtk_list_box_append (list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", card, "activatable",
                                           FALSE, "focusable", FALSE, NULL));
}

static void
list_own_cards (NbConjecturesPage *self)
{
  const GPtrArray *saved = nb_questions_get_all (self->questions);

  nb_list_box_clear (self->own_cards);
  for (guint i = saved->len; i-- > 0;)
    add_card (self, self->own_cards, nb_claim_card_new_saved (saved->pdata[i], self->worker));
  gtk_widget_set_visible (self->own_box, saved->len > 0);
}

void
nb_conjectures_page_add_cards (NbConjecturesPage *self, NbWorker *worker, NbQuestions *questions)
{
  self->worker = worker;
  self->questions = questions;
  for (const NbClaim *claim = nb_claims; claim->id != NULL; claim++)
    add_card (self, self->cards, nb_claim_card_new (claim, worker));
  nb_signal_listen (questions, "changed", list_own_cards, self);
  list_own_cards (self);
}

static void
nb_conjectures_page_class_init (NbConjecturesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "edit", G_TYPE_POINTER);
  nb_signal_new (klass, "delete", G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("lab/conjectures-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, cards);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, own_cards);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, own_box);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, tiers);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, bar);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, pyramids);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, rows);
  gtk_widget_class_bind_template_child (widget_class, NbConjecturesPage, spread);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_tiers_changed);
}

static void
nb_conjectures_page_init (NbConjecturesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  on_tiers_changed (self);
}
