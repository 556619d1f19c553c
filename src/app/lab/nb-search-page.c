#include "app/lab/nb-job-bar.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "paint/figures/lab/nb-lab-figures.h"
#include "study/pyranim/nb-search-report.h"

#define MOST_KEPT 1000
#define MOST_SHOWN 24

struct _NbSearchPage
{
  GtkBox parent_instance;
  NbQuestionForm *form;
  GtkWidget *controls;
  GtkAdjustment *tiers;
  GtkSpinButton *tiers_button;
  GtkMenuButton *examples_button;
  GtkMenuButton *save_button;
  GtkEditable *name;
  GtkButton *confirm_button;
  NbJobBar *bar;
  GtkWidget *answer_box;
  GtkLabel *badge;
  GtkLabel *answer;
  NbLabExhibit *gallery;
  NbLabExhibit *counts;
  NbLabExhibit *spread;

  NbQuestions *questions;
  NbQuestion *asked;
};

G_DEFINE_FINAL_TYPE (NbSearchPage, nb_search_page, GTK_TYPE_BOX)

typedef struct
{
  NbSearch *search;
  GArray *states;
  NbDataTable *measures;
} Answer;

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  nb_search_free (answer->search);
  g_array_unref (answer->states);
  nb_data_table_unref (answer->measures);
  g_free (answer);
}

static gpointer
work (NbSolver *solver, gpointer question, NbEffort *effort)
{
  NbSearch *search = nb_search_run (question, (NbSearchPlan){ 1, MOST_KEPT, .wants_spread = TRUE },
                                    solver, effort);
  Answer answer = { search, nb_search_list_states (search, MOST_SHOWN, solver, effort),
                    nb_search_tabulate_states (search, solver, effort) };

  return g_memdup2 (&answer, sizeof answer);
}

static void
show_gallery (NbSearchPage *self, const Answer *answer)
{
  guint count = answer->search->kept->len;
  NbFigure *figure = nb_states_figure_new (answer->states, 0, MOST_SHOWN, FALSE);
  /* Translators: the first number is always 24. */
  g_autofree char *more = g_strdup_printf (
      NB_NGETTEXT ("The first %u are drawn, and an exported list has %u state.",
                   "The first %u are drawn, and an exported list has %u states.", count),
      MOST_SHOWN, count);
  g_autofree char *caption = g_strjoin (
      " ",
      _ ("The states with the fewest chips come first. If several play alike, only one is shown. Click a state to open it in Explore."),
      count > MOST_SHOWN ? more : NULL, NULL);

  figure->data = nb_data_table_ref (answer->measures);
  nb_lab_exhibit_set_title (self->gallery,
                            answer->search->has_claim ? _ ("Counterexamples") : _ ("Matches"));
  nb_lab_exhibit_show (self->gallery, figure, caption);
}

static void
deliver (gpointer owner, gpointer result, gboolean finished)
{
  NbSearchPage *self = owner;
  const Answer *answer = result;
  const NbSearch *search = answer->search;
  g_autofree char *summary = nb_search_summarise (search);
  g_autoptr (NbDataTable) counts = nb_search_tabulate_counts (search);
  g_autoptr (NbDataTable) spread = nb_search_tabulate_spread (search);

  nb_job_bar_finish (self->bar);
  if (g_error_matches (search->error, NB_ERROR, NB_ERROR_FORMULA))
    {
      nb_question_form_show_error (self->form, search->blames_claim, search->error);
      return;
    }
  gtk_label_set_text (self->answer, summary);
  nb_lab_page_set_question (self, nb_question_spell (self->asked));
  nb_claim_badge_show (
      self->badge, search->has_claim ? &(NbClaimStatus){ nb_search_get_status (search) } : NULL);
  gtk_widget_set_visible (self->answer_box, TRUE);
  if (answer->states->len > 0)
    show_gallery (self, answer);
  if (search->last_size > 0)
    nb_lab_exhibit_show_table (
        self->counts, counts,
        _ ("Each row counts the states that can be left from a pyramid of that many tiers."));
  if (spread->cells->len > spread->n_columns)
    nb_lab_exhibit_show_table (self->spread, spread,
                               _ ("How many of the matches have each nimber."));
}

