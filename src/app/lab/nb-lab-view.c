#include "app/lab/nb-lab-view.h"

#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-verdict.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbLabView
{
  NbView parent_instance;
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  NbPatternsPage *patterns;
  NbSearchPage *search;
  NbConjecturesPage *conjectures;
  NbQuestions *questions;
};

G_DEFINE_FINAL_TYPE (NbLabView, nb_lab_view, NB_TYPE_VIEW)

/* Patterns fills the view, and the other pages share a scroller. */
static void
show_page (GSimpleAction *action, GVariant *name, gpointer data)
{
  NbLabView *self = data;
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, g_variant_get_string (name, NULL));

  g_simple_action_set_state (action, name);
  if (page != NULL)
    gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_set_visible (GTK_WIDGET (self->patterns), page == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), page != NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
edit_question (NbLabView *self, const NbQuestion *question)
{
  gboolean has_template = *question->template != '\0';

  gtk_widget_activate_action (GTK_WIDGET (self), "lab.page", "s",
                              has_template ? "patterns" : "search");
  if (has_template)
    nb_patterns_page_ask (self->patterns, question);
  else
    nb_search_page_ask (self->search, question);
}

void
nb_lab_view_show_patterns (NbLabView *self, const char *template, const guint64 *numbers)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.page", "s", "patterns");
  nb_patterns_page_show_around (self->patterns, template, numbers);
}

static void
delete_question (NbLabView *self, NbQuestion *question)
{
  nb_view_offer_undo (self, _ ("The question was deleted."), "lab.restore");
  nb_questions_remove (self->questions, question);
}

static void
restore (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nb_questions_restore (NB_LAB_VIEW (self)->questions);
}

static void
nb_lab_view_class_init (NbLabViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  /* For the pages' templates too. */
  g_type_ensure (NB_TYPE_BOARD);
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_JOB_BAR);
  g_type_ensure (NB_TYPE_LAB_EXHIBIT);
  g_type_ensure (NB_TYPE_VERDICT);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  g_type_ensure (NB_TYPE_CENSUS_PAGE);
  g_type_ensure (NB_TYPE_CONJECTURES_PAGE);
  g_type_ensure (NB_TYPE_DYCK_PAGE);
  g_type_ensure (NB_TYPE_ISOMORPHISM_PAGE);
  g_type_ensure (NB_TYPE_PATTERNS_PAGE);
  g_type_ensure (NB_TYPE_SEARCH_PAGE);
  g_type_ensure (NB_TYPE_SEQUENCES_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/lab-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLabView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbLabView, scroller);
  gtk_widget_class_bind_template_child (widget_class, NbLabView, patterns);
  gtk_widget_class_bind_template_child (widget_class, NbLabView, search);
  gtk_widget_class_bind_template_child (widget_class, NbLabView, conjectures);
}

static void
nb_lab_view_init (NbLabView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  static const GActionEntry entries[] = { { "page", NULL, "s", "'patterns'", show_page },
                                          { "restore", restore } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nb_signal_listen (self->conjectures, "edit", edit_question, self);
  nb_signal_listen (self->conjectures, "delete", delete_question, self);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "lab", G_ACTION_GROUP (actions));
}

/* Every page but one needs the worker only for its job bars. */
static void
hand_out_worker (GtkWidget *widget, NbWorker *worker)
{
  if (NB_IS_JOB_BAR (widget))
    nb_job_bar_set_worker (NB_JOB_BAR (widget), worker);
  else if (NB_IS_DYCK_PAGE (widget))
    nb_dyck_page_set_worker (NB_DYCK_PAGE (widget), worker);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      hand_out_worker (child, worker);
}

GtkWidget *
nb_lab_view_new (NbWorker *worker, NbQuestions *questions)
{
  NbLabView *self = g_object_new (NB_TYPE_LAB_VIEW, NULL);

  self->questions = questions;
  hand_out_worker (GTK_WIDGET (self), worker);
  nb_patterns_page_set_questions (self->patterns, questions);
  nb_search_page_set_questions (self->search, questions);
  nb_conjectures_page_add_cards (self->conjectures, worker, questions);
  return GTK_WIDGET (self);
}