static void
start (NbSearchPage *self)
{
  static const NbJobKind kind = { work, deliver, (GDestroyNotify) nb_question_unref, free_answer };

  nb_job_bar_submit (self->bar, &kind, nb_question_ref (self->asked), self);
}

/* An answer goes as soon as its question changes. */
static void
forget (NbSearchPage *self)
{
  nb_job_bar_finish (self->bar);
  gtk_widget_set_visible (self->answer_box, FALSE);
  nb_lab_exhibit_show (self->gallery, NULL, NULL);
  nb_lab_exhibit_show (self->counts, NULL, NULL);
  nb_lab_exhibit_show (self->spread, NULL, NULL);
}

static NbQuestion *
read_question (NbSearchPage *self)
{
  gtk_spin_button_update (self->tiers_button);
  return nb_question_form_read (self->form, gtk_editable_get_text (self->name),
                                (guint) gtk_adjustment_get_value (self->tiers));
}

static void
ask (NbSearchPage *self)
{
  NbQuestion *question = read_question (self);

  forget (self);
  g_clear_pointer (&self->asked, nb_question_unref);
  self->asked = question;
  if (question != NULL)
    nb_job_bar_restart (self->bar);
}

static gboolean
on_size_key (NbSearchPage *self, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return FALSE;
  ask (self);
  return TRUE;
}

void
nb_search_page_ask (NbSearchPage *self, const NbQuestion *question)
{
  nb_question_form_fill (self->form, question);
  gtk_adjustment_set_value (self->tiers, question->size);
  gtk_editable_set_text (self->name, question->name);
  ask (self);
}

static void
ask_example (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (GPtrArray) examples = nb_question_list_examples ();

  nb_search_page_ask (NB_SEARCH_PAGE (widget),
                      examples->pdata[g_variant_get_uint32 (index) % examples->len]);
}

static void
on_name_changed (NbSearchPage *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));

  gtk_button_set_label (self->confirm_button, nb_questions_find (self->questions, name) != NULL
                                                  ? _ ("Replace")
                                                  : _ ("Save"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm_button), *name != '\0');
}

static void
save (NbSearchPage *self)
{
  g_autoptr (NbQuestion) question = NULL;

  if (!gtk_widget_get_sensitive (GTK_WIDGET (self->confirm_button)))
    return;
  gtk_menu_button_popdown (self->save_button);
  question = read_question (self);
  if (question == NULL)
    return;
  nb_questions_save (self->questions, question);
  nb_widget_toast (self, _ ("The question is saved, under Conjectures."));
}

void
nb_search_page_set_questions (NbSearchPage *self, NbQuestions *questions)
{
  self->questions = questions;
  on_name_changed (self);
}

static void
nb_search_page_finalize (GObject *object)
{
  g_clear_pointer (&NB_SEARCH_PAGE (object)->asked, nb_question_unref);
  G_OBJECT_CLASS (nb_search_page_parent_class)->finalize (object);
}

static void
nb_search_page_class_init (NbSearchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_search_page_finalize;
  g_type_ensure (NB_TYPE_QUESTION_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/search-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, form);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, controls);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, tiers);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, tiers_button);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, examples_button);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, name);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, bar);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, answer_box);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, badge);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, answer);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, counts);
  gtk_widget_class_bind_template_child (widget_class, NbSearchPage, spread);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, forget);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, on_size_key);
  gtk_widget_class_install_action (widget_class, "search.example", "u", ask_example);
}

static void
nb_search_page_init (NbSearchPage *self)
{
  g_autoptr (GPtrArray) examples = nb_question_list_examples ();
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  nb_question_form_set_controls (self->form, self->controls);
  for (guint i = 0; i < examples->len; i++)
    {
      g_autoptr (GMenuItem) item =
          g_menu_item_new (((NbQuestion *) examples->pdata[i])->name, NULL);

      g_menu_item_set_action_and_target (item, "search.example", "u", i);
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (self->examples_button, G_MENU_MODEL (menu));
}
